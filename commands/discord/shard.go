package discord

import (
	"context"
	"crypto/tls"
	"encoding/json"
	"errors"
	"log/slog"
	"net"
	"net/http"
	"net/url"
	"time"

	"github.com/bwmarrin/discordgo"
	"github.com/gorilla/websocket"
)

// A shard keeps one gateway connection alive. discordgo's own reconnecting is off,
// since it would retry a revoked token for ever.
type shard struct {
	connection *Connection
	id         int
	gate       *startGate
	receive    func(json.RawMessage)
	log        *slog.Logger
}

// A session outlasts its links for as long as Discord lets it resume.
type session struct {
	*discordgo.Session
	ready, disconnected chan struct{}
	established         bool
	resumeHost          string
}

var fatalCloses = map[closeCode]error{
	4004: errBadToken,
	4010: fatalError("Discord refused the shard number: start Spoor again"),
	4011: fatalError("Discord now wants more shards: start Spoor again"),
	4012: fatalError("Discord no longer takes this version of its API: upgrade Spoor"),
	4013: fatalError("Discord refused Spoor's intents: upgrade Spoor"),
	4014: fatalError("Discord refused Spoor's intents: upgrade Spoor"),
}

// supervise returns only when ctx ends, or with a fatalError.
func (s *shard) supervise(ctx context.Context) error {
	const resumeTries = 3
	current := s.newSession()
	for failures := 0; ; failures++ {
		wasUp, err := s.link(ctx, current)
		code, _ := errors.AsType[closeCode](err)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case isFatal(err):
			return err
		case fatalCloses[code] != nil:
			return fatalCloses[code]
		case wasUp:
			failures = 0
		}
		if !current.established || errors.Is(err, errSessionInvalid) || code == 4007 || code == 4009 || failures >= resumeTries {
			current = s.newSession()
		}
		wait := s.connection.timing.backoff(failures)
		s.log.Warn("the gateway is down", "error", failureOf(err), "will_resume", current.established, "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}

func (s *shard) newSession() *session {
	inner, _ := discordgo.New(s.connection.rest.token) // it has no way to fail
	inner.Client = &http.Client{Transport: s.connection.rest.api.Transport, Timeout: s.connection.timing.handshake}
	inner.ShouldReconnectOnError, inner.ShouldRetryOnRateLimit, inner.StateEnabled, inner.Compress = false, false, false, false
	inner.SyncEvents, inner.Identify.Intents = true, discordgo.IntentsNone
	inner.ShardID, inner.ShardCount = s.id, s.gate.shards

	made := &session{Session: inner, ready: make(chan struct{}, 1), disconnected: make(chan struct{}, 1)}
	inner.AddHandler(func(*discordgo.Session, *discordgo.Disconnect) { signal(made.disconnected) })
	inner.AddHandler(func(_ *discordgo.Session, event *discordgo.Event) {
		switch event.Type {
		case "INTERACTION_CREATE":
			s.receive(event.RawData)
		case "READY":
			var ready struct {
				URL string `json:"resume_gateway_url"`
			}
			_ = json.Unmarshal(event.RawData, &ready) // without it, resume at the first address
			if address, err := url.Parse(ready.URL); err == nil {
				made.resumeHost = address.Host
			}
			signal(made.ready)
		case "RESUMED":
			signal(made.ready)
		}
	})
	return made
}

func signal(to chan struct{}) {
	select {
	case to <- struct{}{}:
	default:
	}
}

func forget(signalled chan struct{}) {
	select {
	case <-signalled:
	default:
	}
}

// link connects once, and returns why the link ended.
func (s *shard) link(ctx context.Context, current *session) (wasUp bool, err error) {
	leave := func(bool) {}
	if !current.established {
		if leave, err = s.gate.enter(ctx, s.id); err != nil {
			return false, err
		}
	}
	line, err := s.handshake(ctx, current)
	leave(line != nil && line.greeted.Load())
	if err != nil {
		return false, err
	}
	s.log.Info("connected", "resumed", current.established)
	current.established = true

	s.connection.shardsUp.Add(1)
	select {
	case <-line.ended:
		s.connection.shardsUp.Add(-1)
		<-current.disconnected // discordgo must let go of the old link before it can open another
	case <-ctx.Done():
		s.connection.shardsUp.Add(-1)
		// Close says goodbye, and then sleeps a second that need not be waited for.
		go current.Close() //nolint:errcheck // the process is ending
		select {
		case <-line.ended:
		case <-time.After(time.Second):
		}
		line.cut(ctx.Err())
	}
	return true, line.reason
}

// handshake returns the link, if it dialled one, even when it fails.
func (s *shard) handshake(parent context.Context, current *session) (line *guard, err error) {
	ctx, cancel := context.WithTimeoutCause(parent, s.connection.timing.handshake, errHandshake)
	defer cancel()
	forget(current.ready)
	forget(current.disconnected)

	spare := func() bool { return true }
	through := func(dial func(context.Context, string, string) (net.Conn, error)) func(context.Context, string, string) (net.Conn, error) {
		return func(_ context.Context, network, address string) (net.Conn, error) {
			conn, err := dial(ctx, network, address)
			if err != nil {
				return nil, err
			}
			line = newGuard(conn)
			spare = context.AfterFunc(ctx, func() { line.cut(context.Cause(ctx)) })
			return line, nil
		}
	}
	current.Dialer = &websocket.Dialer{
		NetDialContext: through(new(net.Dialer).DialContext), NetDialTLSContext: through(new(tls.Dialer).DialContext),
		// discordgo ignores the address for resuming, and this hook is the one chance to redirect it.
		Proxy: func(req *http.Request) (*url.URL, error) {
			if current.resumeHost != "" {
				req.URL.Host, req.Host = current.resumeHost, current.resumeHost
			}
			return nil, nil //nolint:nilnil // no proxy
		},
	}

	if err := current.Open(); err != nil {
		if line == nil {
			return nil, err
		}
		line.cut(err)
		return line, line.reason
	}
	select {
	case <-current.ready:
		spare()
		return line, nil
	case <-line.ended:
		<-current.disconnected
		return line, line.reason
	}
}
