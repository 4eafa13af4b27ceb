package store

import (
	"context"
	"errors"
	"fmt"
)

// trialWrites of one page each come to more than a command writes. One alone could fit where commands do not.
const trialWrites = 16

// Check reports whether the database can be read, took the latest write, and has room for more.
func (db *DB) Check(ctx context.Context) error {
	if db.diskIsFull() {
		return errFull
	}
	if failure := db.writeError.Load(); failure != nil {
		// Try again, so that health returns without waiting for a player.
		for range trialWrites {
			if err := db.Write(ctx, (*Tx).proveWritable); err != nil {
				return fmt.Errorf("writing: %w", *failure)
			}
		}
	}
	return db.Read(ctx, func(tx *Tx) error {
		tx.number("SELECT coalesce(max(id), 0) FROM journal")
		return nil
	})
}

// noteWriteError keeps a failed write for Check, if the file or the disk is to blame.
func (db *DB) noteWriteError(err error) {
	if _, ofTheFile := Cause(err); !ofTheFile {
		return
	}
	db.writeError.Store(&err)
	// The failed write may have left the log holding the last of the disk's space.
	if !db.logStale && (errors.Is(err, errFull) || errors.Is(err, errDisk)) {
		db.emptyLog()
	}
}
