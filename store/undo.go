package store

import (
	"errors"
	"fmt"
	"slices"
)

// ErrBuiltOn means that a later change depends on the one to be taken back.
// The transaction must not be committed after it.
var ErrBuiltOn = errors.New("a later change has built on it")

// ErrTooOld means that too many entries follow a change for Spoor to check whether any depends on it. It wraps
// ErrBuiltOn.
var ErrTooOld = fmt.Errorf("%w, or may have", ErrBuiltOn)

// LatestChange loads the entry that an undo here would take back.
func (tx *Tx) LatestChange(home Home) (Entry, bool) {
	return one[Entry](tx, "undoable AND place_id=? AND campaign_id=? ORDER BY id DESC LIMIT 1",
		home.Here, home.Campaign)
}

// RolledSince reports whether anyone has rolled in the change's place since the change. It ignores undone rolls, and
// other users' private rolls.
func (tx *Tx) RolledSince(change Entry, reader UserID) bool {
	return tx.exists(journal, `campaign_id=? AND id>? AND place_id=? AND rolled AND NOT undone
		AND (NOT roller_only OR user_id=?)`, change.Campaign, change.ID, change.Here, reader)
}

// Restored names a chase and a mount that an undo or a redo changed. Each is 0 if there was none.
type Restored struct {
	Chase ChaseID
	Mount MountID
}

// Revert puts back every row that an entry changed, under a new stamp, and marks the entry undone.
func (tx *Tx) Revert(e Effect) (restored Restored, err error) {
	for _, c := range e.changes {
		if c.Before == nil {
			continue
		}
		c.Before["stamp"] = int64(tx.stamp)
		switch c.Table {
		case chases.name:
			restored.Chase = ChaseID(c.ID)
		case mounts.name:
			restored.Mount = MountID(c.ID)
		}
	}
	tx.markUndone(e.entry, true)
	return restored, tx.revertAndUpgrade(e)
}

// markUndone sets whether an entry is undone. If the entry is itself an undo, the change that it reverted gets the
// opposite mark.
func (tx *Tx) markUndone(id EntryID, undone bool) {
	tx.exec("UPDATE journal SET undone=?1, undoable=(NOT ?1 AND undoes IS NULL) WHERE id=?2", undone, id)
	if undid := tx.number("SELECT coalesce(undoes, 0) FROM journal WHERE id=?", id); undid != 0 {
		tx.markUndone(EntryID(undid), !undone)
	}
}

// TakeBack removes every trace of an interaction. Its rows get their old values and stamps, and its journal entries
// are deleted. It returns ErrBuiltOn if the campaign has a later entry.
func (tx *Tx) TakeBack(id InteractionID) error {
	for _, entry := range all[Entry](tx, byInteraction+" ORDER BY id DESC", id) {
		if tx.jobs(entry.Campaign) != nil || tx.exists(journal, "campaign_id=? AND id>?", entry.Campaign, entry.ID) {
			return ErrBuiltOn
		}
		if err := tx.revert(entry.ID, tx.changesOf(entry.ID)); err != nil {
			return err
		}
		if entry.Undoes != 0 {
			tx.markUndone(entry.Undoes, false)
		}
		tx.exec("DELETE FROM journal WHERE id=?", entry.ID)
	}
	return nil
}

// MarkUndelivered records that an interaction's changes were kept, although its reply may not have arrived.
func (tx *Tx) MarkUndelivered(id InteractionID) {
	tx.exec("UPDATE journal SET undelivered=1 WHERE "+byInteraction, id)
}

// revert writes the before-images back. It returns ErrBuiltOn if a later undo needs one of the
// changes, if a row has another version by now, or if a foreign key or a unique name stands in the way.
func (tx *Tx) revert(id EntryID, changes []change) error {
	if slices.ContainsFunc(changes, change.isIrreversible) {
		return ErrBuiltOn
	}
	if err := tx.checkLaterUndos(id, changes); err != nil {
		return err
	}
	var imported []change
	for _, c := range slices.Backward(changes) {
		switch t := tableNamed(c.Table); {
		case c.isImported():
			imported = slices.Insert(imported, 0, c)
		case c.Move != nil:
			tx.move(t, move{Rows: c.Move.Rows, From: c.Move.To, To: c.Move.From})
		case c.Through != 0:
			tx.exec("DELETE FROM "+t.name+" WHERE id BETWEEN ? AND ?", c.ID, c.Through)
			tx.changes = append(tx.changes, irreversible)
		default:
			current := tx.image(t, c.ID)
			if current == nil && (t.role == log || t.maxRestoredRows > 0) && !c.isDelete() {
				continue // the row has gone for good, and the game does not depend on it
			}
			if Stamp(current.integer("version")) != c.After && tx.err == nil {
				return ErrBuiltOn
			}
			tx.put(t, c.ID, current, c.Before)
		}
		if breaksConstraint(tx.err) {
			tx.err = nil
			return ErrBuiltOn
		}
	}
	if imported != nil {
		return tx.undoImport(id, imported)
	}
	return nil
}
