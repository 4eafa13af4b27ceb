package history

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/mounts"
	"spoor/rules/names"
	"spoor/store"
)

// A view is how one thing stands, as anyone may see it. It has no fields if the thing does not exist.
type view struct {
	name   string
	fields []card.Field
}

// The most things that an undo's card lists, and the most characters for each.
const thingsTold, lengthTold = 6, 200

// headline leaves out the animals of a group, since the differences list them.
func headline(entry store.Entry) string {
	if entry.Group() != nil {
		return mounts.Headline(publicSummary(entry))
	}
	return publicSummary(entry)
}

// look returns the state of the mounts and chases that an entry changed, in the same order each time.
func look(c *engine.Context, entry store.Entry, effect store.Effect) (views []view) {
	if !entry.Summary.Shown {
		return nil
	}
	mountIDs, chaseIDs := effect.Edited()
	views = make([]view, len(mountIDs)+len(chaseIDs))
	for i, id := range mountIDs[:min(len(mountIDs), thingsTold)] {
		if m, ok := c.Tx.Mount(c.Campaign.ID, id); ok {
			views[i] = view{m.Name, mounts.Fields(c, m)}
		}
	}
	for i, id := range chaseIDs {
		if ch, ok := c.Tx.Chase(c.Home(), id); ok {
			views[len(mountIDs)+i] = view{ch.Name, chases.Fields(ch)}
		}
	}
	return views
}

// differences gives a line of before → after for each thing that two looks found to differ.
func differences(before, after []view) (lines []card.Text) {
	for i, now := range after[:min(len(after), thingsTold)] {
		if before[i].fields == nil || now.fields == nil {
			continue
		}
		if changes := card.Changes(before[i].fields, now.fields); changes != "" {
			lines = append(lines, card.F("**%s**: %s", now.name, names.Clip(changes, lengthTold)))
		}
	}
	return append(lines, card.If(len(after) > thingsTold, card.F("And %d more, likewise.", len(after)-thingsTold)))
}
