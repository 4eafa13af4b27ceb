package engine

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/store"
)

// A Context is what a handler gets: the request, its transaction, its campaign and its dice.
type Context struct {
	Request
	Tx *store.Tx
	// Campaign has no ID in a direct message, or if nothing has been stored for the channel yet.
	Campaign store.Campaign
	Dice     *dice.Table
	// Entry is journalled if the request rolls or changes anything. Handlers set its Subject.
	Entry store.Entry

	bot       *Bot
	command   *Command
	senderID  UserID      // the user who sent the request, even if it runs as an asked player
	asked     bool        // a DM asked for this roll, so the request has a DM's permissions
	found     map[any]any // what each Finder has loaded
	summary   string
	dms       *[]User // loaded when first needed
	sawSecret bool
	recorded  bool

	newDMs           []User               // the new DMs, whom the channel must be told of
	secretNamed      string               // a secret that a public reply would give away
	posted           *store.PendingAction // the stored request, if the DM pressed its Post button
	control          card.Route           // the route of the button or menu that loaded a stored request
	answeredQuestion *store.PendingAction // the first question of the chain, if the request is an answer

	notes    []card.Text
	rejected error // the refusal for the first invalid option
}

func (b *Bot) newContext(tx *store.Tx, req Request, writing bool) *Context {
	c := &Context{Request: req, Tx: tx, bot: b, senderID: req.User.ID, found: map[any]any{}}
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

// Home returns the campaign and the channel or thread to which this request's chases and trails belong.
func (c *Context) Home() store.Home {
	return store.Home{Campaign: c.Campaign.ID, Channel: c.Place.Channel, Here: c.Place.Here()}
}

// Edition is the tracking rules that the campaign plays by.
func (c *Context) Edition() *tracking.Edition { return c.Campaign.Edition.Rules() }

// Given reports whether any of the options was given.
func (c *Context) Given(options ...Declared) bool {
	return slices.ContainsFunc(options, func(option Declared) bool { return option.Spec().givenIn(c.Route) })
}

// Outdated reports whether the request came from a button that was drawn before its row last
// changed. The argument is the row's present stamp.
func (c *Context) Outdated(now store.Stamp) bool {
	return c.Route.Stamp != 0 && store.Stamp(c.Route.Stamp) != now
}

// Summarize sets the request's line in the history, in plain text.
func (c *Context) Summarize(summary string) { c.summary = summary }

// SummarizeWith is Summarize, followed by the user's note if there is one.
func (c *Context) SummarizeWith(summary, note string) {
	if note != "" {
		summary += " “" + note + "”"
	}
	c.Summarize(summary)
}

// TableDiceUsed reports whether the request has used any die that a user rolled at a real table and typed in.
func (c *Context) TableDiceUsed() bool { return len(c.Dice.Used()) > 0 }

// FairDice returns the bot's random roller, which ignores any dice that the user typed in.
func (c *Context) FairDice() dice.Roller { return c.bot.dice }

// SawSecret implements secret.Witness. After it is called, the reply is private and only DMs can read the history
// entry. If the user is not a DM, the request fails with an internal error.
func (c *Context) SawSecret() { c.sawSecret = true }

// HasSeenSecret reports whether the request has opened a secret, which makes its reply private.
func (c *Context) HasSeenSecret() bool { return c.sawSecret }

// leaked reports whether a secret was opened for someone who may not see it.
func (c *Context) leaked() bool { return c.sawSecret && !c.IsDM() }

// Aside calls draw to make a second, private card for a DM. It returns nil for any other user. The main reply stays
// public even if draw opens a secret.
func (c *Context) Aside(draw func() card.Card) *card.Card {
	if !c.IsDM() {
		return nil
	}
	saw := c.sawSecret
	aside := draw()
	c.sawSecret, aside.Private = saw, true
	return &aside
}

// Telling returns the witness for a secret that a DM has chosen to make public. Opening a secret with it leaves the
// reply public. If the user is not a DM, the request fails with an internal error.
func (c *Context) Telling() secret.Witness { return telling{c} }

type telling struct{ c *Context }

func (t telling) SawSecret() { t.c.sawSecret = t.c.sawSecret || !t.c.IsDM() }

// writeEntry writes the request's entry in the journal. If hidden is true, its summary is a secret.
func (c *Context) writeEntry(hidden bool) {
	if c.Place.Server == "" {
		return
	}
	c.Entry.Summary = secret.HideIf(hidden, c.summary)
	c.Entry.Rolled, c.Entry.TableDice = c.Entry.Rolled || c.Dice.Rolled(), c.TableDiceUsed()
	c.Tx.Record(&c.Entry)
	c.recorded = true
}
