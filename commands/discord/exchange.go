package discord

import (
	"context"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// An exchange is one interaction on its way to a reply.
type exchange struct {
	*responder
	engine.Request
	handle *discordgo.Interaction // only what is needed to answer
	made   time.Time              // when Discord made it, on this machine's clock
}

func (x *exchange) until(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadline(context.Background(), x.made.Add(limit))
}

func (x *exchange) suggest(option string) {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	x.sendFirst(offerChoices(x.handle, x.bot.Suggest(ctx, x.Request, option)))
}

func (x *exchange) answer() {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	reply := x.bot.Handle(ctx, x.Request)
	if reply.Later == nil {
		x.conclude(reply, x.sendFirst(x.draw(reply.Card).respond(x.handle, reply.Replaces)))
		return
	}
	outcome := x.sendFirst(deferReply(x.handle))
	x.settle(reply, outcome)
	if outcome == seen {
		x.slow.add(x.Place.Server, x.User.ID, func() { x.answerLater(reply.Later) })
	}
}

func (x *exchange) answerLater(later func(context.Context) engine.Reply) {
	defer x.logPanic()
	ctx, cancel := x.until(finishBy)
	defer cancel()
	reply := later(ctx)
	x.conclude(reply, x.send(x.api.Upload, x.draw(reply.Card).fillIn(x.handle), time.Now().Add(time.Minute)))
}

// conclude settles a reply and, if it was seen, sends its aside.
// If only the aside fails, the action stands.
func (x *exchange) conclude(reply engine.Reply, outcome delivery) {
	x.settle(reply, outcome)
	if outcome != seen || reply.Aside == nil {
		return
	}
	aside := *reply.Aside
	aside.Private = true
	// A second try could post it twice, which is better than losing it.
	if x.send(x.api.Do, x.draw(aside).followUp(x.handle), time.Now().Add(10*time.Second)) != seen {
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

// logPanic, when deferred, keeps a panic in this package from ending the process. Dispatch catches a handler's.
func (x *exchange) logPanic() {
	if thrown := recover(); thrown != nil {
		x.log.Error("fault while replying", "interaction", x.ID, "error", engine.PanicError(thrown))
	}
}
