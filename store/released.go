package store

// Redoable is Effect.Redoable.
func (tx *Tx) Redoable(id EntryID) bool { return tx.Effect(id).Redoable() }

// Edited is Effect.Edited.
func (tx *Tx) Edited(id EntryID) ([]MountID, []ChaseID) { return tx.Effect(id).Edited() }
