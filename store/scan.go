package store

import (
	"database/sql"
	"iter"
	"strings"
)

// A Record is a pointer to one of this package's nouns, such as a *Mount.
type Record interface{ record }

// Scan streams the rows of r's kind that belong to a parent, oldest first: a campaign's
// mounts, say, or a chase's rounds. It fills r with each in turn, and yields its ID.
func (tx *Tx) Scan(r Record, parent int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		var id int64
		names, fields := []string{"id"}, []any{&id}
		for _, c := range r.columns() {
			names, fields = append(names, c.name), append(fields, c.field)
		}
		t := r.table()
		query := "SELECT " + strings.Join(names, ",") + " FROM " + t.name + " WHERE " + t.parent.column + "=? ORDER BY id"
		tx.each(query, []any{parent}, func(rows *sql.Rows) error {
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			if !yield(id) && tx.err == nil {
				return errStopped
			}
			return tx.err // of a query in the loop's body
		})
	}
}
