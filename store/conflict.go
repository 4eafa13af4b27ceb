package store

import (
	"encoding/json"
	"maps"
	"slices"

	"spoor/rules/names"
)

// A uniqueKey is something that only one row of a campaign may have at a time, such as a mount's name.
type uniqueKey struct {
	table string
	// place is set only for a trail, whose name is unique within one channel or thread.
	place ChannelID
	value string
}

// keyOf gives a whole row's unique key. The key's value is empty if the row has none.
func keyOf(t *table, row image) uniqueKey {
	switch {
	case t == trails && row.integer("of_party") == 1:
		return uniqueKey{table: t.name, value: "the party's tracks"}
	case t == trails && row.integer("ended") == 1:
		return uniqueKey{}
	case t == trails:
		return uniqueKey{t.name, ChannelID(row.text("place_id")), names.Key(row.text("name"))}
	case t == dms:
		return uniqueKey{table: t.name, value: row.text("user_id")}
	}
	return uniqueKey{table: t.name, value: row.text(t.unique)}
}

// keyRestored gives the unique key that reverting a change would give back to its row, if any.
func (tx *Tx) keyRestored(t *table, c change) uniqueKey {
	if t == trails && !c.isDelete() && setsAny("name", "place_id", "ended")(c) {
		row := image{}
		maps.Copy(row, tx.image(t, c.ID))
		maps.Copy(row, c.Before)
		return keyOf(t, row)
	}
	return keyOf(t, c.Before)
}

// A footprint is what reverting an entry would do, as far as that matters to other entries.
type footprint struct {
	// written has the rows that the revert would write.
	written rowSet
	// removed has the rows that the revert would delete, from tables that others refer to.
	removed rowSet
	// needed has the rows that the restored rows would refer to.
	needed rowSet
	// keys has the unique keys that the restored rows would take.
	keys map[uniqueKey]bool
	// refilled has the tables in which the revert would restore a deleted row.
	refilled map[string]bool
	// imported has the ranges of imported rows that the revert would delete.
	imported []change
}

func (tx *Tx) footprintOf(changes []change) footprint {
	f := footprint{rowSet{}, rowSet{}, rowSet{}, map[uniqueKey]bool{}, map[string]bool{}, nil}
	for _, c := range changes {
		if c.isImported() {
			f.imported = append(f.imported, c)
		}
		if !c.isOfOneRow() {
			continue
		}
		t := tableNamed(c.Table)
		f.written.add(t.name, c.ID)
		f.refilled[t.name] = f.refilled[t.name] || c.isDelete()
		if c.isInsert() && len(t.referrers) > 0 {
			f.removed.add(t.name, c.ID)
		}
		if key := tx.keyRestored(t, c); key.value != "" {
			f.keys[key] = true
		}
		for _, r := range t.references {
			f.needed.add(r.to.name, c.Before.integer(r.column))
		}
	}
	return f
}

func (f footprint) removes(t *table, id int64) bool {
	return f.removed.has(t, id) || slices.ContainsFunc(f.imported, func(run change) bool {
		return run.Table == t.name && run.ID <= id && id <= run.Through
	})
}

func (f footprint) removesReferenceOf(t *table, row image) bool {
	return slices.ContainsFunc(t.references, func(r reference) bool { return f.removes(r.to, row.integer(r.column)) })
}

// preventsLaterUndo reports whether a later change could never be undone after the revert. That is so if its own row
// would be gone, if its undo would refer to a row that is gone, or if its undo needs a unique key that is taken.
func (tx *Tx) preventsLaterUndo(f footprint, t *table, later change) bool {
	return f.removes(t, later.ID) || f.removesReferenceOf(t, later.Before) || f.keys[tx.keyRestored(t, later)]
}

// blocksRevert reports whether a later change has left its row in a state that makes the revert fail.
func (tx *Tx) blocksRevert(f footprint, t *table, later change) bool {
	if f.written.has(t, later.ID) || later.isDelete() && f.needed.has(t, later.ID) {
		return true
	}
	row := tx.image(t, later.ID)
	if later.isInsert() {
		return f.keys[keyOf(t, row)] || f.removesReferenceOf(t, row)
	}
	setsReference := func(r reference) bool { return setsAny(r.column)(later) && f.removes(r.to, row.integer(r.column)) }
	return tx.keyRestored(t, later).value != "" && f.keys[keyOf(t, row)] ||
		slices.ContainsFunc(t.references, setsReference)
}

// checkLaterUndos returns ErrBuiltOn if reverting the changes would make a later entry impossible to undo. This
// ensures that a campaign's newest change can always be undone, and that two places never block each other.
func (tx *Tx) checkLaterUndos(id EntryID, changes []change) error {
	f := tx.footprintOf(changes)
	if len(f.removed) == 0 && len(f.keys) == 0 && len(f.imported) == 0 {
		return nil
	}
	stranded, err := tx.newestEntryAfter(id, func(t *table, c change) bool { return tx.preventsLaterUndo(f, t, c) })
	if err == nil && stranded != 0 {
		return ErrBuiltOn
	}
	return err
}

// Blocker finds the later entry that must be undone before this one can be. Call it only after an undo has failed and
// been rolled back. If no later entry depends on this one's rows, Blocker assumes that the undo would pass a limit,
// such as the number of mounts. It then returns the newest entry that added a row of that kind.
func (tx *Tx) Blocker(e Effect) (Entry, bool) {
	f := tx.footprintOf(e.changes)
	id, _ := tx.newestEntryAfter(e.entry, func(t *table, c change) bool {
		return tx.preventsLaterUndo(f, t, c) || tx.blocksRevert(f, t, c)
	})
	if id == 0 {
		id, _ = tx.newestEntryAfter(e.entry, func(t *table, c change) bool { return c.isInsert() && f.refilled[t.name] })
	}
	return one[Entry](tx, "id=?", id)
}

// An undo reads at most maxLaterBytes of later entries, which is about 3,000 changes or 10,000 plain rolls.
const maxLaterBytes, entryOverheadBytes = 1 << 20, 100

// newestEntryAfter searches the campaign's undoable entries after id. It returns the newest one with a change that
// passes the test, or 0 if there is none. It returns ErrTooOld if there are too many entries to read.
func (tx *Tx) newestEntryAfter(id EntryID, test func(*table, change) bool) (found EntryID, _ error) {
	const later = `SELECT id, iif(undoable AND changes NOT NULL, changes, '[]') FROM journal
		WHERE campaign_id=(SELECT campaign_id FROM journal WHERE id=?1) AND id>?1 ORDER BY id`
	var entry EntryID
	var text []byte
	read := 0
	for range tx.each(later, []any{id}, &entry, &text) {
		if read += len(text) + entryOverheadBytes; read > maxLaterBytes {
			return found, ErrTooOld
		}
		var changes []change
		tx.fail(json.Unmarshal(text, &changes))
		if slices.ContainsFunc(changes, func(c change) bool { return c.isOfOneRow() && test(tableNamed(c.Table), c) }) {
			found = entry
		}
	}
	return found, nil
}
