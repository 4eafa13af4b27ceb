package store

import (
	"context"
	"maps"
	"slices"

	"spoor/rules/hunt"
)

// An upgrader applies upgradeSteps to rows that were stored in one format.
type upgrader struct {
	*Tx
	format int
	// settings holds the file's settings during an import, because they are not stored yet. Otherwise it is nil.
	settings *Campaign
}

// run applies a step to each row that needs it, among the IDs from first to last.
func (u upgrader) run(step upgradeStep, first, last int64) {
	if u.format >= step.olderThan {
		return
	}
	for _, id := range u.ids(step.table, "id BETWEEN ? AND ? AND ("+step.where+")", first, last) {
		step.apply(u, id)
		u.loaded = nil // The cache would otherwise keep every row that needed no change.
	}
}

// runOn applies every step to some rows.
func (u upgrader) runOn(rows rowSet) {
	for _, step := range upgradeSteps {
		for _, id := range slices.Sorted(maps.Keys(rows[step.table.name])) {
			u.run(step, id, id)
		}
	}
}

func (u upgrader) campaignByID(id CampaignID) Campaign {
	if u.settings != nil {
		return *u.settings
	}
	campaign, _ := one[Campaign](u.Tx, "id=?", id)
	return campaign
}

// recordStep turns a function that edits a record into a step that loads, edits and stores the row.
func recordStep[T any, P pointerTo[T]](edit func(upgrader, P)) func(upgrader, int64) {
	return func(u upgrader, id int64) {
		loaded, found := one[T, P](u.Tx, "id=?", id)
		if !found {
			return
		}
		edit(u, &loaded)
		values := image{}
		for _, c := range P(&loaded).columns() {
			values[c.name] = u.valueOf(c)
		}
		delete(values, "kind_kept") // clearDerived needs to know that a trail's stats were derived.
		u.putKeepingVersion(P(&loaded).table(), id, values)
	}
}

// trailStep is like recordStep, for a function that edits an unpacked trail.
func trailStep(edit func(upgrader, *Trail, *hunt.Trail)) func(upgrader, int64) {
	return recordStep(func(u upgrader, row *Trail) {
		t := row.unpack()
		edit(u, row, t)
		row.Pack(t)
	})
}

// putKeepingVersion sets columns of a row, if it exists. The row keeps its version and its stamp, so earlier changes
// can still be undone, and posted buttons still work.
func (tx *Tx) putKeepingVersion(t *table, id int64, values image) {
	before := tx.image(t, id)
	for name, value := range values {
		if value == before[name] {
			delete(values, name)
		}
	}
	if before != nil && len(values) > 0 {
		values["version"] = before["version"]
		tx.put(t, id, before, values)
	}
}

// finishMigration upgrades every row, if a migration has asked for that by leaving the table upgrade_pending.
// It drops that table in the same transaction, so after a kill the next start does the work again.
func (tx *Tx) finishMigration() error {
	if tx.number("SELECT count(*) FROM sqlite_schema WHERE name='upgrade_pending'") == 0 {
		return nil
	}
	u := upgrader{Tx: tx, format: tx.number("SELECT min(format) FROM upgrade_pending")}
	for _, step := range upgradeSteps {
		for _, id := range tx.ids(step.table, step.where) {
			u.run(step, id, id)
			tx.changes = nil // A migration cannot be undone.
		}
	}
	tx.exec("DROP TABLE upgrade_pending")
	return nil
}

// revertAndUpgrade reverts an entry. If an older format recorded it, the rows that come back are upgraded.
func (tx *Tx) revertAndUpgrade(e Effect) error {
	u := upgrader{Tx: tx, format: tx.number("SELECT old_format FROM journal WHERE id=?", e.entry)}
	if u.format == 0 {
		return tx.revert(e.entry, e.changes)
	}
	rows := tx.rowsAffectedBy(e.changes)
	for _, t := range tables {
		for _, id := range slices.Sorted(maps.Keys(rows[t.name])) {
			u.clearDerived(t, id)
		}
	}
	if err := tx.revert(e.entry, e.changes); err != nil {
		return err
	}
	u.runOn(rows)
	return nil
}

// rowsAffectedBy lists the rows that were changed one by one, and those whose upgrade depends on them.
func (tx *Tx) rowsAffectedBy(changes []change) rowSet {
	rows := rowSet{}
	for _, c := range changes {
		if !c.isOfOneRow() {
			continue
		}
		rows.add(c.Table, c.ID)
		switch c.Table {
		case attempts.name:
			rows.add(characters.name, c.Before.integer("character_id"))
		case trails.name:
			for _, id := range tx.ids(attempts, "trail_id=?", c.ID) {
				rows.add(attempts.name, id)
			}
		}
	}
	return rows
}

// upgradeImport upgrades the rows that an import has stored, a batch in each transaction.
func (db *DB) upgradeImport(ctx context.Context, im *Import) error {
	for _, step := range upgradeSteps {
		for _, run := range im.runs {
			for first := run.ID; run.Table == step.table.name && first <= run.Through; first += rowsPerUpgradeBatch {
				err := db.writeImport(ctx, im, func(tx *Tx) {
					u := upgrader{tx, im.source.Format, &im.source.Settings}
					u.run(step, first, min(first+rowsPerUpgradeBatch-1, run.Through))
				})
				if err != nil {
					return err
				}
			}
		}
	}
	return nil
}

// rowsPerUpgradeBatch is less than rowsPerBatch, because a step may read several other rows for each that it changes.
const rowsPerUpgradeBatch = rowsPerBatch / 4
