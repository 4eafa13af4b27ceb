package store

import (
	"context"
	"fmt"
)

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

// noteFault keeps a failed write for Check, if the file or the disk is to blame.
func (db *DB) noteFault(err error) {
	if _, ofTheFile := Cause(err); ofTheFile {
		db.writeFault.Store(&err)
	}
}
