package store

import (
	"cmp"
	"context"
)

// A Tx is one transaction. It is valid only inside the function that it was given to.
type Tx struct {
	conn *conn
	err  error
	// stamp is given to each row that this transaction writes.
	stamp Stamp
	// changes lists the writes since the last Record.
	changes []change
	// loaded caches rows that have been read, until a statement may have changed them.
	loaded []loadedRow
	// erased is true if a job has finished, so the write-ahead log must be emptied after the commit.
	erased bool

	// rowsHandled counts the rows that jobs have handled in this transaction.
	rowsHandled int
	// hasUnfinishedJobs is true if unfinished jobs must run in the background after the commit.
	hasUnfinishedJobs bool
}

// call runs fn, and returns ErrLate if ctx has ended by then. If a query failed, call returns the query's error
// instead of fn's result.
func (tx *Tx) call(ctx context.Context, fn func(*Tx) error) (err error) {
	defer func() {
		if tx.err != nil {
			_ = recover() // A failed query returns zero values, which may have made fn panic.
			err = explain(tx.err)
		}
	}()
	if err = fn(tx); err == nil && ctx.Err() != nil {
		return ErrLate
	}
	return err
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
	return cmp.Or(tx.err, err)
}

// exec runs a statement, and returns the ID of the last row inserted.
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

// fail records err, unless the transaction has an error already. A nil err has no effect.
func (tx *Tx) fail(err error) { tx.err = cmp.Or(tx.err, err) }

// each is for a range loop over a query. It fills the pointers in into with each row in turn,
// and stops when the transaction fails, even by a query in the loop's body.
func (tx *Tx) each(query string, args []any, into ...any) func(yield func() bool) {
	return func(yield func() bool) {
		if tx.err != nil {
			return
		}
		rows, err := tx.conn.QueryContext(context.Background(), query, args...)
		if err != nil {
			tx.err = err
			return
		}
		defer rows.Close() //nolint:errcheck // rows.Err reports the same error
		for tx.err == nil && rows.Next() {
			if tx.err = rows.Scan(into...); tx.err != nil || !yield() {
				return
			}
		}
		tx.fail(rows.Err())
	}
}

// first fills the pointers in into with a query's first row, and reports whether it has one.
func (tx *Tx) first(query string, args []any, into ...any) bool {
	for range tx.each(query, args, into...) {
		return true
	}
	return false
}

// number runs a query for one integer.
func (tx *Tx) number(query string, args ...any) (n int) {
	tx.first(query, args, &n)
	return n
}
