package store

import (
	"context"
	"fmt"
	"os"
	"time"
)

const (
	pageSize = 2048
	// The write-ahead log is copied into the file, and then used again, when it has this many pages.
	logPages = 2000
	// logBytes is the log's usual size, with some to spare. A longer log is cut back to it.
	logBytes = 5 << 20

	sparePages      = 256 // free pages that the file keeps for new rows
	pagesPerShrink  = 500 // few enough that no command waits long
	tidyEvery       = 10 * time.Second
	tidyAgainAfter  = time.Second
	betweenShrinks  = 5 * time.Millisecond
	incrementalMode = 2 // of PRAGMA auto_vacuum
)

// tidy gives unused space back to the disk, a little at a time. It runs on db.tidyTimer.
func (db *DB) tidy() {
	db.withWriteLock(func() {
		db.tidyTimer.Reset(tidyEvery)
		if db.shrink() {
			db.logStale = true
			db.tidyTimer.Reset(betweenShrinks)
		} else if db.logStale {
			db.emptyLog()
		}
	})
}

// shrink cuts some free pages off the file, and reports whether it did.
func (db *DB) shrink() bool {
	tx := &Tx{conn: db.writer}
	surplus := tx.number("PRAGMA freelist_count") - sparePages
	if surplus <= 0 || tx.number("PRAGMA auto_vacuum") != incrementalMode {
		return false
	}
	pragma := fmt.Sprintf("PRAGMA incremental_vacuum(%d)", min(surplus, pagesPerShrink))
	for range tx.each(pragma, nil) {
		continue // it frees one page for each row that is read
	}
	return tx.err == nil
}

// emptyLog cuts the write-ahead log to nothing, which frees its space and wipes any erased rows in it.
// A long read can block that, so it waits only briefly, and otherwise tidy tries again.
func (db *DB) emptyLog() {
	db.writer.waitForLocks(50 * time.Millisecond)
	defer db.writer.waitForLocks(db.lockWait())
	var blocked, frames, copied int
	outcome := db.writer.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
	db.logStale = outcome.Scan(&blocked, &frames, &copied) != nil || blocked != 0
	db.tidyTimer.Reset(tidyAgainAfter)
}

// makeShrinkable rebuilds a file that was made without incremental vacuum, such as the first
// release's. Spoor works without that, so if it cannot be done now it is left for the next start.
func (db *DB) makeShrinkable() {
	tx := &Tx{conn: db.writer}
	if tx.number("PRAGMA auto_vacuum") == incrementalMode {
		return
	}
	file, err := os.Stat(db.path)
	if free, _, known := diskSpace(db.path); err != nil || known && free < 2*file.Size()+logBytes {
		return
	}
	db.emptyLog() // so that the log can be emptied again, even if the rebuild fills the disk
	tx.exec("PRAGMA auto_vacuum = INCREMENTAL")
	tx.exec("VACUUM")
	db.emptyLog()
}

// diskIsFull reports whether the disk has less room than the log may want. Writes then fail now and
// then, as the log grows, so the last write is no guide. A very small disk is allowed three quarters.
func (db *DB) diskIsFull() bool {
	free, size, known := diskSpace(db.path)
	return known && free < min(logBytes, size/4)
}
