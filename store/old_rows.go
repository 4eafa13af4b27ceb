package store

// This file keeps undo right for rows and entries that an older format of the database stored.

// onlyUpgrades reports whether the new values of a row merely fill in what an older format did not store.
// No user can see that difference, so saving it would make an empty step of undo.
func (tx *Tx) onlyUpgrades(t *table, id int64, before, after image) bool {
	var loaded record
	switch {
	case t == mounts && before["move"] == nil:
		m, _ := one[Mount](tx, "id=?", id)
		loaded = &m
	case t == hunts && (before.integer("kind_kept") == 0 || before.text("path") == "null" ||
		before.text("hunter") != "" && before.text("hunter_passed") == "null"):
		h, _ := firstOf(tx.loadHunts("id=?", id))
		loaded = &h
	case t == attempts && before.integer("roll") != 0 && before.text("edition") == "":
		a, _ := one[Attempt](tx, "id=?", id)
		a.Held = a.Held || after.integer("held") == 1
		tx.fail(column{"edition", &a.Edition}.set(after.text("edition")))
		loaded = &a
	default:
		return false
	}
	for _, c := range loaded.columns() {
		if value, differs := after[c.name]; differs && value != tx.valueOf(c) {
			return false
		}
	}
	return true
}

// upgradeReverted follows the undo of an entry from before there was a party. The upgrade to format 3 left out
// of the party each character who was neither active nor on a trail, and the undo may have changed both.
func (tx *Tx) upgradeReverted(e Effect) {
	if !tx.exists(journal, "id=? AND old_format=2", e.entry) {
		return
	}
	for _, c := range e.changes {
		id := c.ID
		if c.Table == attempts.name {
			id = c.Before.integer("character_id")
		} else if c.Table != characters.name || !c.isOfOneRow() {
			continue
		}
		ch, found := tx.Character(CharacterID(id))
		if apart := !ch.Active && tx.TrailsTried(ch.ID) == 0; found && apart != ch.Apart {
			// The row keeps its version, so that earlier changes to it can still be undone.
			row := tx.image(characters, id)
			tx.put(characters, id, row, image{"apart": tx.valueOf(column{"apart", &apart}), "version": row["version"]})
		}
	}
}
