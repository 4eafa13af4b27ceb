package discord

import (
	"fmt"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"spoor/commands/internal/engine"
)

// startsOf queues one-second jobs, each named by its server's letter and its user's digit.
// It returns those that began in each second, in the order in which they were queued.
func startsOf(t *testing.T, within limits, jobs string) (seconds []string) {
	synctest.Test(t, func(t *testing.T) {
		q, began := newQueue(within), time.Now()
		names := strings.Fields(jobs)
		started := make([]int, len(names))
		for i, name := range names {
			q.add(engine.ServerID(name[:1]), engine.UserID(name[1:]), func() {
				started[i] = int(time.Since(began).Seconds())
				time.Sleep(time.Second)
			})
		}
		q.drain()
		seconds = make([]string, int(time.Since(began).Seconds()))
		for i, second := range started {
			seconds[second] += names[i]
		}
		if len(q.all.members)+len(q.all.order) != 0 {
			t.Errorf("it still remembers %v", q.all)
		}
	})
	return seconds
}

func TestJobsTakeTurnsWithinTheLimits(t *testing.T) {
	for name, c := range map[string]struct {
		limits     limits
		jobs, want string
	}{
		"a loud user":        {limits{9, 9, 2}, "a1 a1 a1 a1 a2", "[a1a1a2 a1a1]"},
		"a loud server":      {limits{9, 2, 9}, "a1 a2 a3 a4 b1", "[a1a2b1 a3a4]"},
		"servers take turns": {limits{1, 9, 9}, "a1 a1 a1 a1 b1 b1 c1", "[a1 a1 b1 c1 a1 b1 a1]"},
		"users take turns":   {limits{1, 9, 9}, "a1 a1 a1 a1 a2 a2", "[a1 a1 a2 a1 a2 a1]"},
	} {
		if got := fmt.Sprint(startsOf(t, c.limits, c.jobs)); got != c.want {
			t.Errorf("%s: they began as %s, want %s", name, got, c.want)
		}
	}
}

func TestASmallSlowJobDoesNotWaitBehindALargeOne(t *testing.T) {
	if got := startsOf(t, slowLimits, "a1 a1 b1"); len(got) != 1 {
		t.Errorf("they began as %q", got)
	}
}

func TestManyServersAreInTheStoreAtOnce(t *testing.T) {
	synctest.Test(t, func(*testing.T) { // which fails if the jobs deadlock
		q := newQueue(quickLimits)
		var together sync.WaitGroup
		together.Add(100)
		for n := range 100 {
			q.add(engine.ServerID(fmt.Sprint(n)), "1", func() {
				together.Done()
				together.Wait()
			})
		}
		q.drain()
	})
}
