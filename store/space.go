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

	// sparePages is how many free pages the file keeps for new rows.
	sparePages = 256
	// pagesPerShrink is small, so that no command waits long for a shrink.
	pagesPerShrink = 500
	tidyInterval   = 10 * time.Second
	tidyRetryDelay = time.Second
	shrinkPause    = 5 * time.Millisecond
	// incrementalMode is the value of PRAGMA auto_vacuum that means INCREMENTAL.
	incrementalMode = 2
)

// tidy gives unused space back to the disk, a little at a time. It runs on db.tidyTimer.
func (db *DB) tidy() {
	db.withWriteLock(func() {
		db.tidyTimer.Reset(tidyInterval)
		if db.shrink() {
			db.logNeedsEmptying = true
			db.tidyTimer.Reset(shrinkPause)
		} else if db.logNeedsEmptying {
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
		continue // The pragma frees one page for each row that is read.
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
	db.logNeedsEmptying = outcome.Scan(&blocked, &frames, &copied) != nil || blocked != 0
	db.tidyTimer.Reset(tidyRetryDelay)
}

// makeShrinkable rebuilds a file that was made without incremental vacuum, as the first release's were. The rebuild is
// optional, so if it fails or the disk lacks room, the next start tries again.
func (db *DB) makeShrinkable() {
	tx := &Tx{conn: db.writer}
	if tx.number("PRAGMA auto_vacuum") == incrementalMode {
		return
	}
	file, err := os.Stat(db.path)
	if free, _, known := diskSpace(db.path); err != nil || known && free < 2*file.Size()+logBytes {
		return
	}
	// Empty the log first, so that it can be emptied again even if the rebuild fills the disk.
	db.emptyLog()
	tx.exec("PRAGMA auto_vacuum = INCREMENTAL")
	tx.exec("VACUUM")
	db.emptyLog()
}

// diskIsFull reports whether the disk has less free space than the write-ahead log may need. Writes then fail only now
// and then, so the last write proves nothing. A very small disk counts as full when under a quarter is free.
func (db *DB) diskIsFull() bool {
	free, size, known := diskSpace(db.path)
	return known && free < min(logBytes, size/4)
}
