// Package gateway keeps the bot connected to Discord's gateway, and hands on each interaction.
//
// discordgo speaks the protocol. This package reconnects in its place, keeps it under
// Discord's limit on new sessions, and hides from it the frames that it mishandles.
package gateway

import (
	"context"
	"log/slog"
	"net/http"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
)

// Config is all that a Gateway needs from outside.
type Config struct {
	API     *rest.Client
	Network *http.Transport // for its proxy and its trusted roots
	Timing  Timing
	Log     *slog.Logger
}

// Timing holds the waits, which tests shorten.
type Timing struct {
	Hello       time.Duration // from dialling to the gateway's greeting
	Ready       time.Duration // from dialling to READY or RESUMED, which can be slow when Discord is busy
	IdentifyGap time.Duration // between two new sessions in one of Discord's buckets
	Backoff     retry.Backoff
}

// UsualTiming suits the real Discord.
var UsualTiming = Timing{
	Hello: 8 * time.Second, Ready: time.Minute, IdentifyGap: 5 * time.Second,
	Backoff: retry.Backoff{First: 250 * time.Millisecond, Longest: time.Minute},
}

// A Gateway is the links of all the bot's shards.
type Gateway struct {
	config           Config
	limiter          *sessionLimiter
	shards, shardsUp atomic.Int64
}

// New returns a Gateway that has yet to Prepare and Run.
func New(config Config) *Gateway {
	return &Gateway{config: config, limiter: &sessionLimiter{config: config}}
}

// Prepare asks Discord how many shards to run, which also checks the token. It must succeed before Run.
func (g *Gateway) Prepare(ctx context.Context) error { return g.limiter.refresh(ctx) }

// Run stays connected until ctx ends, or an error is retry.Fatal. It calls receive
// on the goroutine that reads that shard's link, so receive must not block.
func (g *Gateway) Run(ctx context.Context, receive Receiver) error {
	g.shards.Store(int64(g.limiter.shards))
	shards, ctx := errgroup.WithContext(ctx)
	for id := range g.limiter.shards {
		s := &shard{Gateway: g, id: id, receive: receive, log: g.config.Log.With("shard", id)}
		shards.Go(func() error { return s.supervise(ctx) })
	}
	return shards.Wait()
}

// Up reports whether every shard is connected.
func (g *Gateway) Up() bool { return g.shards.Load() > 0 && g.shardsUp.Load() == g.shards.Load() }
