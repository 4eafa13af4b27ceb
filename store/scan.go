package store

import (
	"database/sql"
	"errors"
	"iter"
	"strings"
)

// A Record is a pointer to one of this package's nouns, such as a *Mount.
type Record interface{ record }

// errStopped ends a query early. It is no fault.
var errStopped = errors.New("stopped")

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
		var nested error // of a query in the loop's body
		tx.each(query, []any{parent}, func(rows *sql.Rows) error {
			if err := rows.Scan(fields...); err != nil {
				return err
			}
			if !yield(id) {
				nested = tx.err
				return errStopped
			}
			return tx.err
		})
		if errors.Is(tx.err, errStopped) {
			tx.err = nested
		}
	}
}
