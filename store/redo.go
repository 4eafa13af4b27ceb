package store

import (
	"errors"
	"slices"
)

// ErrNotRedoable means that the undo kept no copy of what it removed. That is so of an import.
var ErrNotRedoable = errors.New("an import that was undone cannot be redone")

// standingUndos joins a place's undos (u) that have not been redone to the changes (c) that they took back.
const standingUndos = ` FROM journal AS u JOIN journal AS c ON c.id=u.undoes
	WHERE u.undoes IS NOT NULL AND NOT u.undone AND c.undoes IS NULL AND u.place_id=?1 `

// LatestUndone loads the change that a redo here would make again: the one that was
// undone last, unless another change has been made in this place since.
func (tx *Tx) LatestUndone(home Home) (Entry, bool) {
	since, _ := tx.LatestChange(home)
	// A link is journalled in the campaign that was joined, so once it is undone it is not in home's.
	const ours = "c.campaign_id=?2 OR EXISTS (SELECT 1 FROM json_each(c.changes) WHERE value->>'table'=?3)"
	return one[Entry](tx, "id=(SELECT c.id"+standingUndos+"AND u.id>?4 AND ("+ours+") ORDER BY u.id DESC LIMIT 1)",
		home.Here, home.Campaign, channels.name, since.ID)
}

// undoOf finds the undo, made in a place, that took a change back. It is 0 if there is none.
func (tx *Tx) undoOf(undone Entry, in ChannelID) EntryID {
	return EntryID(tx.number("SELECT u.id"+standingUndos+"AND c.id=?2 ORDER BY u.id DESC LIMIT 1", in, undone.ID))
}

// RedoBlocker is Blocker for a redo, in a place, of a change from LatestUndone.
func (tx *Tx) RedoBlocker(undone Entry, in ChannelID) (Entry, bool) {
	return tx.Blocker(tx.Effect(tx.undoOf(undone, in)))
}

// Redo makes a change from LatestUndone again, under a new stamp. The change is then
// undoable once more, and its undo is marked undone. Redo fills in the entry that
// will tell of it, all but the summary, for the caller to Record.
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
