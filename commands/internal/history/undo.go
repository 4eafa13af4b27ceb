package history

import (
	"cmp"
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// Undo declares /undo. Its button names an entry, which may have been made in another channel or thread.
var Undo = engine.Standalone(&engine.Command{
	Path: "undo", Summary: "Take back the latest change made here; again goes further back",
	Access: engine.DM, Run: undo,
})

func undo(c *engine.Context) (card.Card, error) {
	entry, err := changeToUndo(c)
	if err != nil {
		return card.Card{}, err
	}
	entry = entry.SeenFrom(c.Place)
	effect := c.Tx.Effect(entry.ID)
	before := snapshotChanged(c, entry, effect)
	restored, err := revert(c, effect)
	switch {
	case errors.Is(err, store.ErrTooOld):
		return card.Card{}, engine.Refuse("That is too far back", card.F("I cannot take back %s.", quoteForDM(c, entry)),
			"Thousands of things have happened in this campaign since. Correct this one by hand.")
	case errors.Is(err, store.ErrBuiltOn):
		return card.Card{}, refuseBlockedUndo(c, entry, effect)
	case err != nil:
		return card.Card{}, err
	}
	c.Entry.Subject, c.Entry.Undoes, c.Entry.Undoable = entry.Subject, entry.ID, false
	c.Entry.Concern(entry.User.ID)
	c.Summarize("Undid: " + publicSummary(entry))
	shown := undoneCard(c, entry, effect, differences(before, snapshotChanged(c, entry, effect)))
	return withNextSteps(c, shown, entry, effect, restored), nil
}

// changeToUndo returns the entry that the pressed button names, or else the latest change in this channel. If dice
// were rolled after that change, the DM may have meant the roll, so it returns a refusal that asks for confirmation.
func changeToUndo(c *engine.Context) (store.Entry, error) {
	latest, found := c.Tx.LatestChange(c.Home())
	if c.Route.Target != 0 {
		named, _ := c.Tx.Entry(c.Campaign.ID, store.EntryID(c.Route.Target))
		if !named.Undoable || named.Here == c.Place.Here() && named.ID != latest.ID {
			return named, engine.Refuse("That card is out of date",
				"That change has been undone already, or a newer one has been made here. Type `/undo` again.")
		}
		return named, nil
	}
	switch {
	case !found:
		return latest, engine.Refuse("Nothing to undo",
			"Nothing more has been changed in this channel or thread. A plain roll changes nothing.",
			"`/history` shows what has happened.")
	case c.Pressed: // The card with this button may be old, so the DM is shown which change it would take back.
		question := card.New(card.Muted, "", "Undo this change?", changeLine(c, latest))
		return latest, engine.RefuseWith(question.With(undoButton(latest)))
	case c.Tx.RolledSince(latest, c.User.ID):
		question := card.New(card.Muted, "", "Undo this earlier change?", changeLine(c, latest),
			"The latest roll here changed nothing, so there is nothing of it to undo. If it was a slip, just roll again.")
		return latest, engine.RefuseWith(question.With(undoButton(latest)))
	}
	return latest, nil
}

func undoButton(entry store.Entry) card.Button { return card.ButtonFor("Undo", "undo", entry.ID) }

// revert takes a change back. If it returns an error, it has written nothing.
func revert(c *engine.Context, effect store.Effect) (restored store.Restored, err error) {
	err = c.Tx.Try(func() error {
		if restored, err = c.Tx.Revert(effect); err != nil {
			return err
		}
		return checkOutcome(c, c.Campaign.ID, effect)
	})
	return restored, err
}

func undoneCard(c *engine.Context, entry store.Entry, effect store.Effect, changeLines []card.Text) card.Card {
	shown := card.New(card.Muted, "", "Undone", card.F("~~%s~~", headline(entry)))
	shown.Add(changeLines...)
	shown.Add(card.If(entry.Rolled && entry.Summary.Shown, "The dice stay in `/history`, marked."),
		card.If(!effect.Redoable(), "To have it back, import the file again."),
		card.Either(entry.Here == c.Place.Here(), "`/undo` again goes further back.",
			"That was made in another channel or thread. `/undo` now goes on with the changes made here."))
	if effect.Redoable() {
		shown.Offer(card.ButtonFor("Redo", "redo", entry.ID))
	}
	return shown
}

func publicSummary(entry store.Entry) string {
	summary, _ := entry.Summary.Public()
	return cmp.Or(summary, "A change that was made in private")
}

// withNextSteps adds buttons that show the restored chase, mount or trail. If the change was secret, it also adds a
// private message that describes the change to the DM.
func withNextSteps(
	c *engine.Context, shown card.Card, entry store.Entry, effect store.Effect, restored store.Restored,
) card.Card {
	isHere := entry.Here == c.Place.Here() // chases and trails can be shown only in their own place
	if restored.Chase != 0 && isHere {
		shown.Offer(card.PrimaryFor("Show the chase", "chase status", restored.Chase))
	}
	if restored.Mount != 0 && restored.Mount == entry.Mount && entry.VisibleAt(c.Place) {
		shown.Offer(card.PrimaryFor("Show the mount", "mount show", restored.Mount))
	}
	for _, group := range c.Groups() {
		if offers := group.Undo.Offers; offers != nil && entry.Summary.Shown && isHere {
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
