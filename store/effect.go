package store

import "slices"

// An Effect is what one entry changed.
type Effect struct {
	entry   EntryID
	changes []change
}

// Effect loads what an entry changed.
func (tx *Tx) Effect(id EntryID) Effect { return Effect{id, tx.changesOf(id)} }

// Redoable reports whether the entry could be redone after an undo. A bulk insert, such as an import, cannot be.
func (e Effect) Redoable() bool {
	return !slices.ContainsFunc(e.changes, func(c change) bool { return c.Through != 0 })
}

// Edited lists the mounts and chases that the entry changed, but neither added nor removed.
func (e Effect) Edited() ([]MountID, []ChaseID) {
	isEdit := func(c change) bool { return !c.isInsert() && !c.isDelete() }
	return changedIDs[MountID](e, mounts, isEdit), changedIDs[ChaseID](e, chases, isEdit)
}

// Overfills reports whether the entry added or removed a record of that kind, and the campaign now has too many.
func (tx *Tx) Overfills(e Effect, campaign CampaignID, kind Record, most int) bool {
	comesOrGoes := func(c change) bool { return c.isInsert() || c.isDelete() }
	return changedIDs[int64](e, kind.table(), comesOrGoes) != nil && tx.exceeds(kind.table(), campaign, most)
}

// changedIDs lists the IDs of the table's rows whose change passes a test. It leaves out imported rows.
func changedIDs[ID ~int64](e Effect, t *table, test func(change) bool) (ids []ID) {
	for _, c := range e.changes {
		if c.Table == t.name && c.isOfOneRow() && test(c) {
			ids = append(ids, ID(c.ID))
		}
	}
	return ids
}

// setsAny returns a test for whether a change replaced the value of any of the columns. A delete replaces them all.
func setsAny(columns ...string) func(change) bool {
	return func(c change) bool {
		return slices.ContainsFunc(columns, func(name string) bool {
			_, replaced := c.Before[name]
			return replaced
		})
	}
}
