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
	"sync/atomic"
	"time"
)

// ErrLate means that the context ended before the work could be committed. Nothing was changed.
var ErrLate = errors.New("no turn at the database in time")

// A DB is an open database. Requests share one writing connection in turn. Reads use a pool of other connections, and
// never wait for a write.
type DB struct {
	path             string
	options          Options
	writers, readers *sql.DB
	writeError       atomic.Pointer[error]
	jobsWaiting      chan struct{}
	stopJobs         context.CancelFunc

	// writeLock guards the fields below it.
	writeLock            queueLock
	writer               *conn
	group                *commitGroup // nil between transactions
	lastCommitDuration   time.Duration
	lockedByOtherProgram bool
	logNeedsEmptying     bool
	tidyTimer            *time.Timer
	closed               bool
}

// Read runs fn on a consistent snapshot of what is on disk. A write in it is an error.
func (db *DB) Read(ctx context.Context, fn func(*Tx) error) error {
	reader, err := db.readers.Conn(ctx)
	if ctx.Err() != nil && err != nil {
		return ErrLate
	} else if err != nil {
		return explain(err)
	}
	defer reader.Close() //nolint:errcheck // this only returns the connection to the pool
	tx := &Tx{conn: &conn{Conn: reader}}
	defer tx.conn.exec("ROLLBACK") //nolint:errcheck // a read has no writes to lose
	tx.exec("BEGIN")
	return tx.call(ctx, fn)
}

// Close waits for the writes in progress, and closes the file.
func (db *DB) Close() (err error) {
	db.stopJobs()
	db.withWriteLock(func() {
		db.closed = true
		db.tidyTimer.Stop()
		err = errors.Join(db.readers.Close(), db.writer.Close(), db.writers.Close())
	})
	return err
}
