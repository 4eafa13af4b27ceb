package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"math/rand/v2"
	"time"
)

// A commit group accepts requests for as long as the last commit took, within these bounds. So a slow disk gets large
// groups, and a quick one keeps nobody waiting.
const (
	minGroupDuration = 10 * time.Millisecond
	maxGroupDuration = 100 * time.Millisecond
)

// A commitGroup is a set of requests that share one SQLite transaction, and so one sync of the disk. Each request runs
// on its own goroutine when it gets the write lock, and the last one commits for all.
type commitGroup struct {
	closesAt          time.Time
	erased            bool
	hasUnfinishedJobs bool
	ended             chan struct{}
	// err says why the group was rolled back. It is set before ended is closed.
	err error
}

// Write runs fn, and commits to disk unless fn fails or panics, or ctx ends first.
//
// fn may see earlier requests' writes that are not on disk yet. Write waits for those to be committed,
// even if fn failed. If that commit fails, Write returns the commit's error instead of fn's.
func (db *DB) Write(ctx context.Context, fn func(*Tx) error) (err error) {
	if !db.writeLock.take(ctx) {
		return ErrLate
	}
	var joined *commitGroup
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
	tx := &Tx{conn: db.writer, stamp: 1 + rand.N[Stamp](1<<47-1)} // SQLite stores 47 bits in six bytes.
	kept := false
	defer func() {
		switch {
		case kept:
			db.group.erased = db.group.erased || tx.erased
			db.group.hasUnfinishedJobs = db.group.hasUnfinishedJobs || tx.hasUnfinishedJobs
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

// endTurn passes the write lock and the open group to the next request. If no request is waiting, or the group's time
// is up, it commits the group instead.
func (db *DB) endTurn() {
	if db.group != nil && time.Now().Before(db.group.closesAt) && db.writeLock.passOn() {
		return
	}
	db.commitGroup()
	db.writeLock.release()
}

func (db *DB) beginGroup() error {
	_, err := db.writer.exec("BEGIN IMMEDIATE")
	err = explain(err)
	// After one request has timed out on another program's lock, later requests fail at once instead of waiting.
	if locked := errors.Is(err, errLocked); locked != db.lockedByOtherProgram {
		db.lockedByOtherProgram = locked
		db.writer.waitForLocks(db.lockWait())
	}
	if err != nil {
		db.noteWriteError(err)
		return err
	}
	span := min(max(db.lastCommitDuration, minGroupDuration), maxGroupDuration)
	db.group = &commitGroup{closesAt: time.Now().Add(span), ended: make(chan struct{})}
	return nil
}

func (db *DB) lockWait() time.Duration {
	if db.lockedByOtherProgram {
		return 0
	}
	return lockTimeout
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
	db.lastCommitDuration = time.Since(started)
	db.writeError.Store(nil)
	if db.group.erased {
		db.emptyLog()
	}
	if db.group.hasUnfinishedJobs {
		db.wakeJobs()
	}
	close(db.group.ended)
	db.group = nil
}

// abandonGroup rolls the open group back. The cause is nil if the group's only request failed without an SQL error.
func (db *DB) abandonGroup(cause error) {
	_, _ = db.writer.exec("ROLLBACK") // fails only if SQLite has rolled back already
	db.noteWriteError(cause)
	db.group.err = cause
	close(db.group.ended)
	db.group = nil
}

// withWriteLock runs fn with the write lock held, outside any transaction. It does nothing after Close.
func (db *DB) withWriteLock(fn func()) {
	db.writeLock.take(context.Background())
	defer db.writeLock.release()
	db.commitGroup()
	if !db.closed {
		fn()
	}
}
