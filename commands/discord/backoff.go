package discord

import (
	"context"
	"errors"
	"math/rand/v2"
	"time"
)

// backoff doubles with each failure. Its jitter keeps shards from trying in step.
func (t timing) backoff(failures int) time.Duration {
	most := min(t.firstBackoff<<min(failures, 20), t.longestBackoff)
	return most/2 + rand.N(most/2+1)
}

func sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}

func isFatal(err error) bool {
	_, fatal := errors.AsType[fatalError](err)
	return fatal
}

// persist tries until it succeeds, fails for good, or ctx ends.
func (c *Connection) persist(ctx context.Context, to string, try func() error) error {
	for failures := 0; ; failures++ {
		err := try()
		if err == nil || isFatal(err) || ctx.Err() != nil {
			return err
		}
		wait := max(c.timing.backoff(failures), failureOf(err).retryAfter)
		c.config.Log.Warn("could not "+to, "error", failureOf(err), "retry_in", wait.Round(time.Millisecond))
		if err := sleep(ctx, wait); err != nil {
			return err
		}
	}
}
