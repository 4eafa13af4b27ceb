package discord

import (
	"context"
	"encoding/json"
	"log/slog"
	"sync"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// Times from when Discord made an interaction.
const (
	commitBy = 2300 * time.Millisecond // leaves time for the reply to travel
	answerBy = 3 * time.Second
	finishBy = 10 * time.Minute // a deferred reply's token lasts 15
)

// A desk takes in the interactions of every shard, and sees each to its reply.
type desk struct {
	bot         *engine.Bot
	rest        *rest
	log         *slog.Logger
	quick, slow *lanes

	mu       sync.Mutex
	ages     ages
	underWay map[string]int // jobs, by token
	closed   bool
}

func newDesk(c *Connection) *desk {
	return &desk{bot: c.bot, rest: c.rest, log: c.config.Log, quick: newLanes(4), slow: newLanes(1), underWay: map[string]int{}}
}

// An exchange is one interaction on its way through.
type exchange struct {
	*desk
	engine.Request
	handle *discordgo.Interaction // only what is needed to answer
	made   time.Time
}

// receive runs on the gateway's own goroutine, so it only puts the interaction in line.
func (d *desk) receive(payload json.RawMessage) {
	var i interaction
	if err := json.Unmarshal(payload, &i); err != nil || i.Token == "" {
		d.log.Warn("dropped an interaction that could not be read", "interaction", i.ID)
		return
	}
	req, focused := i.request()
	req.Fetch = d.rest.download
	x := &exchange{desk: d, Request: req, handle: &discordgo.Interaction{ID: string(i.ID), AppID: i.AppID, Token: i.Token}}
	var work func()
	switch i.Type {
	case discordgo.InteractionApplicationCommand, discordgo.InteractionMessageComponent:
		work = x.answer
	case discordgo.InteractionApplicationCommandAutocomplete:
		work = func() { x.suggest(focused) }
	default:
		return
	}

	d.mu.Lock()
	defer d.mu.Unlock()
	// A second delivery must not race the first to the one reply that Discord takes.
	if d.closed || d.underWay[x.handle.Token] > 0 {
		return
	}
	now := time.Now()
	x.made, d.underWay[x.handle.Token] = now.Add(-d.ages.of(req.ID, now)), 1
	d.quick.add(req.User.ID, func() {
		defer x.done()
		if time.Since(x.made) < answerBy {
			work()
		} else {
			d.log.Debug("turned away: past its deadline", "interaction", x.ID)
		}
	})
}

// done keeps a panic in this package from ending the process. Dispatch catches a handler's.
func (x *exchange) done() {
	if thrown := recover(); thrown != nil {
		x.log.Error("fault while replying", "interaction", x.ID, "error", engine.PanicError(thrown))
	}
	x.mu.Lock()
	defer x.mu.Unlock()
	if x.underWay[x.handle.Token]--; x.underWay[x.handle.Token] == 0 {
		delete(x.underWay, x.handle.Token)
	}
}

// finish takes no more interactions, and waits for those under way.
func (d *desk) finish() {
	d.mu.Lock()
	d.closed = true
	d.mu.Unlock()
	d.quick.drain()
	d.slow.drain()
}

func (x *exchange) until(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadline(context.Background(), x.made.Add(limit))
}

func (x *exchange) suggest(option string) {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	names := x.bot.Suggest(ctx, x.Request, option)
	x.respond(func() *discordgo.InteractionResponse { return suggestions(names) })
}

func (x *exchange) answer() {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	reply := x.bot.Handle(ctx, x.Request)
	if reply.Later == nil {
		m := x.draw(reply.Card)
		x.conclude(reply, x.respond(func() *discordgo.InteractionResponse { return m.response(reply.Replaces) }))
		return
	}
	deferred := x.respond(func() *discordgo.InteractionResponse {
		return &discordgo.InteractionResponse{
			Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
			Data: &discordgo.InteractionResponseData{Flags: discordgo.MessageFlagsEphemeral},
		}
	})
	if x.settle(reply, deferred); deferred == seen {
		x.mu.Lock()
		x.underWay[x.handle.Token]++
		x.mu.Unlock()
		x.slow.add(x.User.ID, func() {
			defer x.done()
			x.answerLater(reply.Later)
		})
	}
}

func (x *exchange) answerLater(later func(context.Context) engine.Reply) {
	ctx, cancel := x.until(finishBy)
	defer cancel()
	reply := later(ctx)
	m := x.draw(reply.Card)
	x.conclude(reply, x.send(time.Now().Add(time.Minute), func(s *discordgo.Session, within discordgo.RequestOption) error {
		_, err := s.InteractionResponseEdit(x.handle, m.edit(), within)
		return err
	}))
}

// conclude sends the aside of a reply that was seen. If only the aside fails, the action stands.
func (x *exchange) conclude(reply engine.Reply, outcome delivery) {
	x.settle(reply, outcome)
	if outcome != seen || reply.Aside == nil {
		return
	}
	aside := *reply.Aside
	aside.Private = true
	m := x.draw(aside)
	outcome = x.send(time.Now().Add(time.Minute), func(s *discordgo.Session, within discordgo.RequestOption) error {
		_, err := s.FollowupMessageCreate(x.handle, true, m.followUp(), within)
		return err
	})
	if outcome != seen {
		x.log.Warn("a reply was shown without its private second message", "interaction", x.ID)
	}
}

func (x *exchange) draw(c card.Card) message {
	m, err := newMessage(c)
	if err != nil {
		x.log.Error("part of a card was left out", "interaction", x.ID, "error", err)
	}
	return m
}
