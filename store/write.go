package store

import (
	"database/sql/driver"
	"maps"
	"slices"
	"strings"
)

// save inserts or updates a record. It writes nothing if the record is unchanged. So a request that changes nothing
// leaves nothing to undo, and makes no button stale.
func save[ID ~int64](tx *Tx, row *Row[ID], r record) {
	var before image
	if row.ID != 0 {
		before = tx.image(r.table(), int64(row.ID))
	}
	after := image{}
	for _, c := range r.columns() {
		if value := tx.valueOf(c); before == nil || value != before[c.name] {
			after[c.name] = value
		}
	}
	if len(after) == 0 {
		return
	}
	row.Stamp, after["version"], after["stamp"] = tx.stamp, int64(tx.stamp), int64(tx.stamp)
	row.ID = ID(tx.put(r.table(), int64(row.ID), before, after))
}

func saveWithoutUndo[ID ~int64](tx *Tx, row *Row[ID], r record) {
	kept := tx.changes
	save(tx, row, r)
	tx.changes = kept
}

// insertAll inserts rows as one change, which cannot be redone. Every row gets the extra columns too.
func insertAll[T any, P pointerTo[T]](tx *Tx, records []T, extra ...column) {
	var last int64
	for i := range records {
		columns := append(P(&records[i]).columns(), extra...)
		last = tx.exec(insertSQL(P(&records[i]).table(), namesOf(columns), 1), tx.valuesOf(columns)...)
	}
	if len(records) > 0 {
		run := change{Table: P(&records[0]).table().name, ID: last - int64(len(records)) + 1, Through: last}
		tx.changes = append(tx.changes, run)
	}
}

// remove deletes the rows that a WHERE clause selects. Rows that refer to them are removed or cleared first, as their
// tables describe. If those are too many, a background job deletes them, and then the selected row.
func (tx *Tx) remove(t *table, where string, args ...any) {
	for _, id := range tx.ids(t, where, args...) {
		var left []selection
		for _, r := range t.referrers {
			switch r.onRemove {
			case removeRow:
				left = append(left, tx.removeReferring(r.from, r.column, id)...)
			case clearColumn:
				for _, other := range tx.ids(r.from, r.column+"=?", id) {
					cleared := image{r.column: nil, "version": int64(tx.stamp), "stamp": int64(tx.stamp)}
					tx.put(r.from, other, tx.image(r.from, other), cleared)
				}
			case keepID:
			}
		}
		if left == nil {
			tx.put(t, id, tx.image(t, id), nil)
			continue
		}
		tx.changes = append(tx.changes, change{Table: t.name, ID: id, Before: tx.image(t, id)})
		tx.removeLater(append(left, selection{t.name, "id", id, id}))
	}
}

// removeReferring removes the rows that have an ID in a column. If there are more than maxRestoredRows, it leaves the
// older ones, and returns a selection of them for a background job to delete.
func (tx *Tx) removeReferring(t *table, column string, id int64) (left []selection) {
	var through int64
	if t.maxRestoredRows > 0 {
		for _, through = range tx.ids(t, column+"=? ORDER BY id DESC LIMIT 1 OFFSET ?+0", id, t.maxRestoredRows) {
			left = []selection{{t.name, column, id, through}}
		}
	}
	tx.remove(t, column+"=? AND id>?", id, through)
	return left
}

func (tx *Tx) removeLater(left []selection) {
	if left != nil {
		t := tableNamed(left[0].Table)
		campaign := tx.number("SELECT "+t.ofCampaign("id")+" FROM "+t.name+" WHERE id=?", left[0].Through)
		tx.addJob(CampaignID(campaign), backgroundJob{Remove: left})
	}
}

// deleteRows deletes rows by ID. It keeps no before-image, and ignores any rows that refer to them.
func (tx *Tx) deleteRows(t *table, ids []int64) {
	if len(ids) > 0 {
		tx.exec("DELETE FROM "+t.name+" WHERE id"+inList("?"), asJSON(&ids))
	}
}

func (tx *Tx) move(t *table, m move) {
	tx.exec("UPDATE "+t.name+" SET campaign_id=? WHERE id"+inList("?"), m.To, asJSON(&m.Rows))
	tx.changes = append(tx.changes, change{Table: t.name, Move: &m})
}

// put is the one place where a game row is written, and so where its before-image
// is taken. It sets only the columns in after, which spares the indexes of the rest.
func (tx *Tx) put(t *table, id int64, before, after image) int64 {
	names := slices.Sorted(maps.Keys(after))
	args := make([]any, 0, len(names)+1)
	for _, name := range names {
		args = append(args, after[name])
	}
	args = append(args, orNull(&id))
	// This statement changes only one row, so the other cached rows stay valid.
	others := slices.DeleteFunc(tx.loaded, isRow(t, id))
	switch {
	case after == nil:
		tx.exec("DELETE FROM "+t.name+" WHERE id=?", args...)
	case before == nil:
		id = tx.exec(insertSQL(t, append(names, "id"), 1), args...)
	default:
		tx.exec(updateSQL(t, names), args...)
		maps.DeleteFunc(before, func(name string, _ driver.Value) bool { return !slices.Contains(names, name) })
	}
	tx.loaded = others
	version := Stamp(after.integer("version"))
	tx.changes = append(tx.changes, change{Table: t.name, ID: id, Before: before, After: version})
	return id
}

// image reads every column of a row except its ID. It returns nil if there is no such row. It cannot read the journal,
// whose rows have no version.
func (tx *Tx) image(t *table, id int64) image {
	if at := slices.IndexFunc(tx.loaded, isRow(t, id)); at >= 0 {
		return imageOf(t, tx.loaded[at].values)
	}
	values := make([]any, len(t.columns))
	if !tx.first(selectSQL(t, t.columns, "id=?"), []any{id}, pointersTo(values)...) {
		return nil
	}
	return imageOf(t, values)
}

func imageOf(t *table, values []any) image {
	row := make(image, len(values))
	for i, name := range t.columns[1:] {
		row[name] = values[i+1]
	}
	return row
}

func isRow(t *table, id int64) func(loadedRow) bool {
	return func(row loadedRow) bool { return row.table == t && row.values[0] == id }
}

func insertSQL(t *table, names []string, rows int) string {
	row := ",(" + strings.Repeat(",?", len(names))[1:] + ")"
	return "INSERT INTO " + t.name + "(" + strings.Join(names, ",") + ")VALUES" + strings.Repeat(row, rows)[1:]
}

// updateSQL builds an UPDATE statement for the named columns. Its last parameter is the row's ID.
func updateSQL(t *table, names []string) string {
	return "UPDATE " + t.name + " SET " + strings.Join(names, "=?,") + "=? WHERE id=?"
}
