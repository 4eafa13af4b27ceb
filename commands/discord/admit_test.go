package discord

import (
	"fmt"
	"log/slog"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/discordtest"
	"spoor/commands/internal/engine"
)

// A crowd sends a responder work that takes 200 ms, on synctest's clock.
type crowd struct {
	*responder
	t    *testing.T
	done atomic.Int64
}

func withCrowd(t *testing.T, test func(*crowd)) {
	synctest.Test(t, func(t *testing.T) {
		c := &crowd{responder: newResponder(nil, nil, slog.New(slog.DiscardHandler)), t: t}
		defer c.close()
		test(c)
	})
}

// send returns a channel that gets how long the work waited, if it is ever begun.
func (c *crowd) send(token, server, user any) <-chan time.Duration {
	x := &exchange{responder: c.responder, handle: &discordgo.Interaction{Token: fmt.Sprint(token)}}
	x.Place.Server, x.User.ID = engine.ServerID(fmt.Sprint(server)), engine.UserID(fmt.Sprint(user))
	sent, waited := time.Now(), make(chan time.Duration, 1)
	c.admit(x, func() {
		if time.Since(sent) >= answerBy {
			c.t.Errorf("work was begun after %s", time.Since(sent))
		}
		waited <- time.Since(sent)
		time.Sleep(200 * time.Millisecond)
		c.done.Add(1)
	})
	return waited
}

func (c *crowd) wantPrompt(waited <-chan time.Duration) {
	c.t.Helper()
	if got := <-waited; got > 0 {
		c.t.Errorf("a fresh command waited %s", got)
	}
}

func TestAThousandCommandsAtOnceAreAllServed(t *testing.T) {
	withCrowd(t, func(c *crowd) {
		for n := range 1000 {
			c.send(n, n%200, n)
		}
		time.Sleep(commitBy)
		if c.done.Load() != 1000 {
			c.t.Errorf("%d were served in time", c.done.Load())
		}
	})
}

func TestALoudServerDelaysNoOther(t *testing.T) {
	withCrowd(t, func(c *crowd) {
		for n := range 2000 {
			c.send(n, "loud", n%150)
			time.Sleep(2 * time.Millisecond)
			if n%25 == 0 {
				c.wantPrompt(c.send(-1-n, n, "Ann"))
			}
		}
	})
}

func TestABacklogMakesNoFreshCommandLate(t *testing.T) {
	withCrowd(t, func(c *crowd) {
		for n := range 4000 {
			c.send(n, n%200, n)
		}
		time.Sleep(commitBy)
		c.wantPrompt(c.send("fresh", 7, "Ann"))
	})
}

func TestAnInteractionSentTwiceDoesNotRaceItself(t *testing.T) {
	withCrowd(t, func(c *crowd) {
		c.send("same", 1, "Ann")
		c.send("same", 1, "Ann")
		c.close()
		if c.done.Load() != 1 || len(c.unanswered) != 0 {
			c.t.Errorf("it was served %d times, and %v is remembered", c.done.Load(), c.unanswered)
		}
	})
}

func TestAWrongClockMakesNothingLate(t *testing.T) {
	began := time.Now()
	var ages ageMeter
	for _, c := range []struct{ sent, lag, want time.Duration }{
		{0, time.Hour, 0},
		{time.Second, time.Hour, 0},
		{2 * time.Second, time.Hour + 5*time.Second, 5 * time.Second},
	} {
		id := engine.InteractionID(fmt.Sprint(discordtest.Interaction{}.MadeAt(began.Add(c.sent))["id"]))
		if got := ages.measure(id, began.Add(c.sent+c.lag)); (got - c.want).Abs() > 20*time.Millisecond {
			t.Errorf("%+v: it counts as %s old", c, got)
		}
	}
}
