package engine

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// A Context is a request inside its transaction.
type Context struct {
	Request
	Tx       *store.Tx
	Campaign store.Campaign // has no ID in a direct message, or before a channel's first write
	Dice     *dice.Table
	// Entry is journalled if the call rolls or changes anything. Handlers set its Subject.
	Entry store.Entry

	bot       *Bot
	command   *Command
	presser   UserID      // who made the request, even when it runs in another's name
	asked     bool        // a DM asked for it, so it has a DM's right
	found     map[any]any // each Finder's thing
	summary   string
	dms       *[]User // loaded when first needed
	sawSecret bool
	recorded  bool

	seated      []User               // the new DMs, whom the channel must be told of
	secretNamed string               // a secret that a public reply would give away
	posted      *store.PendingAction // the request, if it came through its Post button

	notes    []card.Text
	rejected error // the refusal of the first option that would not do
}

func (b *Bot) newContext(tx *store.Tx, req Request, writing bool) *Context {
	c := &Context{Request: req, Tx: tx, bot: b, presser: req.User.ID, found: map[any]any{}}
	var found bool
	if c.Campaign, found = tx.CampaignAt(req.Place); !found {
		c.Campaign = store.NewCampaign(req.Place.Server)
		if writing {
			tx.FoundCampaign(&c.Campaign, req.Place.Channel)
		}
	}
	c.Dice = dice.NewTable(TableDice.Get(c), b.dice)
	c.Entry = c.newEntry()
	return c
}

func (c *Context) newEntry() store.Entry {
	return store.Entry{
		Campaign: c.Campaign.ID, Channel: c.Place.Channel, Here: c.Place.Here(), Interaction: c.ID,
		At: c.bot.now().Unix(), User: c.User, Command: c.Route.Path, Undoable: true, ThreadOnly: c.Place.Private,
	}
}

// Home is where this call's chases and trails live.
func (c *Context) Home() store.Home {
	return store.Home{Campaign: c.Campaign.ID, Channel: c.Place.Channel, Here: c.Place.Here()}
}

// Edition is the tracking rules that the campaign plays by.
func (c *Context) Edition() *tracking.Edition { return c.Campaign.Edition.Rules() }

// Given reports whether any of the options was given.
func (c *Context) Given(options ...Declared) bool {
	return slices.ContainsFunc(options, func(option Declared) bool { return option.Spec().givenIn(c.Route) })
}

// Outdated reports whether the call is a button drawn for another state of its row.
func (c *Context) Outdated(now store.Stamp) bool {
	return c.Route.Stamp != 0 && store.Stamp(c.Route.Stamp) != now
}

// Summarize sets the call's line in the history, in plain text.
func (c *Context) Summarize(summary string) { c.summary = summary }

// SummarizeWith is Summarize, followed by the user's note if there is one.
func (c *Context) SummarizeWith(summary, note string) {
	if note != "" {
		summary += " “" + note + "”"
	}
	c.Summarize(summary)
}

// TableDiceUsed reports whether a face from a real table has been used so far.
func (c *Context) TableDiceUsed() bool { return len(c.Dice.Used()) > 0 }

// FairDice returns dice that no table dice can steer.
func (c *Context) FairDice() dice.Roller { return c.bot.dice }

// SawSecret implements secret.Witness. From then on the call's reply is private and
// its line in the history is the DM's alone. For anyone but a DM, it is an internal error.
func (c *Context) SawSecret() { c.sawSecret = true }

// HasSeenSecret reports whether the reply is bound to be private for that reason.
func (c *Context) HasSeenSecret() bool { return c.sawSecret }

// leaked reports whether a secret was opened for someone who may not see it.
func (c *Context) leaked() bool { return c.sawSecret && !c.IsDM() }

// Aside draws a second, private message, if the user is a DM. It may hold secrets while the reply stays public.
func (c *Context) Aside(draw func() card.Card) *card.Card {
	if !c.IsDM() {
		return nil
	}
	saw := c.sawSecret
	aside := draw()
	c.sawSecret, aside.Private = saw, true
	return &aside
}

// Telling is the witness for a secret that a DM has chosen to make public. For anyone else it is an internal error.
func (c *Context) Telling() secret.Witness { return telling{c} }

type telling struct{ c *Context }

func (t telling) SawSecret() { t.c.sawSecret = t.c.sawSecret || !t.c.IsDM() }

// journal writes the call's line of history.
func (c *Context) journal(hidden bool) {
	if c.Place.Server == "" {
		return
	}
	c.Entry.Summary = secret.HideIf(hidden, c.summary)
	c.Entry.Rolled, c.Entry.TableDice = c.Entry.Rolled || c.Dice.Rolled(), c.TableDiceUsed()
	c.Tx.Record(&c.Entry)
	c.recorded = true
}
