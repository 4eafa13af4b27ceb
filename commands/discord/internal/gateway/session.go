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

// A session is one gateway session. It can continue over several connections, for as long as Discord lets it resume.
type session struct {
	*discordgo.Session
	ready, disconnected signal
	established         bool // the session has received READY, so the next connection resumes it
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
		_ = json.Unmarshal(event.RawData, &ready) // if this fails, the session resumes at its original address
		if address, err := url.Parse(ready.URL); err == nil {
			s.resumeHost = address.Host
		}
		s.ready.raise()
	case "RESUMED":
		s.ready.raise()
	}
}

// dialWith makes discordgo open its next connection with dial, which must handle any proxy and TLS.
func (s *session) dialWith(dial func(address string, secure bool) (net.Conn, error)) {
	s.Dialer = &websocket.Dialer{
		NetDialContext:    func(_ context.Context, _, address string) (net.Conn, error) { return dial(address, false) },
		NetDialTLSContext: func(_ context.Context, _, address string) (net.Conn, error) { return dial(address, true) },
		// discordgo ignores resume_gateway_url. The Proxy hook is the only place where the address can be changed.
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
