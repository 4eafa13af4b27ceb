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

// explain puts a plain cause in front of SQLite's own words.
func explain(err error) error {
	var fault sqlite3.Error
	if errors.As(err, &fault) && causes[fault.Code] != "" {
		return fmt.Errorf("%w (%s)", causes[fault.Code], fault.Error())
	}
	return err
}

func breaksConstraint(err error) bool {
	var fault sqlite3.Error
	return errors.As(err, &fault) && fault.Code == sqlite3.ErrConstraint
}
