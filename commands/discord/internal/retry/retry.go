// Package retry decides whether to retry a failed operation, and how long to wait first.
package retry

import (
	"context"
	"errors"
	"log/slog"
	"math/rand/v2"
	"time"
)

// A Fatal error is one that retrying cannot fix. Its text is one plain sentence for the host.
type Fatal string

func (e Fatal) Error() string { return string(e) }

// IsFatal reports whether err is, or wraps, a Fatal.
func IsFatal(err error) bool {
	_, fatal := errors.AsType[Fatal](err)
	return fatal
}

// A Backoff is a wait that doubles with each failure in a row.
type Backoff struct{ First, Longest time.Duration }

// A throttled error says how long the server asked us to wait.
type throttled interface {
	error
	RetryAfter() time.Duration
}

// Wait returns how long to wait after err. failures counts the failures in a row before this one. The wait is partly
// random, so that shards do not all retry at once.
func (b Backoff) Wait(failures int, err error) time.Duration {
	most := min(b.First<<min(failures, 20), b.Longest)
	wait := most/2 + rand.N(most/2+1)
	if asked, ok := errors.AsType[throttled](err); ok {
		return max(wait, asked.RetryAfter())
	}
	return wait
}

// Until calls try until it succeeds, its error is Fatal, or ctx ends. It logs each failure as "could not <goal>".
func (b Backoff) Until(ctx context.Context, log *slog.Logger, goal string, try func(context.Context) error) error {
	for failures := 0; ; failures++ {
		err := try(ctx)
		if err == nil || IsFatal(err) || ctx.Err() != nil {
			return err
		}
		wait := b.Wait(failures, err)
		log.Warn("could not "+goal, "error", err, "retry_in", wait.Round(time.Millisecond))
		if err := Sleep(ctx, wait); err != nil {
			return err
		}
	}
}

// Sleep waits for d. If ctx ends first, it returns ctx's error.
func Sleep(ctx context.Context, d time.Duration) error {
	select {
	case <-time.After(d):
	case <-ctx.Done():
	}
	return ctx.Err()
}
