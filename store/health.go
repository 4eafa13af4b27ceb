package store

import (
	"context"
	"errors"
	"fmt"
)

// trialWrites is how many one-page writes Check makes. Together they are larger than a command's write, because a
// single page might fit on a disk that is too full for a command.
const trialWrites = 16

// Check returns an error if the database cannot be read, if writes are failing, or if the disk is full.
func (db *DB) Check(ctx context.Context) error {
	if db.diskIsFull() {
		return errFull
	}
	if failure := db.writeError.Load(); failure != nil {
		// Try to write now, so that the check can recover before a player sends another command.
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
	if !db.logNeedsEmptying && (errors.Is(err, errFull) || errors.Is(err, errDisk)) {
		db.emptyLog()
	}
}
