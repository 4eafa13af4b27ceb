package gateway

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"time"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
)

// A shard keeps one connection to the gateway alive. discordgo's own reconnecting is turned off, because it would retry
// a revoked token for ever.
type shard struct {
	*Gateway
	id      int
	receive Receiver
	log     *slog.Logger
}

// Close codes after which a session cannot resume.
const (
	badSequence     closeCode = 4007
	sessionTimedOut closeCode = 4009
)

var fatalCloses = map[closeCode]error{
	4004: rest.ErrBadToken,
	4010: retry.Fatal("Discord refused the shard number: start Spoor again"),
	4011: retry.Fatal("Discord now wants more shards: start Spoor again"),
	4012: retry.Fatal("Discord no longer takes this version of its API: upgrade Spoor"),
	4013: retry.Fatal("Discord refused Spoor's intents: upgrade Spoor"),
	4014: retry.Fatal("Discord refused Spoor's intents: upgrade Spoor"),
}

// supervise connects the shard, and reconnects it after each failure. It returns only when ctx ends, or with a
// retry.Fatal.
func (s *shard) supervise(ctx context.Context) error {
	const resumeTries = 3
	current := s.newSession()
	for failures := 0; ; failures++ {
		wasUp, err := s.connect(ctx, current)
		code, _ := errors.AsType[closeCode](err)
		switch {
		case ctx.Err() != nil:
			return ctx.Err()
		case retry.IsFatal(err):
			return err
		case fatalCloses[code] != nil:
			return fatalCloses[code]
		case wasUp:
			failures = 0
		}
		ended := errors.Is(err, errSessionInvalid) || code == badSequence || code == sessionTimedOut
		if ended || !current.established || failures >= resumeTries {
			current = s.newSession()
		}
		wait := s.config.Timing.Backoff.Wait(failures, err)
		s.log.Warn("the gateway is down",
			"error", err, "will_resume", current.established, "retry_in", wait.Round(time.Millisecond))
		if err := retry.Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// connect opens one connection, waits until it ends, and returns the reason. wasUp is true if the handshake succeeded.
func (s *shard) connect(ctx context.Context, current *session) (wasUp bool, err error) {
	release := func(bool) {}
	if !current.established {
		release, err = s.limiter.acquire(ctx, s.id)
		if err != nil {
			return false, err
		}
	}
	link, err := s.handshake(ctx, current)
	release(link != nil && link.greeted.Load())
	if err != nil {
		return false, err
	}
	s.log.Info("connected", "resumed", current.established)
	current.established = true

	s.shardsUp.Add(1)
	select {
	case <-link.ended:
		s.shardsUp.Add(-1)
		<-current.disconnected // discordgo must let go of the old link before it can open another
	case <-ctx.Done():
		s.shardsUp.Add(-1)
		// Close sends a close frame and then sleeps for a second, so it runs in the background.
		go current.Close() //nolint:errcheck // the process is ending
		select {
		case <-link.ended:
		case <-time.After(time.Second):
		}
		link.cut(ctx.Err())
	}
	return true, link.reason
}

// handshake dials the gateway, and waits until the session is ready. If dialling succeeded, link is set even when err
// is not nil.
func (s *shard) handshake(parent context.Context, current *session) (link *frameFilter, err error) {
	timing := s.config.Timing
	ctx, cancel := context.WithTimeoutCause(parent, timing.Ready, errNoReady)
	defer cancel()

	stopHandshakeTimeout := func() bool { return true }
	current.dialWith(func(address string, secure bool) (net.Conn, error) {
		helloBy := time.Now().Add(timing.Hello)
		conn, err := dial(ctx, s.config.Network, address, secure, helloBy)
		if err != nil {
			return nil, err
		}
		link = newFrameFilter(conn, s.receive)
		link.expectHello(helloBy)
		stopHandshakeTimeout = context.AfterFunc(ctx, func() { link.cut(context.Cause(ctx)) })
		return link, nil
	})

	current.ready.clear()
	current.disconnected.clear()
	if err := current.Open(); err != nil {
		if link == nil {
			return nil, err
		}
		link.cut(err)
		return link, link.reason
	}
	select {
	case <-current.ready:
		stopHandshakeTimeout()
		return link, nil
	case <-link.ended:
		<-current.disconnected
		return link, link.reason
	}
}
