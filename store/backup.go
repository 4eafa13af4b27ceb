package store

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
)

// Backup copies the database at path to a new file, and checks the copy. The database may be in use, and is not
// migrated.
func Backup(path, to string) error {
	if errNoDriver != nil {
		return errNoDriver
	}
	if _, err := os.Stat(path); err != nil {
		return fmt.Errorf("there is no database to back up: %w", err)
	}
	if _, err := os.Lstat(to); err == nil {
		return fmt.Errorf("%s exists already: name a new file", to)
	}
	if err := copyTo(path, to); err != nil {
		return fmt.Errorf("backing up %s to %s: %w", path, to, explain(err))
	}
	return nil
}

// copyTo writes the copy under a temporary name, and renames it once it is checked and on disk.
func copyTo(path, to string) (err error) {
	to, err = filepath.Abs(to) // SQLite reads a relative name that begins "file:" as a URI
	if err != nil {
		return err
	}
	partial, err := os.CreateTemp(filepath.Dir(to), filepath.Base(to)+".partial-*")
	if err != nil {
		return err
	}
	defer os.Remove(partial.Name()) //nolint:errcheck // after a successful copy, the file has been renamed
	source, err := connect(path, "", 1)
	if err != nil {
		return errors.Join(err, partial.Close())
	}
	_, err = source.Exec("VACUUM INTO ?", partial.Name())
	if err := errors.Join(err, source.Close(), partial.Sync(), partial.Close()); err != nil {
		return err
	}
	if err := checkIntegrity(partial.Name()); err != nil {
		return err
	}
	if err := os.Rename(partial.Name(), to); err != nil {
		return err
	}
	folder, err := os.Open(filepath.Dir(to))
	if err != nil {
		return err
	}
	_ = folder.Sync() // Windows cannot sync a folder, and has no need to
	return folder.Close()
}

func checkIntegrity(path string) error {
	file, err := connect(path, "_query_only=on", 1)
	if err != nil {
		return err
	}
	var verdict string
	if err := errors.Join(file.QueryRow("PRAGMA integrity_check(1)").Scan(&verdict), file.Close()); err != nil {
		return err
	}
	if verdict != "ok" {
		return fmt.Errorf("%w (%s)", errDamaged, verdict)
	}
	return nil
}
