// Package gateway keeps the bot connected to Discord's gateway, and hands on each interaction.
//
// discordgo implements the protocol. This package does the reconnecting, stays under Discord's limit on new sessions,
// and filters out the frames that discordgo mishandles.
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

// Config holds a Gateway's dependencies and settings.
type Config struct {
	API     *rest.Client
	Network *http.Transport // supplies the proxy and the trusted TLS roots
	Timing  Timing
	Log     *slog.Logger
}

// Timing holds the gateway's timeouts and delays. Tests use shorter ones.
type Timing struct {
	Hello       time.Duration // the timeout from dialling to the gateway's Hello
	Ready       time.Duration // the timeout from dialling to READY or RESUMED, which can be slow when Discord is busy
	IdentifyGap time.Duration // the least time between two new sessions in one rate-limit bucket
	Backoff     retry.Backoff
}

// UsualTiming is the Timing for connecting to the real Discord.
var UsualTiming = Timing{
	Hello: 8 * time.Second, Ready: time.Minute, IdentifyGap: 5 * time.Second,
	Backoff: retry.Backoff{First: 250 * time.Millisecond, Longest: time.Minute},
}

// A Gateway manages the connections of all the bot's shards.
type Gateway struct {
	config           Config
	limiter          *sessionLimiter
	shards, shardsUp atomic.Int64
}

// New returns a Gateway that is not yet connected. Call Prepare, and then Run.
func New(config Config) *Gateway {
	return &Gateway{config: config, limiter: &sessionLimiter{config: config}}
}

// Prepare asks Discord how many shards to run, which also checks the token. It must succeed before Run.
func (g *Gateway) Prepare(ctx context.Context) error { return g.limiter.refresh(ctx) }

// Run stays connected until ctx ends or a retry.Fatal error occurs. It calls receive on the goroutine that reads a
// shard's connection, so receive must not block.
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
