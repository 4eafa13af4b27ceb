package history

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/mounts"
	"spoor/rules/names"
	"spoor/store"
)

// A snapshot holds the public fields of one mount or chase. It has no fields if the mount or chase does not exist.
type snapshot struct {
	name   string
	fields []card.Field
}

// An undo's card lists at most this many changed mounts and chases, with at most this many characters for each.
const maxDifferences, maxDifferenceLength = 6, 200

// headline returns an entry's public summary. For a roll by several mounts it omits the animals, which the card lists
// separately.
func headline(entry store.Entry) string {
	if entry.Group() != nil {
		return mounts.Headline(publicSummary(entry))
	}
	return publicSummary(entry)
}

// snapshotChanged returns the state of the mounts and chases that an entry changed, in the same order each time.
func snapshotChanged(c *engine.Context, entry store.Entry, effect store.Effect) (views []snapshot) {
	if !entry.Summary.Shown {
		return nil
	}
	mountIDs, chaseIDs := effect.Edited()
	views = make([]snapshot, len(mountIDs)+len(chaseIDs))
	for i, id := range mountIDs[:min(len(mountIDs), maxDifferences)] {
		if m, ok := c.Tx.Mount(c.Campaign.ID, id); ok {
			views[i] = snapshot{m.Name, mounts.Fields(c, m)}
		}
	}
	for i, id := range chaseIDs {
		if ch, ok := c.Tx.Chase(c.Home(), id); ok {
			views[len(mountIDs)+i] = snapshot{ch.Name, chases.Fields(ch)}
		}
	}
	return views
}

// differences compares two lists of snapshots, and returns a "before → after" line for each mount or chase that
// changed.
func differences(before, after []snapshot) (lines []card.Text) {
	for i, now := range after[:min(len(after), maxDifferences)] {
		if before[i].fields == nil || now.fields == nil {
			continue
		}
		if changes := card.Changes(before[i].fields, now.fields); changes != "" {
			lines = append(lines, card.F("**%s**: %s", now.name, names.Clip(changes, maxDifferenceLength)))
		}
	}
	return append(lines, card.If(len(after) > maxDifferences, card.F("And %d more, likewise.", len(after)-maxDifferences)))
}
