package gateway

import (
	"context"
	"encoding/json"
	"net"
	"net/http"
	"net/url"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A session outlasts its links for as long as Discord lets it resume.
type session struct {
	*discordgo.Session
	ready, disconnected signal
	established         bool // it has been ready, so its next link resumes it
	resumeHost          string
}

func (s *shard) newSession() *session {
	inner := s.config.API.GatewaySession(s.config.Timing.Hello)
	inner.ShouldReconnectOnError, inner.StateEnabled, inner.Compress = false, false, false
	inner.SyncEvents, inner.Identify.Intents = true, discordgo.IntentsNone
	inner.ShardID, inner.ShardCount = s.id, s.limiter.shards

	made := &session{Session: inner, ready: make(signal, 1), disconnected: make(signal, 1)}
	inner.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { made.disconnected.raise() })
	inner.AddHandler(made.onEvent)
	return made
}

func (s *session) onEvent(_ *discordgo.Session, event *discordgo.Event) {
	switch event.Type {
	case "READY":
		var ready struct {
			URL string `json:"resume_gateway_url"`
		}
		_ = json.Unmarshal(event.RawData, &ready) // without it, resume at the first address
		if address, err := url.Parse(ready.URL); err == nil {
			s.resumeHost = address.Host
		}
		s.ready.raise()
	case "RESUMED":
		s.ready.raise()
	}
}

// dialWith makes discordgo get its next link from dial, which sees to any proxy and to TLS.
func (s *session) dialWith(dial func(address string, secure bool) (net.Conn, error)) {
	s.Dialer = &websocket.Dialer{
		NetDialContext:    func(_ context.Context, _, address string) (net.Conn, error) { return dial(address, false) },
		NetDialTLSContext: func(_ context.Context, _, address string) (net.Conn, error) { return dial(address, true) },
		// discordgo ignores the address for resuming, and this hook is the one chance to redirect it.
		Proxy: func(req *http.Request) (*url.URL, error) {
			if s.resumeHost != "" {
				req.URL.Host, req.Host = s.resumeHost, s.resumeHost
			}
			return nil, nil
		},
	}
}

// A signal stays raised until it is received or cleared.
type signal chan struct{}

func (s signal) raise() {
	select {
	case s <- struct{}{}:
	default:
	}
}

func (s signal) clear() {
	select {
	case <-s:
	default:
	}
}
