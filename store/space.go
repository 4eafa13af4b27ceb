package store

import (
	"context"
	"time"
)

// scrub empties the write-ahead log, where erased rows would linger. A long read can
// block that, so it waits only briefly and otherwise tries again later.
func (db *DB) scrub() {
	db.writer.waitForLocks(50 * time.Millisecond)
	defer db.writer.waitForLocks(db.lockWait())
	var blocked, frames, copied int
	outcome := db.writer.QueryRowContext(context.Background(), "PRAGMA wal_checkpoint(TRUNCATE)")
	if err := outcome.Scan(&blocked, &frames, &copied); err != nil || blocked != 0 {
		time.AfterFunc(time.Second, func() { db.alone(db.scrub) })
	}
}
