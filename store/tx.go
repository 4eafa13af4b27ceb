package store

import (
	"context"
	"database/sql"
	"errors"
)

// A Tx is one transaction. It is valid only inside the function that it was given to.
type Tx struct {
	conn    *conn
	err     error
	stamp   Stamp       // for each row that this transaction writes
	changes []change    // made since the last Record
	loaded  []loadedRow // those that no statement can have changed since
	erased  bool

	spent      int  // rows of long work so far
	leftChores bool // for the background, once this is committed
}

// call runs fn. If a query failed, that is the error, whatever fn made of it.
func (tx *Tx) call(fn func() error) (err error) {
	defer func() {
		if tx.err != nil {
			_ = recover() // a panic after a failed query comes of its zero values
			err = explain(tx.err)
		}
	}()
	return fn()
}

// Try runs fn, and takes back its writes if it returns an error. What the transaction
// did before stays. A failed query is not taken back: it still fails the whole transaction.
func (tx *Tx) Try(fn func() error) error {
	changes, erased := tx.changes, tx.erased
	tx.exec("SAVEPOINT attempt")
	if tx.err != nil {
		return tx.err
	}
	err := fn()
	if err != nil {
		tx.exec("ROLLBACK TO attempt")
		tx.changes, tx.erased = changes, erased
	}
	tx.exec("RELEASE attempt")
	if tx.err != nil {
		return tx.err
	}
	return err
}

// exec returns the ID of the last row inserted.
func (tx *Tx) exec(statement string, args ...any) (id int64) {
	if tx.err != nil {
		return 0
	}
	tx.loaded = nil
	result, err := tx.conn.exec(statement, args...)
	if err != nil {
		tx.err = err
		return 0
	}
	id, tx.err = result.LastInsertId()
	return id
}

// errStopped is no fault: it tells each that the rest of the rows are not wanted.
var errStopped = errors.New("stopped")

// each calls scan for every row of a query.
func (tx *Tx) each(query string, args []any, scan func(*sql.Rows) error) {
	if tx.err != nil {
		return
	}
	rows, err := tx.conn.QueryContext(context.Background(), query, args...)
	if err != nil {
		tx.err = err
		return
	}
	defer rows.Close() //nolint:errcheck // Err reports the same
	for tx.err == nil && rows.Next() {
		tx.err = scan(rows)
	}
	if tx.err == nil || errors.Is(tx.err, errStopped) {
		tx.err = rows.Err()
	}
}

// number runs a query for one integer.
func (tx *Tx) number(query string, args ...any) (n int) {
	tx.each(query, args, func(rows *sql.Rows) error { return rows.Scan(&n) })
	return n
}
