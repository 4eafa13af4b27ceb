package main

import (
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockDatabase keeps a second bot off the database, since both would answer every command.
// The system drops the lock when the process ends in any way, so the file is never stale.
func lockDatabase(path string, log *slog.Logger) (unlock func(), err error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil { // there is no database yet
		target = path
	}
	lock := flock.New(target + ".lock")
	taken, err := lock.TryLock()
	if err != nil { // if the folder is at fault, opening the database says how
		log.Warn("cannot guard against a second copy of the bot", "error", err)
	} else if !taken {
		return nil, fmt.Errorf("another Spoor is already running on the database %s: stop that one first", path)
	}
	return func() { _ = lock.Unlock() }, nil // the process is ending
}
