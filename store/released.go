package store

import "context"

// WriteFor is Write. The server makes no difference.
func (db *DB) WriteFor(ctx context.Context, _ ServerID, fn func(*Tx) error) error {
	return db.Write(ctx, fn)
}

// Redoable is Effect.Redoable.
func (tx *Tx) Redoable(id EntryID) bool { return tx.Effect(id).Redoable() }

// Edited is Effect.Edited.
func (tx *Tx) Edited(id EntryID) ([]MountID, []ChaseID) { return tx.Effect(id).Edited() }

// Undo is Revert of the entry's Effect.
func (tx *Tx) Undo(id EntryID) (Restored, error) { return tx.Revert(tx.Effect(id)) }
