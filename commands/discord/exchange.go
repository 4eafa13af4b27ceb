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

// An exchange holds the state of one interaction while it is being answered.
type exchange struct {
	*responder
	engine.Request
	handle    *discordgo.Interaction // has only the IDs and the token that a reply needs
	createdAt time.Time              // when Discord created the interaction, by this machine's clock

	menuRows json.RawMessage // the card's controls, if the interaction is a pick from a menu
	refusal  rest.Refusal    // why Discord refused the latest call, or zero if it did not
}

func (x *exchange) contextUntil(limit time.Duration) (context.Context, context.CancelFunc) {
	return context.WithDeadline(context.Background(), x.createdAt.Add(limit))
}

func (x *exchange) suggest(option string) {
	ctx, cancel := x.contextUntil(commitBy)
	defer cancel()
	x.sendFirst(offerChoices(x.bot.Suggest(ctx, x.Request, option)))
}

func (x *exchange) answer() {
	ctx, cancel := x.contextUntil(commitBy)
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

// menuResetDelay lets the new message arrive before the menu is reset. It is too short for a user to pick again.
const menuResetDelay = 250 * time.Millisecond

// answerPick answers a pick from a menu with a new message, and then resets the menu. Without the reset, Discord's
// client would not let the user pick the same choice again.
func (x *exchange) answerPick(reply engine.Reply, m message) {
	outcome := x.sendFirst(deferUpdate)
	if outcome == unseen && mayPostInstead(x.refusal) { // the card cannot be edited, so its menu stays as it is
		x.deliver(reply, m, x.respondWith)
		return
	}
	if outcome != seen {
		x.reportDelivery(reply, outcome)
		return
	}
	x.deliver(reply, m, func(m message) delivery { return x.sendAfter(m.followUp) })
	time.Sleep(menuResetDelay)
	x.sendAfter(x.resetMenus)
}

func (x *exchange) answerSlowly(reply engine.Reply) {
	outcome := x.sendFirst(deferReply)
	x.reportDelivery(reply, outcome)
	if outcome == seen {
		x.slow.add(x.Place.Server, x.User.ID, func() { x.answerLater(reply.Later) })
	}
}

func (x *exchange) answerLater(later func(context.Context) engine.Reply) {
	defer x.logPanic()
	ctx, cancel := x.contextUntil(finishBy)
	defer cancel()
	reply := later(ctx)
	x.deliver(reply, x.draw(reply.Card), x.fillInWith)
}

var replyRejectedCard = card.Card{
	Tone: card.Muted, Title: "Discord would not take my reply", Private: true,
	Lines: []card.Text{"It may have been too large. `/history` shows whether anything was changed."},
}

// deliver sends a reply's message, and reports a failed delivery to the bot. If Discord rejects the message, a short
// notice is sent in its place. The announcements and the private aside follow. If only they fail, the action is kept.
func (x *exchange) deliver(reply engine.Reply, m message, send func(message) delivery) {
	outcome := send(m)
	x.reportDelivery(reply, outcome)
	if x.rejected() {
		send(x.draw(replyRejectedCard))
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

// logPanic, when deferred, keeps a panic in this package from ending the process. The engine recovers from panics in
// handlers.
func (x *exchange) logPanic() {
	if thrown := recover(); thrown != nil {
		x.log.Error("internal error while replying", "interaction", x.ID, "error", engine.PanicError(thrown))
	}
}
