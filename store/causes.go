package store

import "errors"

// A fileError is an error of the file or the disk, which the host has to mend.
type fileError string

func (e fileError) Error() string { return string(e) }

const (
	errFull     fileError = "the disk is full: free some space"
	errLocked   fileError = "another program has it locked: close that program"
	errReadOnly fileError = "it is read-only: let Spoor write to the file, its folder, " +
		"and any -wal and -shm files beside it"
	errDamaged  fileError = "it is damaged, or is no SQLite database: restore a backup"
	errNoAccess fileError = "it cannot be opened: check that it is a file, " +
		"and that Spoor may read and write it and its folder"
	errDisk fileError = "the disk refused a read or a write: check its free space, quota and health"
)

// Cause gives the plain reason for an error, if it lies with the file or the disk.
// The reason holds no path and no data, so it may be shown to anyone.
func Cause(err error) (string, bool) {
	var cause fileError
	found := errors.As(err, &cause)
	return string(cause), found
}
