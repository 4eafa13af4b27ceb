package discord

import (
	"context"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"
)

const (
	// spareStarts may be used at once, beyond one for each shard.
	spareStarts = 10
	// brake is the wait before each start once half of the day's are gone. Other
	// processes have used those, as in a crash loop, which only Discord's count shows.
	brake = 3 * time.Minute
)

// A startGate spaces out new sessions. Discord resets the token of a bot that starts
// too many in a day, so over time this allows a quarter of that number.
type startGate struct {
	connection *Connection
	shards     int
	buckets    []chan time.Time // each holds when its last shard started, or nothing while one is starting

	mu      sync.Mutex
	limit   discordgo.SessionInformation
	askedAt time.Time
	paidOff time.Time // when the starts so far will have been earned
}

// refresh asks Discord for its limits, which also checks the token.
func (g *startGate) refresh(ctx context.Context) error {
	return g.connection.rest.asBot(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
		advice, err := s.GatewayBot(within)
		if err != nil {
			return err
		}
		g.limit, g.askedAt = advice.SessionStartLimit, time.Now()
		if g.buckets == nil {
			g.shards = max(advice.Shards, 1)
			for range max(g.limit.MaxConcurrency, 1) {
				bucket := make(chan time.Time, 1)
				bucket <- time.Time{}
				g.buckets = append(g.buckets, bucket)
			}
		}
		return nil
	})
}

// enter waits until the shard may start a session. It must then call leave, saying
// whether it got far enough to identify.
func (g *startGate) enter(ctx context.Context, shard int) (leave func(identified bool), err error) {
	bucket := g.buckets[shard%len(g.buckets)]
	var last time.Time
	select {
	case last = <-bucket:
	case <-ctx.Done():
		return nil, ctx.Err()
	}
	leave = func(identified bool) {
		if identified {
			last = time.Now()
			g.spend(last)
		}
		bucket <- last
	}
	wait, err := g.wait(ctx)
	if err == nil {
		if wait > 0 {
			g.connection.config.Log.Warn("waiting, to stay under Discord's limit on new sessions", "shard", shard, "wait", wait.Round(time.Second))
		}
		err = sleep(ctx, max(wait, time.Until(last.Add(g.connection.timing.identifyGap))))
	}
	if err != nil {
		leave(false)
	}
	return leave, err
}

func (g *startGate) wait(ctx context.Context) (time.Duration, error) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if time.Since(g.askedAt) > time.Minute {
		if err := g.refresh(ctx); err != nil {
			return 0, err
		}
	}
	return g.waitAt(time.Now()), nil
}

func (g *startGate) waitAt(now time.Time) time.Duration {
	var wait time.Duration
	if allowed := g.paidOff.Add(-time.Duration(g.shards+spareStarts-1) * g.price()); allowed.After(now) {
		wait = allowed.Sub(now)
	}
	untilReset := g.askedAt.Add(time.Duration(g.limit.ResetAfter) * time.Millisecond).Sub(now)
	switch {
	case g.limit.Total == 0: // a proxy may not pass the limits on
	case g.limit.Remaining < len(g.buckets)+1:
		return max(wait, untilReset)
	case g.limit.Remaining < g.limit.Total/2:
		return max(wait, min(brake, untilReset))
	}
	return wait
}

// price is the time that earns one start.
func (g *startGate) price() time.Duration {
	return 4 * 24 * time.Hour / time.Duration(max(g.limit.Total, 1000))
}

func (g *startGate) spend(now time.Time) {
	g.mu.Lock()
	defer g.mu.Unlock()
	if g.paidOff.Before(now) {
		g.paidOff = now
	}
	g.paidOff = g.paidOff.Add(g.price())
	g.limit.Remaining--
}
