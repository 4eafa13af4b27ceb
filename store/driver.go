//go:build cgo

package store

import (
	"errors"
	"fmt"

	"github.com/mattn/go-sqlite3"
)

var errNoDriver error

var causes = map[sqlite3.ErrNo]fileError{
	sqlite3.ErrFull:     errFull,
	sqlite3.ErrBusy:     errLocked,
	sqlite3.ErrLocked:   errLocked,
	sqlite3.ErrReadonly: errReadOnly,
	sqlite3.ErrCorrupt:  errDamaged,
	sqlite3.ErrNotADB:   errDamaged,
	sqlite3.ErrCantOpen: errNoAccess,
	sqlite3.ErrPerm:     errNoAccess,
	sqlite3.ErrIoErr:    errDisk,
}

// explain adds advice for the host to an SQLite error that the file or the disk caused.
func explain(err error) error {
	var failure sqlite3.Error
	if errors.As(err, &failure) && causes[failure.Code] != "" {
		return fmt.Errorf("%w (%s)", causes[failure.Code], failure.Error())
	}
	return err
}

func breaksConstraint(err error) bool {
	var failure sqlite3.Error
	return errors.As(err, &failure) && failure.Code == sqlite3.ErrConstraint
}
