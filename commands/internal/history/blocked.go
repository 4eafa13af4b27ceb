package history

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// maxBlockerChain is the most steps that firstToUndo takes along a chain of changes that block each other's undo.
const maxBlockerChain = 10

// refuseBlockedUndo returns a refusal that names the later change that blocks an undo, with a button to undo that
// change.
func refuseBlockedUndo(c *engine.Context, entry store.Entry, effect store.Effect) error {
	refusal := card.New(card.Muted, "", "A later change depends on that",
		card.F("I cannot take back %s.", quoteForDM(c, entry)))
	blocker, found := c.Tx.Blocker(effect)
	if !found {
		refusal.Add("That later change has been erased, or cannot be undone.",
			"Correct this one by hand.")
		return engine.RefuseWith(refusal)
	}
	blocker = firstToUndo(c, blocker)
	refusal.Add(card.F("This later change in <#%s> is in the way:", blocker.Here), changeLine(c, blocker),
		"Undo takes that one back from here. Then type `/undo` again.")
	return engine.RefuseWith(refusal.With(undoButton(blocker)))
}

// firstToUndo follows a chain of blocking changes, and returns the first change that can be undone now. If there is
// none, it returns the last change that it reached.
func firstToUndo(c *engine.Context, blocker store.Entry) store.Entry {
	for range maxBlockerChain {
		effect := c.Tx.Effect(blocker.ID)
		if canRevert(c, effect) {
			break
		}
		next, found := c.Tx.Blocker(effect)
		if !found {
			break
		}
		blocker = next
	}
	return blocker
}

var errOnlyTrying = errors.New("the undo was only being tried")

// canRevert reports whether a change can be undone. It tries the undo, and rolls it back.
func canRevert(c *engine.Context, effect store.Effect) bool {
	return errors.Is(c.Tx.Try(func() error {
		if _, err := revert(c, effect); err != nil {
			return err
		}
		return errOnlyTrying
	}), errOnlyTrying)
}

// refuseBlockedRedo returns a refusal that names the change that blocks a redo. It has no Undo button, because after
// that undo, /redo would restore the blocking change instead.
func refuseBlockedRedo(c *engine.Context, entry store.Entry) error {
	refusal := card.New(card.Muted, "", "Something has changed since",
		card.F("I cannot bring back %s.", quoteForDM(c, entry)))
	// The other campaign's changes are not for this one's DM to read.
	if blocker, found := c.Tx.RedoBlocker(entry, c.Place.Here()); found && blocker.Campaign == c.Campaign.ID {
		refusal.Add(card.F("This change in <#%s> is in the way:", blocker.Here), changeLine(c, blocker),
			"Type `/undo` there first, or make this one again.")
	} else {
		refusal.Add("Make the change again by hand.")
	}
	return engine.RefuseWith(refusal)
}

// changeLine returns a line that says who made a change and what it was. Only a DM may see the line.
func changeLine(c *engine.Context, entry store.Entry) card.Text {
	return card.F("**%s**: %s", entry.User.Name, summaryForDM(c, entry))
}

func quoteForDM(c *engine.Context, entry store.Entry) card.Text {
	return card.Quote(summaryForDM(c, entry))
}

// summaryForDM returns an entry's summary, including secrets. For a private roll it returns only the public summary.
func summaryForDM(c *engine.Context, entry store.Entry) string {
	if entry.RollerOnly {
		return publicSummary(entry)
	}
	return entry.Summary.Open(c)
}
