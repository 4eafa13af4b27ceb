package store

import (
	"database/sql"
	"database/sql/driver"
	"encoding/json"
	"iter"
	"reflect"
	"slices"
	"strings"
)

// A column pairs a column's name with a pointer to the record's field. Reading and writing both use the same columns.
type column struct {
	name  string
	field any
}

func namesOf(columns []column) []string {
	names := make([]string, len(columns))
	for i, c := range columns {
		names[i] = c.name
	}
	return names
}

// A record is a Go value that stands for a row.
type record interface {
	table() *table
	columns() []column
	identity() []column
}

// A Row is the identity of a record. Its ID is zero until the record is saved.
type Row[ID ~int64] struct {
	ID    ID
	Stamp Stamp
}

func (r *Row[ID]) identity() []column { return []column{{"id", &r.ID}, {"stamp", &r.Stamp}} }

// pointerTo lets a generic function fill a T through the methods of *T.
type pointerTo[T any] interface {
	*T
	record
}

// all loads the records that a WHERE clause selects.
func all[T any, P pointerTo[T]](tx *Tx, where string, args ...any) (found []T) {
	var current T
	t, columns := P(&current).table(), append(P(&current).identity(), P(&current).columns()...)
	_, whole := t.record.(P)
	remember := whole && t != journal && tx.stamp != 0
	if remember {
		columns = append(columns, column{"version", new(Stamp)})
	}
	for values := range tx.load(t, columns, where, args...) {
		found = append(found, current)
		if remember {
			tx.loaded = append(tx.loaded, loadedRow{t, slices.Clone(values)})
		}
	}
	return found
}

// A Record is a pointer to one of this package's row types, such as a *Mount.
type Record interface{ record }

// Scan streams the rows of r's kind that belong to a parent, oldest first: a campaign's
// mounts, say, or a chase's rounds. It fills r with each in turn, and yields its ID.
func (tx *Tx) Scan(r Record, parent int64) iter.Seq[int64] {
	return func(yield func(int64) bool) {
		var id int64
		t, columns := r.table(), append(r.columns(), column{"id", &id})
		for range tx.load(t, columns, t.parent.column+"=? ORDER BY id", parent) {
			if !yield(id) {
				return
			}
		}
	}
}

// load fills the columns with each selected row in turn. It yields SQLite's own values, in a slice that it reuses.
func (tx *Tx) load(t *table, columns []column, where string, args ...any) iter.Seq[[]any] {
	return func(yield func([]any) bool) {
		values := make([]any, len(columns))
		for range tx.each(selectSQL(t, namesOf(columns), where), args, pointersTo(values)...) {
			for i, c := range columns {
				if err := c.set(values[i]); err != nil {
					tx.fail(err)
				}
			}
			if tx.err != nil || !yield(values) {
				return
			}
		}
	}
}

func selectSQL(t *table, names []string, where string) string {
	return "SELECT " + strings.Join(names, ",") + " FROM " + t.name + " WHERE " + where
}

func pointersTo(values []any) []any {
	pointers := make([]any, len(values))
	for i := range values {
		pointers[i] = &values[i]
	}
	return pointers
}

// A loadedRow is a whole row as the writer has read it, so that saving it need not read it again.
type loadedRow struct {
	table  *table
	values []any // The values are in the order of table.columns.
}

// set stores a value from SQLite in the field. It avoids database/sql's conversion, which is slow for named integer
// types because it formats and parses them.
func (c column) set(value any) error {
	if scanner, ok := c.field.(sql.Scanner); ok {
		return scanner.Scan(value)
	}
	field := reflect.ValueOf(c.field).Elem()
	switch value := value.(type) {
	case string:
		field.SetString(value)
	case int64:
		if field.Kind() == reflect.Bool {
			field.SetBool(value != 0)
		} else {
			field.SetInt(value)
		}
	default:
		field.Set(reflect.ValueOf(value).Convert(field.Type()))
	}
	return nil
}

// one loads the first record that a WHERE clause selects.
func one[T any, P pointerTo[T]](tx *Tx, where string, args ...any) (first T, ok bool) {
	found := all[T, P](tx, where, args...)
	if len(found) == 0 {
		return first, false
	}
	return found[0], true
}

// oldestFirst reverses, in place, the rows of a query that was sorted newest first.
func oldestFirst[T any](newestFirst []T) []T {
	slices.Reverse(newestFirst)
	return newestFirst
}

func (tx *Tx) ids(t *table, where string, args ...any) (ids []int64) {
	var id int64
	for range tx.each("SELECT id FROM "+t.name+" WHERE "+where, args, &id) {
		ids = append(ids, id)
	}
	return ids
}

func (tx *Tx) count(t *table, where string, args ...any) int {
	return tx.number("SELECT count(*) FROM "+t.name+" WHERE "+where, args...)
}

func (tx *Tx) exists(t *table, where string, args ...any) bool {
	return tx.number("SELECT EXISTS (SELECT 1 FROM "+t.name+" WHERE "+where+")", args...) == 1
}

// inList completes a condition on a column. Its parameter is a list of IDs, given with asJSON.
func inList(parameter string) string { return " IN (SELECT value FROM json_each(" + parameter + "))" }

func (tx *Tx) valuesOf(columns []column) []any {
	values := make([]any, len(columns), len(columns)+1)
	for i, c := range columns {
		values[i] = tx.valueOf(c)
	}
	return values
}

// valueOf gives a column's value as SQLite returns it.
func (tx *Tx) valueOf(c column) driver.Value {
	if valuer, ok := c.field.(driver.Valuer); ok {
		value, err := valuer.Value()
		tx.fail(err)
		return value
	}
	switch field := reflect.ValueOf(c.field).Elem(); {
	case field.CanInt():
		return field.Int()
	case field.CanFloat():
		return field.Float()
	case field.Kind() != reflect.Bool:
		return field.String()
	case field.Bool():
		return int64(1)
	}
	return int64(0)
}

// optional stores a zero ID as NULL, which foreign keys and partial indexes ignore.
type optional[ID ~int64] struct{ id *ID }

func orNull[ID ~int64](id *ID) optional[ID] { return optional[ID]{id} }

func (o optional[ID]) Scan(value any) error {
	id, _ := value.(int64)
	*o.id = ID(id)
	return nil
}

func (o optional[ID]) Value() (driver.Value, error) {
	return sql.NullInt64{Int64: int64(*o.id), Valid: *o.id != 0}.Value()
}

// jsonColumn stores a value as JSON text.
type jsonColumn[T any] struct{ value *T }

func asJSON[T any](value *T) jsonColumn[T] { return jsonColumn[T]{value} }

func (d jsonColumn[T]) Scan(value any) error {
	var fresh T // the last row's map or slice must not be shared
	text, _ := value.(string)
	err := json.Unmarshal([]byte(text), &fresh)
	*d.value = fresh
	return err
}

func (d jsonColumn[T]) Value() (driver.Value, error) {
	text, err := json.Marshal(d.value)
	return string(text), err
}
