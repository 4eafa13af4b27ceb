package gateway

import (
	"errors"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/discordtest"
	"spoor/commands/discord/internal/rest"
)

func TestTheGatewayComesBack(t *testing.T) {
	t.Parallel()
	// All at once: each case waits out the second that discordgo sleeps when it closes a link.
	type trial struct {
		name       string
		failure    func(*link)
		identifies int
		rig        *rig
		old        *link
	}
	trials := []*trial{
		{name: "a drop", failure: (*link).Drop, identifies: 1},
		{name: "a reconnect request", failure: func(l *link) { l.Send(7, nil) }, identifies: 1},
		{name: "close 4000", failure: func(l *link) { l.Close(4000) }, identifies: 1},
		{name: "a resumable invalid session", failure: func(l *link) { l.Send(9, true) }, identifies: 1},
		{name: "an invalid session", failure: func(l *link) { l.Send(9, false) }, identifies: 2},
		{name: "close 4009", failure: func(l *link) { l.Close(4009) }, identifies: 2},
	}
	for _, c := range trials {
		c.rig = start(t)
		c.old = c.rig.Link(0, nil)
		c.rig.wantToReceive(c.old)
		c.failure(c.old)
	}
	for _, c := range trials {
		c.rig.wantToReceive(c.rig.Link(0, c.old))
		got := c.rig.State()
		if len(got.Identifies) != c.identifies || got.Resumes != 2-c.identifies {
			t.Errorf("after %s: %d identifies, %d resumes", c.name, len(got.Identifies), got.Resumes)
		}
		if got.Resumes > 0 && !strings.HasPrefix(got.ResumeHost, "localhost:") {
			t.Errorf("after %s it resumed at %s", c.name, got.ResumeHost)
		}
	}
}

func TestABadHandshakeIsTriedAgain(t *testing.T) {
	t.Parallel()
	for name, handshake := range map[string]func(*link){
		"a reconnect request first":  func(l *link) { l.Send(7, nil) },
		"a reconnect request second": func(l *link) { l.Hello(); l.Send(7, nil) },
		"an ack second":              func(l *link) { l.Hello(); l.Send(11, nil) },
		"silence":                    func(*link) {},
		"a heartbeat, but no READY":  func(l *link) { l.Hello(); l.Send(1, nil) },
		"no heartbeat interval":      func(l *link) { l.Send(10, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := start(t, func(s *discordtest.State) { s.Handshakes = []func(*link){handshake} })
			r.wantToReceive(r.Link(0, nil))
		})
	}
}

func TestAReconnectRequestDuringAResumeKeepsTheSession(t *testing.T) {
	t.Parallel()
	r := start(t)
	old := r.Link(0, nil)
	r.wantToReceive(old)
	r.Set(func(s *discordtest.State) { s.Handshakes = []func(*link){func(l *link) { l.Send(7, nil) }} })
	old.Drop()
	r.wantToReceive(r.Link(0, old))
	if len(r.State().Identifies) != 1 {
		t.Errorf("it identified %d times", len(r.State().Identifies))
	}
}

func TestMessagesInManyFramesAreJudgedWhole(t *testing.T) {
	t.Parallel()
	r := start(t, func(s *discordtest.State) {
		s.FrameSize, s.Handshakes = 8, []func(*link){func(l *link) { l.Hello(); l.Send(7, nil) }}
	})
	r.wantToReceive(r.Link(0, nil))
}

func TestADeadLinkIsNoticed(t *testing.T) {
	t.Parallel()
	r := start(t, func(s *discordtest.State) { s.NoAcks, s.Heartbeat = true, 400*time.Millisecond })
	old := r.Link(0, nil)
	discordtest.Await(t, "health", r.gateway.Up)
	discordtest.Await(t, "ill health", func() bool { return !r.gateway.Up() })
	r.Set(func(s *discordtest.State) { s.NoAcks = false })
	r.wantToReceive(r.Link(0, old))
}

func TestThereIsNoIdentifyStorm(t *testing.T) {
	t.Parallel()
	r := start(t, func(s *discordtest.State) {
		for range 100 {
			s.Handshakes = append(s.Handshakes, func(l *link) { l.Hello(); l.Send(9, false) })
		}
	})
	discordtest.Await(t, "the bot to hold back", func() bool {
		return strings.Contains(r.log.String(), "to stay under Discord's limit")
	})
	if got := len(r.State().Identifies); got > 1+spareStarts {
		t.Errorf("it identified %d times", got)
	}
}

func TestADayOfFailedStartsStaysFarUnderTheCap(t *testing.T) {
	began := time.Now()
	limiter := &sessionLimiter{shards: 1, buckets: make([]chan time.Time, 1), askedAt: began}
	limiter.limit = discordgo.SessionInformation{Total: 1000, Remaining: 1000, ResetAfter: 86_400_000}
	for now := began; now.Sub(began) < 24*time.Hour; now = now.Add(limiter.waitAt(now) + 5*time.Second) {
		limiter.record(now)
	}
	if used := 1000 - limiter.limit.Remaining; used > 270 {
		t.Errorf("it used %d starts", used)
	}
	for remaining, want := range map[int]time.Duration{999: 0, 499: crashLoopWait, 1: 24 * time.Hour} {
		limiter.spacedUntil, limiter.limit.Remaining = time.Time{}, remaining
		if got := limiter.waitAt(began); got != want {
			t.Errorf("with %d starts left, a new process waits %s", remaining, got)
		}
	}
}

func TestAFatalCloseEndsTheRun(t *testing.T) {
	t.Parallel()
	for code, want := range fatalCloses {
		t.Run(fmt.Sprint(int(code)), func(t *testing.T) {
			t.Parallel()
			r := start(t, func(s *discordtest.State) {
				s.Handshakes = []func(*link){func(l *link) { l.Hello(); l.Close(int(code)) }}
			})
			<-r.ended
			if !errors.Is(r.stop(), want) {
				t.Errorf("it ended with %v", r.stop())
			}
		})
	}
}

func TestATokenRevokedInPlayEndsTheRun(t *testing.T) {
	t.Parallel()
	r := start(t)
	old := r.Link(0, nil)
	r.wantToReceive(old)
	r.Set(func(s *discordtest.State) { s.Token = "another" })
	old.Drop()
	<-r.ended
	if !errors.Is(r.stop(), rest.ErrBadToken) {
		t.Errorf("it ended with %v", r.stop())
	}
}

func TestShardsStartWithinTheLimits(t *testing.T) {
	t.Parallel()
	r := start(t, func(s *discordtest.State) { s.Shards, s.Concurrency = 4, 2 })
	for shard := range 4 {
		r.wantToReceive(r.Link(shard, nil))
	}
	discordtest.Await(t, "health", r.gateway.Up)
	at := r.State().Identifies
	if len(at) != 4 || at[2].Sub(at[0]) < quick.IdentifyGap || at[3].Sub(at[1]) < quick.IdentifyGap {
		t.Errorf("the shards identified at %v", at)
	}
}

func TestAReadyMayComeLongAfterTheGreeting(t *testing.T) {
	t.Parallel()
	r := newRig(t)
	r.config.Timing.Ready = UsualTiming.Ready
	r.Set(func(s *discordtest.State) { s.ReadyAfter = 2 * quick.Hello })
	r.run()
	r.wantToReceive(r.Link(0, nil))
	discordtest.Await(t, "health", r.gateway.Up)
}
