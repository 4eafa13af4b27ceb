package gateway

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/retry"
)

const (
	// spareStarts is how many sessions may start without waiting, in addition to one for each shard.
	spareStarts = 10
	// crashLoopWait is the delay before each new session once half of the daily limit is used. One process never starts
	// so many sessions, so the bot must have been crashing and restarting.
	crashLoopWait = 3 * time.Minute
)

// A sessionLimiter spaces out new sessions. Discord resets the token of a bot that starts too many in a day, so the
// limiter keeps the average rate to a quarter of Discord's limit.
type sessionLimiter struct {
	config Config
	shards int
	// Each bucket holds the time of its latest session start. It is empty while a shard is starting a session.
	buckets []chan time.Time

	mu      sync.Mutex
	limit   discordgo.SessionInformation
	askedAt time.Time
	// spacedUntil is when the next session would be due, if every session so far had waited a full interval.
	spacedUntil time.Time
}

// refresh asks Discord for its limits, which also checks the token.
func (l *sessionLimiter) refresh(ctx context.Context) error {
	return l.config.API.AsBot(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
		advice, err := s.GatewayBot(within)
		if err != nil {
			return err
		}
		l.limit, l.askedAt = advice.SessionStartLimit, time.Now()
		if l.buckets == nil {
			l.shards = max(advice.Shards, 1)
			for range max(l.limit.MaxConcurrency, 1) {
				bucket := make(chan time.Time, 1)
				bucket <- time.Time{}
				l.buckets = append(l.buckets, bucket)
			}
		}
		return nil
	})
}

// acquire waits until the shard may start a session. The caller must then call release, with identified true if the
// shard got far enough to identify.
func (l *sessionLimiter) acquire(ctx context.Context, shard int) (release func(identified bool), err error) {
	bucket := l.buckets[shard%len(l.buckets)]
	var last time.Time
	select {
	case last = <-bucket:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	release = func(identified bool) {
		if identified {
			last = time.Now()
			l.record(last)
		}
		bucket <- last
	}
	wait, err := l.wait(ctx)
	if err == nil {
		if wait > 0 {
			l.config.Log.Warn("waiting, to stay under Discord's limit on new sessions",
				"shard", shard, "wait", wait.Round(time.Second))
		}
		err = retry.Sleep(ctx, max(wait, time.Until(last.Add(l.config.Timing.IdentifyGap))))
	}
	if err != nil {
		release(false)
	}
	return release, err
}

func (l *sessionLimiter) wait(ctx context.Context) (time.Duration, error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if time.Since(l.askedAt) > time.Minute {
		if err := l.refresh(ctx); err != nil {
			return 0, err
		}
	}
	return l.waitAt(time.Now()), nil
}

func (l *sessionLimiter) waitAt(now time.Time) time.Duration {
	burst := time.Duration(l.shards+spareStarts-1) * l.interval()
	wait := max(l.spacedUntil.Add(-burst).Sub(now), 0)
	untilReset := l.askedAt.Add(time.Duration(l.limit.ResetAfter) * time.Millisecond).Sub(now)
	switch {
	case l.limit.Total == 0: // a proxy may not pass the limits on
	case l.limit.Remaining < len(l.buckets)+1:
		return max(wait, untilReset)
	case l.limit.Remaining < l.limit.Total/2:
		return max(wait, min(crashLoopWait, untilReset))
	}
	return wait
}

// interval returns the time between session starts at which a quarter of the daily limit would be used.
func (l *sessionLimiter) interval() time.Duration {
	return 4 * 24 * time.Hour / time.Duration(max(l.limit.Total, 1000))
}

func (l *sessionLimiter) record(now time.Time) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.spacedUntil.Before(now) {
		l.spacedUntil = now
	}
	l.spacedUntil = l.spacedUntil.Add(l.interval())
	l.limit.Remaining--
}
