// Package store keeps campaigns in SQLite, with a journal of every change.
//
// It knows no wording, rights or game rules. A Tx remembers its first error, and
// after that does nothing and returns zero values. Read and Write report the error,
// so callers need not check each step.
package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"math/rand/v2"
	"sync/atomic"
)

// ErrLate means that the context ended before the work could be committed. Nothing was changed.
var ErrLate = errors.New("no turn at the database in time")

// A DB has one writer, which callers get in the order that they ask, and a pool of
// readers that never wait for it.
type DB struct {
	writers, readers *sql.DB
	writer           chan *conn // holds the connection while nobody does
	closed           chan struct{}
	writeFault       atomic.Pointer[error]
}

// A Tx is one transaction. It is valid only inside the function that it was given to.
type Tx struct {
	conn    *conn
	err     error
	stamp   Stamp    // for each row that this transaction writes
	changes []change // made since the last Record
	erased  bool
}

// Read runs fn on a consistent snapshot. A write in it is an error.
func (db *DB) Read(ctx context.Context, fn func(*Tx) error) error {
	reader, err := db.readers.Conn(ctx)
	if ctx.Err() != nil && err != nil {
		return ErrLate
	} else if err != nil {
		return explain(err)
	}
	defer reader.Close() //nolint:errcheck // only returns it to the pool
	return (&Tx{conn: &conn{Conn: reader}}).run(ctx, "BEGIN", fn)
}

// Write runs fn, and commits to disk unless fn fails or panics, or ctx ends first.
func (db *DB) Write(ctx context.Context, fn func(*Tx) error) error {
	var tx Tx
	select {
	case tx.conn = <-db.writer:
		defer func() { db.writer <- tx.conn }()
	case <-ctx.Done():
		return ErrLate
	case <-db.closed:
		return sql.ErrConnDone
	}
	tx.stamp = 1 + rand.N[Stamp](1<<47-1) // the most that SQLite keeps in six bytes
	err := tx.run(ctx, "BEGIN IMMEDIATE", fn)
	var cause fileError
	if errors.As(err, &cause) {
		db.writeFault.Store(&err)
	} else if err == nil {
		db.writeFault.Store(nil)
	}
	if err == nil && tx.erased {
		db.scrub(tx.conn)
	}
	return err
}

func (tx *Tx) run(ctx context.Context, begin string, fn func(*Tx) error) (err error) {
	if ctx.Err() != nil {
		return ErrLate
	}
	committed := false
	defer func() {
		if !committed {
			_, _ = tx.conn.exec("ROLLBACK") // fails only if SQLite has rolled back already
		}
		if tx.err != nil {
			_ = recover() // a panic after a failed query comes of its zero values
			err = explain(tx.err)
		}
	}()
	if tx.exec(begin); tx.err != nil {
		return tx.err
	}
	if err := fn(tx); err != nil {
		return err
	}
	if ctx.Err() != nil {
		return ErrLate
	}
	tx.exec("COMMIT")
	committed = tx.err == nil
	return nil
}

// exec returns the ID of the last row inserted.
func (tx *Tx) exec(statement string, args ...any) (id int64) {
	if tx.err != nil {
		return 0
	}
	var result sql.Result
	if result, tx.err = tx.conn.exec(statement, args...); tx.err == nil {
		id, tx.err = result.LastInsertId()
	}
	return id
}

// each calls scan for every row of a query.
func (tx *Tx) each(query string, args []any, scan func(*sql.Rows) error) {
	if tx.err != nil {
		return
	}
	var rows *sql.Rows
	if rows, tx.err = tx.conn.QueryContext(context.Background(), query, args...); tx.err != nil {
		return
	}
	defer rows.Close() //nolint:errcheck // Err reports the same
	for tx.err == nil && rows.Next() {
		tx.err = scan(rows)
	}
	if tx.err == nil {
		tx.err = rows.Err()
	}
}

// number runs a query for one integer.
func (tx *Tx) number(query string, args ...any) (n int) {
	tx.each(query, args, func(rows *sql.Rows) error { return rows.Scan(&n) })
	return n
}

// Check reports whether the database can be read, and took the latest write.
func (db *DB) Check(ctx context.Context) error {
	if fault := db.writeFault.Load(); fault != nil {
		// Try again, so that health returns without waiting for a player.
		if err := db.Write(ctx, (*Tx).proveWritable); err != nil {
			return fmt.Errorf("writing: %w", *fault)
		}
	}
	return db.Read(ctx, func(tx *Tx) error {
		tx.number("SELECT coalesce(max(id), 0) FROM journal")
		return nil
	})
}

// Close waits for the write in progress, and closes the file.
func (db *DB) Close() error {
	writer := <-db.writer
	close(db.closed)
	return errors.Join(db.readers.Close(), writer.Close(), db.writers.Close())
}
