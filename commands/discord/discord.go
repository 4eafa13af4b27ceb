// Package discord connects the bot to Discord. Only it and the packages under it import
// discordgo, and none of them knows any one command.
package discord

import (
	"context"
	"log/slog"
	"net/http"
	"net/url"
	"time"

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

	commandIDs *commandIDs // a pointer, since a released Connection is comparable
}

// New returns a Connection that has yet to Run. It goes through the proxy that HTTPS_PROXY names, if any.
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

// Run registers the commands, and stays connected until ctx ends or Discord refuses
// the bot for good. Either way it first finishes the interactions that it has begun.
func (c *Connection) Run(ctx context.Context) error {
	if err := c.run(ctx); retry.IsFatal(err) {
		return err
	}
	return nil
}

func (c *Connection) run(ctx context.Context) error {
	backoff := gateway.UsualTiming.Backoff
	if err := backoff.Until(ctx, c.config.Log, "reach Discord", c.gateway.Prepare); err != nil {
		return err
	}
	if err := backoff.Until(ctx, c.config.Log, "register the commands", c.register); err != nil {
		return err
	}
	responder := newResponder(c.bot, c.api, c.config.Log)
	responder.commandIDs = *c.commandIDs
	defer responder.close()
	return c.gateway.Run(ctx, gateway.ReceiveAs(responder.receive))
}
