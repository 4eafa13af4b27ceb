package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"
)

// A group takes in requests for as long as the last commit took, within these bounds.
// So a slow disk gets large groups, and a quick one keeps nobody waiting.
const (
	shortestGroup = 10 * time.Millisecond
	longestGroup  = 100 * time.Millisecond
)

// A group is the requests that share one SQLite transaction, and so one sync of the disk.
// Each runs on its own goroutine when its turn comes, and the last one commits for all.
type group struct {
	closesAt time.Time
	erased   bool
	leftJobs bool
	ended    chan struct{}
	err      error // why nothing of the group was kept; set before ended is closed
}

// Write runs fn, and commits to disk unless fn fails or panics, or ctx ends first.
//
// fn may see the work of requests just before it that is not on disk yet. Write returns
// only once it is, even if fn failed. If that work is lost, the error says why, in place of fn's.
func (db *DB) Write(ctx context.Context, fn func(*Tx) error) (err error) {
	if !db.turns.take(ctx) {
		return ErrLate
	}
	var joined *group
	defer func() {
		db.endTurn()
		if joined != nil {
			<-joined.ended
			err = cmp.Or(joined.err, err)
		}
	}()
	if db.closed {
		return sql.ErrConnDone
	}
	if ctx.Err() != nil {
		return ErrLate
	}
	// The first request needs no savepoint, since the transaction holds nothing else.
	first := db.group == nil
	if first {
		if err := db.beginGroup(); err != nil {
			return err
		}
	}
	joined = db.group
	return db.runInGroup(ctx, first, fn)
}

func (db *DB) runInGroup(ctx context.Context, first bool, fn func(*Tx) error) error {
	tx := &Tx{conn: db.writer, stamp: 1 + rand.N[Stamp](1<<47-1)} // the most that SQLite keeps in six bytes
	kept := false
	defer func() {
		switch {
		case kept:
			db.group.erased = db.group.erased || tx.erased
			db.group.leftJobs = db.group.leftJobs || tx.leftJobs
		case first:
			db.abandonGroup(explain(tx.err))
		default:
			db.dropFromGroup(tx)
		}
	}()
	if !first {
		tx.exec("SAVEPOINT request")
	}
	err := tx.call(ctx, fn)
	if err == nil && !first {
		tx.exec("RELEASE request")
		err = explain(tx.err)
	}
	kept = err == nil
	return err
}

// dropFromGroup drops the writes of one failed request from its group.
func (db *DB) dropFromGroup(tx *Tx) {
	_, err := db.writer.exec("ROLLBACK TO request")
	if err == nil {
		_, err = db.writer.exec("RELEASE request")
	}
	if err != nil { // after some errors, a full disk among them, SQLite rolls the whole transaction back
		db.abandonGroup(explain(cmp.Or(tx.err, err)))
	}
}

// endTurn leaves the open group to the next request, or commits it if there is none or its time is up.
func (db *DB) endTurn() {
	if db.group != nil && time.Now().Before(db.group.closesAt) && db.turns.passOn() {
		return
	}
	db.commitGroup()
	db.turns.release()
}

func (db *DB) beginGroup() error {
	_, err := db.writer.exec("BEGIN IMMEDIATE")
	err = explain(err)
	// Once one request has waited for another program's lock in vain, those behind it are told at once.
	if locked := errors.Is(err, errLocked); locked != db.locked {
		db.locked = locked
		db.writer.waitForLocks(db.lockWait())
	}
	if err != nil {
		db.noteWriteError(err)
		return err
	}
	span := min(max(db.lastCommit, shortestGroup), longestGroup)
	db.group = &group{closesAt: time.Now().Add(span), ended: make(chan struct{})}
	return nil
}

func (db *DB) lockWait() time.Duration {
	if db.locked {
		return 0
	}
	return longestLockWait
}

// commitGroup commits the open group, if there is one.
func (db *DB) commitGroup() {
	if db.group == nil {
		return
	}
	started := time.Now()
	if _, err := db.writer.exec("COMMIT"); err != nil {
		db.abandonGroup(explain(err))
		return
	}
	db.lastCommit = time.Since(started)
	db.writeError.Store(nil)
	if db.group.erased {
		db.emptyLog()
	}
	if db.group.leftJobs {
		db.wakeJobs()
	}
	close(db.group.ended)
	db.group = nil
}

// abandonGroup rolls the open group back. The cause is nil only if its one request gave up of its own accord.
func (db *DB) abandonGroup(cause error) {
	_, _ = db.writer.exec("ROLLBACK") // fails only if SQLite has rolled back already
	db.noteWriteError(cause)
	db.group.err = cause
	close(db.group.ended)
	db.group = nil
}

// withWriteLock runs fn in a turn of its own, outside any transaction. It does nothing once the database is closed.
func (db *DB) withWriteLock(fn func()) {
	db.turns.take(context.Background())
	defer db.turns.release()
	db.commitGroup()
	if !db.closed {
		fn()
	}
}
