// Package discord connects the bot to Discord. Only it and the packages under it import
// discordgo, and none of them knows any one command.
package discord

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"

	"spoor/commands/discord/internal/gateway"
	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
	"spoor/commands/internal/engine"
)

// Config says how to reach Discord.
type Config struct {
	Token   string
	GuildID string   // if set, commands are registered in this server alone
	APIURL  *url.URL // if set, its scheme and host replace https://discord.com
	Log     *slog.Logger
}

// A Connection carries interactions to a bot, and its replies back.
type Connection struct {
	config  Config
	api     *rest.Client
	gateway *gateway.Gateway
	bot     *engine.Bot
}

// New returns a Connection, which does not connect until Run is called. It uses the proxy in HTTPS_PROXY, if any.
func New(config Config, bot *engine.Bot) *Connection {
	network, timing := http.DefaultTransport.(*http.Transport), gateway.UsualTiming
	api := rest.New(rest.Config{
		Token: config.Token, APIURL: config.APIURL, Network: network,
		Calls: quickLimits.total, PingAfter: 4 * time.Second,
	})
	return &Connection{
		config: config, api: api, bot: bot,
		gateway: gateway.New(gateway.Config{API: api, Network: network, Timing: timing, Log: config.Log}),
	}
}

// Up reports whether every shard is connected.
func (c *Connection) Up() bool { return c.gateway != nil && c.gateway.Up() }

// Run stays connected until ctx ends or Discord permanently refuses the bot. Before it returns, it finishes the
// interactions in progress. It also registers the commands, and retries registration in the background.
func (c *Connection) Run(ctx context.Context) error {
	if err := c.run(ctx); retry.IsFatal(err) {
		return err
	}
	return nil
}

// registrationHeadStart is how long connecting waits, at most, for the first attempt to register the commands. Waiting
// lets the first cards link to commands. If registration fails fatally, waiting also saves one of the sessions that
// Discord allows each day.
const registrationHeadStart = 3 * time.Second

func (c *Connection) run(ctx context.Context) error {
	backoff := gateway.UsualTiming.Backoff
	if err := backoff.Until(ctx, c.config.Log, "reach Discord", c.gateway.Prepare); err != nil {
		return err
	}
	responder := newResponder(c.bot, c.api, c.config.Log)
	defer responder.close()
	registrar := &registrar{config: c.config, api: c.api, groups: c.bot.Groups(), ids: &responder.commandIDs}

	tasks, ctx := errgroup.WithContext(ctx)
	tried := make(chan struct{})
	markTried := sync.OnceFunc(func() { close(tried) })
	tasks.Go(func() error {
		err := registrar.run(ctx, markTried)
		if err == nil {
			markTried()
		}
		return err
	})
	select {
	case <-tried:
	case <-time.After(registrationHeadStart):
	case <-ctx.Done():
		return tasks.Wait()
	}
	tasks.Go(func() error { return c.gateway.Run(ctx, gateway.ReceiveAs(responder.receive)) })
	return tasks.Wait()
}
