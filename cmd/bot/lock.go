package main

import (
	"fmt"
	"log/slog"
	"path/filepath"

	"github.com/gofrs/flock"
)

// lockDatabase stops a second bot from using the database, since both would answer every command. The operating system
// releases the lock however the process ends, so a leftover lock file does no harm.
func lockDatabase(path string, log *slog.Logger) (unlock func(), err error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil { // The database does not exist yet.
		target = path
	}
	lock := flock.New(target + ".lock")
	taken, err := lock.TryLock()
	if err != nil { // If the folder is at fault, opening the database will give a clearer error.
		log.Warn("cannot guard against a second copy of the bot", "error", err)
	} else if !taken {
		return nil, fmt.Errorf("another Spoor is already running on the database %s: stop that one first", path)
	}
	return func() { _ = lock.Unlock() }, nil // If Unlock fails, the lock ends with the process.
}
