package store

import (
	"database/sql"
	"database/sql/driver"
	"maps"
	"slices"
	"strings"
)

// An image is some or all of a row, by column name. Nil is no row.
type image map[string]driver.Value

// A change is what undo needs to know of one write.
type change struct {
	Table   table `json:"table"`
	ID      int64 `json:"id"`
	Through int64 `json:"through,omitempty"` // the last of a run of inserted rows
	Before  image `json:"before,omitempty"`  // the columns that changed; nil for an insert
	After   Stamp `json:"after,omitempty"`   // the version that it left; 0 for a delete
	Move    *move `json:"move,omitempty"`
}

// A move takes rows from one campaign to another.
type move struct {
	Rows []int64    `json:"rows"`
	From CampaignID `json:"from"`
	To   CampaignID `json:"to"`
}

func (tx *Tx) move(t table, m move) {
	tx.exec("UPDATE "+string(t)+" SET campaign_id=? WHERE id IN (SELECT value FROM json_each(?))", m.To, asJSON(&m.Rows))
	tx.changes = append(tx.changes, change{Table: t, Move: &m})
}

// save inserts or updates a record. Saving always counts as a change, but the
// stamp is new only if a column differs.
func save[ID ~int64](tx *Tx, row *Row[ID], r record) {
	after := image{"version": int64(tx.stamp), "stamp": int64(tx.stamp)}
	var before image
	if row.ID != 0 {
		before = tx.image(r.table(), int64(row.ID))
	}
	differs := before == nil
	for _, c := range r.columns() {
		if value := tx.valueOf(c); before == nil || value != before[c.name] {
			after[c.name], differs = value, true
		}
	}
	if differs {
		row.Stamp = tx.stamp
	} else {
		delete(after, "stamp")
	}
	row.ID = ID(tx.put(r.table(), int64(row.ID), before, after))
}

// saveForGood saves a record that neither undo nor a lost reply takes back.
func saveForGood[ID ~int64](tx *Tx, row *Row[ID], r record) {
	kept := tx.changes
	save(tx, row, r)
	tx.changes = kept
}

// remove deletes the rows that a WHERE clause selects, one by one.
func (tx *Tx) remove(t table, where string, args ...any) {
	for _, id := range tx.ids(t, where, args...) {
		tx.put(t, id, tx.image(t, id), nil)
	}
}

func (tx *Tx) ids(t table, where string, args ...any) (ids []int64) {
	tx.each("SELECT id FROM "+string(t)+" WHERE "+where, args, func(rows *sql.Rows) error {
		ids = append(ids, 0)
		return rows.Scan(&ids[len(ids)-1])
	})
	return ids
}

// put is the one place where a game row is written, and so where its before-image
// is taken. It sets only the columns in after, which spares the indexes of the rest.
func (tx *Tx) put(t table, id int64, before, after image) int64 {
	names := slices.Sorted(maps.Keys(after))
	args := make([]any, 0, len(names)+1)
	for _, name := range names {
		args = append(args, after[name])
	}
	args = append(args, orNull(&id))
	switch {
	case after == nil:
		tx.exec("DELETE FROM "+string(t)+" WHERE id=?", args...)
	case before == nil:
		id = tx.exec(insertion(t, append(names, "id"), 1), args...)
	default:
		tx.exec("UPDATE "+string(t)+" SET "+strings.Join(names, "=?,")+"=? WHERE id=?", args...)
		maps.DeleteFunc(before, func(name string, _ driver.Value) bool { return !slices.Contains(names, name) })
	}
	version, _ := after["version"].(int64)
	tx.changes = append(tx.changes, change{Table: t, ID: id, Before: before, After: Stamp(version)})
	return id
}

// image reads a whole row but its ID.
func (tx *Tx) image(t table, id int64) (row image) {
	tx.each("SELECT * FROM "+string(t)+" WHERE id=?", []any{id}, func(rows *sql.Rows) error {
		names, err := rows.Columns()
		if err != nil {
			return err
		}
		values, fields := make([]any, len(names)), make([]any, len(names))
		for i := range values {
			fields[i] = &values[i]
		}
		err = rows.Scan(fields...)
		row = make(image, len(names))
		for i, name := range names[1:] {
			row[name] = values[i+1]
		}
		return err
	})
	return row
}

// insertAll inserts many rows quickly, as one change. Every row gets the extra columns too.
func insertAll[T any, P pointerTo[T]](tx *Tx, records []T, extra ...column) {
	if len(records) == 0 {
		return
	}
	var current T
	t, columns := P(&current).table(), append(P(&current).columns(), extra...)
	var names []string
	for _, c := range columns {
		names = append(names, c.name)
	}
	var last int64
	var args []any
	for batch := range slices.Chunk(records, 16) {
		args = args[:0]
		for _, current = range batch {
			for _, c := range columns {
				args = append(args, tx.valueOf(c))
			}
		}
		last = tx.exec(insertion(t, names, len(batch)), args...)
	}
	tx.changes = append(tx.changes, change{Table: t, ID: last - int64(len(records)) + 1, Through: last})
}

func insertion(t table, names []string, rows int) string {
	row := ",(" + strings.Repeat(",?", len(names))[1:] + ")"
	return "INSERT INTO " + string(t) + "(" + strings.Join(names, ",") + ")VALUES" + strings.Repeat(row, rows)[1:]
}
