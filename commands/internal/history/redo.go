package history

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// Redo declares /redo.
var Redo = engine.Standalone(&engine.Command{
	Path: "redo", Summary: "Take back the latest /undo here, if nothing has changed since",
	Access: engine.DM, Run: redo,
})

func redo(c *engine.Context) (card.Card, error) {
	entry, ok := c.Tx.LatestUndone(c.Home())
	switch {
	case !ok:
		return card.Card{}, engine.Refuse("Nothing to redo",
			"Nothing has been undone in this channel or thread since the last change.",
			"`/history` shows what has happened.")
	case c.Route.Target != 0 && store.EntryID(c.Route.Target) != entry.ID:
		return card.Card{}, engine.Refuse("That is not the latest undo",
			card.F("`/redo` would now bring back %s.", quoteForDM(c, entry)))
	}
	entry = entry.SeenFrom(c.Place)
	effect := c.Tx.Effect(entry.ID)
	restored, err := reapply(c, entry, effect)
	switch {
	case errors.Is(err, store.ErrNotRedoable):
		return card.Card{}, engine.Refuse("An import cannot be redone", "Send the file again with `/campaign import`.")
	case errors.Is(err, store.ErrBuiltOn):
		return card.Card{}, refuseBlockedRedo(c, entry)
	case err != nil:
		return card.Card{}, err
	}
	c.Summarize("Redid: " + publicSummary(entry))
	shown := card.New(card.Neutral, "", "Redone", card.Plain(publicSummary(entry)))
	return withNextSteps(c, shown, entry, effect, restored), nil
}

// reapply makes an undone change again. If it returns an error, it has written nothing.
func reapply(c *engine.Context, entry store.Entry, effect store.Effect) (restored store.Restored, err error) {
	// Only a link is journalled in another campaign than the one in which it was typed.
	if entry.Campaign != c.Campaign.ID && len(c.DMs()) > 1 {
		return restored, engine.Refuse("This channel has another DM",
			"A link would take it from them. They must first step down here, with `/campaign dm remove:true`.")
	}
	err = c.Tx.Try(func() error {
		if restored, err = c.Tx.Redo(entry, &c.Entry); err != nil {
			return err
		}
		return checkOutcome(c, entry.Campaign, effect)
	})
	return restored, err
}
