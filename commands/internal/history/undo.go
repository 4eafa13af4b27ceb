package history

import (
	"cmp"
	"errors"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/store"
)

// Undo declares /undo.
var Undo = engine.Alone(&engine.Command{
	Path: "undo", Summary: "Take back the latest change made here; again goes further back",
	Access: engine.DM, Run: undo,
})

// Redo declares /redo.
var Redo = engine.Alone(&engine.Command{
	Path: "redo", Summary: "Take back the latest /undo here, if nothing has changed since",
	Access: engine.DM, Run: redo,
})

func undo(c *engine.Call) (card.Card, error) {
	entry, ok := c.Tx.LatestChange(c.Home())
	if !ok {
		return card.Card{}, engine.Refuse("Nothing to undo",
			"Nothing more has been changed in this channel or thread. A plain roll changes nothing.",
			"`/history` shows what has happened.")
	}
	effect := c.Tx.Effect(entry.ID)
	before, redoable := look(c, entry, effect), effect.Redoable()
	restored, err := c.Tx.Revert(effect)
	switch {
	case errors.Is(err, store.ErrTooOld):
		return card.Card{}, engine.Refuse("That is too far back",
			card.F("I cannot take back %s.", card.Quote(publicSummary(entry))),
			"Thousands of things have happened in this campaign since. Correct this one by hand.")
	case errors.Is(err, store.ErrBuiltOn) || err == nil && !holds(c, effect):
		return card.Card{}, engine.Refuse("Something has built on that",
			card.F("I cannot take back %s.", card.Quote(publicSummary(entry))),
			"A later change depends on it. If that was made in another channel or thread, `/undo` there first.",
			"If it has been erased by `/forget-me`, correct this one by hand.")
	case err != nil:
		return card.Card{}, err
	}

	c.Entry.Subject, c.Entry.Undoes, c.Entry.Undoable = entry.Subject, entry.ID, false
	c.Entry.Concern(entry.User.ID)
	c.Summarize("Undid: " + publicSummary(entry))
	shown := card.New(card.Muted, "", "Undone", card.F("~~%s~~", headline(entry)))
	shown.Add(differences(before, look(c, entry, effect))...)
	shown.Add(card.If(entry.Rolled && entry.Summary.Shown, "The dice stay in `/history`, marked."),
		card.If(!redoable, "To have it back, import the file again."), "`/undo` again goes further back.")
	if redoable {
		shown.Offer(engine.Button("Redo", "redo", entry.ID))
	}
	return withNextSteps(c, shown, entry, effect, restored), nil
}

func redo(c *engine.Call) (card.Card, error) {
	entry, ok := c.Tx.LatestUndone(c.Home())
	switch {
	case !ok:
		return card.Card{}, engine.Refuse("Nothing to redo",
			"Nothing has been undone in this channel or thread since the last change.",
			"`/history` shows what has happened.")
	case c.Route.Target != 0 && store.EntryID(c.Route.Target) != entry.ID:
		return card.Card{}, engine.Refuse("That is not the latest undo",
			card.F("`/redo` would now bring back %s.", card.Quote(publicSummary(entry))))
	}
	effect := c.Tx.Effect(entry.ID)
	restored, err := c.Tx.Redo(entry, &c.Entry)
	switch {
	case errors.Is(err, store.ErrNotRedoable):
		return card.Card{}, engine.Refuse("An import cannot be redone", "Send the file again with `/campaign import`.")
	case errors.Is(err, store.ErrBuiltOn) || err == nil && !holds(c, effect):
		return card.Card{}, engine.Refuse("Something has changed since",
			card.F("I cannot bring back %s.", card.Quote(publicSummary(entry))),
			"A change in another channel or thread stands in its way. `/undo` there first, or make this one again.")
	case err != nil:
		return card.Card{}, err
	}
	c.Summarize("Redid: " + publicSummary(entry))
	shown := card.New(card.Neutral, "", "Redone", card.Plain(publicSummary(entry)))
	return withNextSteps(c, shown, entry, effect, restored), nil
}

func publicSummary(entry store.Entry) string {
	summary, _ := entry.Summary.Public()
	return cmp.Or(summary, "A change that was made in private")
}

// withNextSteps offers a fresh card for what was restored, and tells the DM in private what a secret change was.
func withNextSteps(
	c *engine.Call, shown card.Card, entry store.Entry, effect store.Effect, restored store.Restored,
) card.Card {
	if restored.Chase != 0 {
		shown.Offer(engine.Next("Show the chase", "chase status", restored.Chase))
	}
	if restored.Mount != 0 && restored.Mount == entry.Mount {
		shown.Offer(engine.Next("Show the mount", "mount show", restored.Mount))
	}
	for _, family := range c.Families() {
		if offers := family.Undo.Offers; offers != nil && entry.Summary.Shown {
			shown.Offer(offers(c, effect)...)
		}
	}
	if !entry.Summary.Shown && !entry.RollerOnly {
		shown.Aside = c.Aside(func() card.Card {
			return card.New(shown.Tone, "", shown.Title+" behind the screen", card.Plain(entry.Summary.Open(c)))
		})
	}
	return shown
}

// holds reports whether an undo or a redo has left the campaign as commands could have: with a DM,
// within its limits, and true to each family's rules.
func holds(c *engine.Call, effect store.Effect) bool {
	overfills := func(kind store.Record, most int) bool { return c.Tx.Overfills(effect, c.Entry.Campaign, kind, most) }
	dms := len(c.Tx.DMs(c.Entry.Campaign))
	return dms > 0 && dms <= values.DMsInCampaign && !overfills(new(store.Creature), values.CreaturesInCampaign) &&
		!overfills(new(store.Mount), values.MountsInCampaign) &&
		!overfills(new(store.Character), values.CharactersInCampaign) &&
		!slices.ContainsFunc(c.Families(), func(f engine.Family) bool {
			return f.Undo.Holds != nil && !f.Undo.Holds(c, effect)
		})
}
