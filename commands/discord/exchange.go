package discord

import (
	"context"
	"encoding/json"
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

	menuRows json.RawMessage // of the card, if the interaction is a pick from one of its menus
	rejected bool            // Discord refused the latest call for what was in it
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
	if reply.Later != nil {
		x.answerSlowly(reply)
		return
	}
	m := x.draw(reply.Card)
	if x.menuRows != nil && !m.isEdit(reply.Replaces) {
		x.answerPick(reply, m)
		return
	}
	x.conclude(reply, x.sendFirst(m.respond(x.handle, reply.Replaces)), func(plain message) {
		x.sendFirst(plain.respond(x.handle, false))
	})
}

// redrawAfter lets the new message arrive first. Nobody picks again sooner.
const redrawAfter = 250 * time.Millisecond

// answerPick posts a new message and redraws the menu, since until then the client will not send the same pick again.
func (x *exchange) answerPick(reply engine.Reply, m message) {
	if outcome := x.sendFirst(deferUpdate(x.handle)); outcome != seen {
		x.settle(reply, outcome)
		return
	}
	x.conclude(reply, x.sendAfter(m.followUp(x.handle)), func(plain message) { x.sendAfter(plain.followUp(x.handle)) })
	time.Sleep(redrawAfter)
	x.sendAfter(redraw(x.handle, x.menuRows))
}

func (x *exchange) answerSlowly(reply engine.Reply) {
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
	outcome := x.send(x.api.Upload, x.draw(reply.Card).fillIn(x.handle), time.Now().Add(time.Minute))
	x.conclude(reply, outcome, func(plain message) { x.sendAfter(plain.fillIn(x.handle)) })
}

var notTaken = card.Card{
	Tone: card.Muted, Title: "Discord would not take my reply", Private: true,
	Lines: []card.Text{"It may have been too large. `/history` shows whether anything was changed."},
}

// conclude settles a reply and, if it was seen, sends its aside.
// If only the aside fails, the action stands. If Discord rejected the reply, instead sends a plain card in its place.
func (x *exchange) conclude(reply engine.Reply, outcome delivery, instead func(message)) {
	x.settle(reply, outcome)
	if x.rejected {
		instead(x.draw(notTaken))
	}
	if outcome != seen || reply.Aside == nil {
		return
	}
	aside := *reply.Aside
	aside.Private = true
	if x.sendAfter(x.draw(aside).followUp(x.handle)) != seen {
		x.log.Warn("a reply was shown without its private second message", "interaction", x.ID)
	}
}

func (x *exchange) draw(c card.Card) message {
	c.Lines = x.commandIDs.mentionIn(c.Lines)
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
