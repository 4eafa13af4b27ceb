package discord

import (
	"context"
	"encoding/json"
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// An exchange is one interaction on its way to a reply.
type exchange struct {
	*responder
	engine.Request
	handle *discordgo.Interaction // only what is needed to answer
	made   time.Time              // when Discord made it, on this machine's clock

	menuRows json.RawMessage // of the card, if the interaction is a pick from one of its menus
	refusal  rest.Refusal    // of the latest call, if Discord refused it
}

func (x *exchange) until(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadline(context.Background(), x.made.Add(limit))
}

func (x *exchange) suggest(option string) {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	x.sendFirst(offerChoices(x.bot.Suggest(ctx, x.Request, option)))
}

func (x *exchange) answer() {
	ctx, cancel := x.until(commitBy)
	defer cancel()
	reply := x.bot.Handle(ctx, x.Request)
	if reply.Form != nil {
		x.showForm(reply.Form)
		return
	}
	if reply.Later != nil {
		x.answerSlowly(reply)
		return
	}
	m := x.draw(reply.Card)
	m.replaces = reply.Replaces
	if x.menuRows != nil && !m.isEdit() {
		x.answerPick(reply, m)
		return
	}
	x.deliver(reply, m, x.respondWith)
}

// redrawAfter lets the new message arrive first. Nobody picks again sooner.
const redrawAfter = 250 * time.Millisecond

// answerPick posts a new message and redraws the menu, since until then the client will not send the same pick again.
func (x *exchange) answerPick(reply engine.Reply, m message) {
	outcome := x.sendFirst(deferUpdate)
	if outcome == unseen && mayPostInstead(x.refusal) { // the card cannot be edited, so its menu stays as it is
		x.deliver(reply, m, x.respondWith)
		return
	}
	if outcome != seen {
		x.settle(reply, outcome)
		return
	}
	x.deliver(reply, m, func(m message) delivery { return x.sendAfter(m.followUp) })
	time.Sleep(redrawAfter)
	x.sendAfter(x.redraw)
}

func (x *exchange) answerSlowly(reply engine.Reply) {
	outcome := x.sendFirst(deferReply)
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
	x.deliver(reply, x.draw(reply.Card), x.fillInWith)
}

var notTaken = card.Card{
	Tone: card.Muted, Title: "Discord would not take my reply", Private: true,
	Lines: []card.Text{"It may have been too large. `/history` shows whether anything was changed."},
}

// deliver sends a reply's message, settles the reply and, if it was seen, sends its aside.
// If only the aside fails, the action stands. If Discord rejects the message, a plain card is sent in its place.
func (x *exchange) deliver(reply engine.Reply, m message, send func(message) delivery) {
	outcome := send(m)
	x.settle(reply, outcome)
	if x.rejected() {
		send(x.draw(notTaken))
	}
	x.announce(reply, outcome)
	if outcome != seen || reply.Aside == nil {
		return
	}
	aside := *reply.Aside
	aside.Private = true
	if x.sendAfter(x.draw(aside).followUp) != seen {
		x.log.Warn("a reply was shown without its private second message", "interaction", x.ID)
	}
}

func (x *exchange) draw(c card.Card) message {
	c.Lines = card.Each(c.Lines, func(line card.Text) card.Text { return line.WithCommands(x.commandIDs.mention) })
	m, err := newMessage(c)
	if err != nil {
		x.log.Error("part of a card was left out", "interaction", x.ID, "error", err)
	}
	return m
}

// logPanic, when deferred, keeps a panic in this package from ending the process. Dispatch catches a handler's.
func (x *exchange) logPanic() {
	if thrown := recover(); thrown != nil {
		x.log.Error("internal error while replying", "interaction", x.ID, "error", engine.PanicError(thrown))
	}
}
