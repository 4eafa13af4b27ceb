package store

import (
	"errors"
	"slices"
)

// ErrNotRedoable means that the undo kept no copy of the rows that it removed, as when it undid an import.
var ErrNotRedoable = errors.New("an import that was undone cannot be redone")

// undosNotRedone selects a place's undos (u) that have not been redone. Each is joined to the change (c) that it undid.
const undosNotRedone = ` FROM journal AS u JOIN journal AS c ON c.id=u.undoes
	WHERE u.undoes IS NOT NULL AND NOT u.undone AND c.undoes IS NULL AND u.place_id=?1 `

// LatestUndone loads the change that was undone last in this place, for a redo. It finds nothing if another change has
// been made in this place since.
func (tx *Tx) LatestUndone(home Home) (Entry, bool) {
	since, _ := tx.LatestChange(home)
	// A link is recorded in the campaign that the channel joined. After an undo, that is no longer home's campaign.
	const ours = "c.campaign_id=?2 OR EXISTS (SELECT 1 FROM json_each(c.changes) WHERE value->>'table'=?3)"
	return one[Entry](tx, "id=(SELECT c.id"+undosNotRedone+"AND u.id>?4 AND ("+ours+") ORDER BY u.id DESC LIMIT 1)",
		home.Here, home.Campaign, channels.name, since.ID)
}

// undoOf returns the ID of the entry that undid a change in the given place, or 0 if there is none.
func (tx *Tx) undoOf(undone Entry, in ChannelID) EntryID {
	return EntryID(tx.number("SELECT u.id"+undosNotRedone+"AND c.id=?2 ORDER BY u.id DESC LIMIT 1", in, undone.ID))
}

// RedoBlocker finds the later entry that prevents a redo. The undone entry must come from LatestUndone.
func (tx *Tx) RedoBlocker(undone Entry, in ChannelID) (Entry, bool) {
	return tx.Blocker(tx.Effect(tx.undoOf(undone, in)))
}

// Redo makes a change from LatestUndone again, under a new stamp. The change is then
// undoable once more, and its undo is marked undone. Redo fills in the redo entry, except
// for its summary. The caller must Record that entry.
//
// It returns ErrNotRedoable, or ErrBuiltOn if a change elsewhere stands in the way.
func (tx *Tx) Redo(undone Entry, redo *Entry) (Restored, error) {
	undo := tx.undoOf(undone, redo.Here)
	changes := tx.changesOf(undo)
	switch {
	case undo == 0:
		return Restored{}, ErrBuiltOn
	case slices.ContainsFunc(changes, change.isIrreversible):
		return Restored{}, ErrNotRedoable
	}
	for _, c := range changes {
		if c.Move == nil {
			continue
		}
		// A campaign that is merged again takes along its newer history too.
		if !tx.CanMerge(c.Move.To) {
			return Restored{}, ErrBuiltOn
		}
		c.Move.Rows = tx.ids(tableNamed(c.Table), "campaign_id=?", c.Move.To)
	}
	redo.Campaign, redo.Subject, redo.Undoes, redo.Undoable = undone.Campaign, undone.Subject, undo, false
	redo.Concern(undone.User.ID)
	return tx.Revert(Effect{undo, changes})
}
