package store

import (
	"database/sql"
	"encoding/json"
	"errors"
	"slices"
)

// ErrBuiltOn means that a later change depends on the one to be taken back.
// The transaction must not be committed after it.
var ErrBuiltOn = errors.New("a later change has built on it")

// LatestChange loads the entry that an undo here would take back.
func (tx *Tx) LatestChange(home Home) (Entry, bool) {
	return one[Entry](tx, "undoable AND place_id=? AND campaign_id=? ORDER BY id DESC LIMIT 1", home.Here, home.Campaign)
}

// Restored names what an undo has left in an earlier state.
type Restored struct {
	Chase ChaseID
	Mount MountID
}

// Undo puts back every row that the entry changed, under a new stamp, and marks the entry undone.
func (tx *Tx) Undo(id EntryID) (Restored, error) {
	changes := tx.changesOf(id)
	var restored Restored
	for _, c := range changes {
		if c.Before == nil {
			continue
		}
		c.Before["stamp"] = int64(tx.stamp)
		if c.Table == chases {
			restored.Chase = ChaseID(c.ID)
		}
		if c.Table == mounts {
			restored.Mount = MountID(c.ID)
		}
	}
	tx.exec("UPDATE journal SET undone=1, undoable=0 WHERE id=?", id)
	return restored, tx.revert(id, changes)
}

// laterUndoNeeds reports whether a later entry could never be undone without the change:
// it would bring back a row that refers to this new character, or has this freed name.
func (tx *Tx) laterUndoNeeds(id EntryID, c change) bool {
	const later = `SELECT count(*) FROM journal, json_each(changes) AS c
		WHERE campaign_id=(SELECT campaign_id FROM journal WHERE id=?1) AND journal.id>?1 AND undoable AND `
	if key, freed := c.Before["name_key"]; freed {
		return tx.number(later+"c.value->>'table'=?2 AND c.value->>'$.before.name_key'=?3", id, c.Table, key) > 0
	}
	return c.Table == characters && c.Before == nil &&
		tx.number(later+"?2 IN (c.value->>'$.before.rider_id', c.value->>'$.before.character_id')", id, c.ID) > 0
}

// TakeBack makes it as if the interaction had never come: its rows have their old
// stamps again, and its entries leave the journal.
func (tx *Tx) TakeBack(id InteractionID) error {
	for _, entry := range all[Entry](tx, byInteraction+" ORDER BY id DESC", id) {
		changes := tx.changesOf(entry.ID)
		// Whatever came after a change of DMs may have needed it.
		if slices.ContainsFunc(changes, func(c change) bool { return c.Table == dms }) &&
			tx.number("SELECT count(*) FROM journal WHERE campaign_id=? AND id>?", entry.Campaign, entry.ID) > 0 {
			return ErrBuiltOn
		}
		if err := tx.revert(entry.ID, changes); err != nil {
			return err
		}
		tx.exec("UPDATE journal SET undone=0, undoable=1 WHERE id=?", entry.Undoes)
		tx.exec("DELETE FROM journal WHERE id=?", entry.ID)
	}
	return nil
}

// MarkUndelivered notes that the interaction stands although its reply may never have been seen.
func (tx *Tx) MarkUndelivered(id InteractionID) {
	tx.exec("UPDATE journal SET undelivered=1 WHERE "+byInteraction, id)
}

func (tx *Tx) changesOf(id EntryID) (changes []change) {
	tx.each("SELECT coalesce(changes, '[]') FROM journal WHERE id=?", []any{id}, func(rows *sql.Rows) error {
		return rows.Scan(asJSON(&changes))
	})
	return changes
}

// revert finds that a change was built on in three ways: a later undo needs it, its
// row has another version by now, or a foreign key or a unique name stands in the way.
func (tx *Tx) revert(id EntryID, changes []change) error {
	if slices.ContainsFunc(changes, func(c change) bool { return tx.laterUndoNeeds(id, c) }) {
		return ErrBuiltOn
	}
	for _, c := range slices.Backward(changes) {
		switch {
		case c.Table == irreversible.Table:
			return ErrBuiltOn
		case c.Move != nil:
			tx.move(c.Table, move{Rows: c.Move.Rows, From: c.Move.To, To: c.Move.From})
		case c.Through != 0:
			tx.exec("DELETE FROM "+string(c.Table)+" WHERE id BETWEEN ? AND ?", c.ID, c.Through)
			tx.changes = append(tx.changes, irreversible)
		default:
			current := tx.image(c.Table, c.ID)
			if version, _ := current["version"].(int64); Stamp(version) != c.After && tx.err == nil {
				return ErrBuiltOn
			}
			tx.put(c.Table, c.ID, current, c.Before)
		}
		if breaksConstraint(tx.err) {
			tx.err = nil
			return ErrBuiltOn
		}
	}
	return nil
}

// irreversible stands for a run of rows that was deleted without before-images.
var irreversible = change{Table: "irreversible"}

// UnmarshalJSON keeps integers whole: as floats, a STRICT column could refuse them.
func (row *image) UnmarshalJSON(text []byte) error {
	var raw map[string]json.RawMessage
	if err := json.Unmarshal(text, &raw); err != nil {
		return err
	}
	*row = make(image, len(raw))
	for name, value := range raw {
		var err error
		switch value[0] {
		case 'n':
			(*row)[name] = nil
		case '"':
			var text string
			err = json.Unmarshal(value, &text)
			(*row)[name] = text
		default:
			(*row)[name], err = json.Number(value).Int64()
		}
		if err != nil {
			return err
		}
	}
	return nil
}
