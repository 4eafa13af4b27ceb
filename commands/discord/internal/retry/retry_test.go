package retry

import (
	"context"
	"errors"
	"log/slog"
	"testing"
	"testing/synctest"
	"time"
)

var usual = Backoff{First: 250 * time.Millisecond, Longest: time.Minute}

func TestTheWaitGrowsWithJitterUpToItsLimit(t *testing.T) {
	for failures, most := range map[int]time.Duration{0: usual.First, 3: 2 * time.Second, 1000: time.Minute} {
		waits := map[time.Duration]bool{}
		for range 20 {
			wait := usual.Wait(failures, nil)
			waits[wait] = true
			if wait < most/2 || wait > most {
				t.Errorf("after %d failures it waits %s", failures, wait)
			}
		}
		if len(waits) == 1 {
			t.Errorf("no jitter after %d failures", failures)
		}
	}
}

type banned struct{ error }

func (banned) RetryAfter() time.Duration { return time.Hour }

func TestUntilWaitsAsAskedAndStopsAtAFatalError(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		results, began := []error{banned{errors.New("not now")}, Fatal("never"), nil}, time.Now()
		err := usual.Until(t.Context(), slog.New(slog.DiscardHandler), "go on", func(context.Context) error {
			next := results[0]
			results = results[1:]
			return next
		})
		if !IsFatal(err) || time.Since(began) != time.Hour {
			t.Errorf("got %v after %s", err, time.Since(began))
		}
	})
}
