// Package discord connects the bot to Discord. It is the only importer of discordgo,
// and knows no one command.
package discord

import (
	"context"
	"fmt"
	"log/slog"
	"net/url"
	"sync/atomic"
	"time"

	"github.com/bwmarrin/discordgo"
	"golang.org/x/sync/errgroup"

	"spoor/commands/internal/engine"
)

// Config says how to reach Discord.
type Config struct {
	Token   string
	GuildID string   // if set, commands are registered in this server alone
	APIURL  *url.URL // if set, its scheme and host replace https://discord.com
	Log     *slog.Logger
}

// timing is apart from Config so that only tests can change it.
type timing struct {
	handshake, identifyGap, firstBackoff, longestBackoff time.Duration
}

// A Connection carries interactions to a bot, and its replies back.
type Connection struct {
	config Config
	timing timing
	rest   *rest
	bot    *engine.Bot

	shards, shardsUp atomic.Int64
}

// New returns a Connection that has yet to Run.
func New(config Config, bot *engine.Bot) *Connection {
	return &Connection{
		config: config, rest: newRest(config), bot: bot,
		timing: timing{handshake: 8 * time.Second, identifyGap: 5 * time.Second, firstBackoff: 250 * time.Millisecond, longestBackoff: time.Minute},
	}
}

func init() {
	// discordgo's own lines can hold a token or a whole interaction. Whatever matters comes back as an error.
	discordgo.Logger = func(int, int, string, ...any) {}
}

// Up reports whether every shard is connected.
func (c *Connection) Up() bool { return c.shards.Load() > 0 && c.shardsUp.Load() == c.shards.Load() }

// Run registers the commands, and stays connected until ctx ends or Discord refuses
// the bot for good. Either way it first finishes the interactions that it has begun.
func (c *Connection) Run(ctx context.Context) error {
	if err := c.run(ctx); isFatal(err) {
		return err
	}
	return nil
}

func (c *Connection) run(ctx context.Context) error {
	gate := &startGate{connection: c}
	err := c.persist(ctx, "reach Discord", func() error { return gate.refresh(ctx) })
	if err == nil {
		err = c.persist(ctx, "register the commands", func() error { return c.register(ctx) })
	}
	if err != nil {
		return err
	}

	desk := newDesk(c)
	defer desk.finish()
	c.shards.Store(int64(gate.shards))
	shards, ctx := errgroup.WithContext(ctx)
	for id := range gate.shards {
		s := &shard{connection: c, id: id, gate: gate, receive: desk.receive, log: c.config.Log.With("shard", id)}
		shards.Go(func() error { return s.supervise(ctx) })
	}
	return shards.Wait()
}

// A fatalError is one that trying again cannot mend. It reads as one plain sentence.
type fatalError string

func (e fatalError) Error() string { return string(e) }

const errBadToken fatalError = "Discord refused the token: copy a new one from the developer portal (Bot, Reset Token) into DISCORD_TOKEN"

func fatalf(format string, args ...any) error { return fatalError(fmt.Sprintf(format, args...)) }
