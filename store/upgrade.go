package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"time"

	"github.com/pressly/goose/v3"
)

// upgradeCopyLifetime is how long the copy that an upgrade saves is kept. Erasing a user does not reach the copy.
const upgradeCopyLifetime = 30 * 24 * time.Hour

// upgradeCopySuffix matches the end of an upgrade copy's name, as in spoor.db.format-3.bak.
var upgradeCopySuffix = regexp.MustCompile(`^\.format-\d+\.bak$`)

// upgrade runs the migrations that the file lacks, after it has saved a copy.
func (db *DB) upgrade(steps fs.FS) error {
	ctx := context.Background()
	migrator, err := goose.NewProvider(goose.DialectSQLite3, db.writers, steps)
	if err != nil {
		return err
	}
	sources := migrator.ListSources()
	latest := int(sources[len(sources)-1].Version)
	version, err := db.inspect(ctx)
	if err != nil {
		return err
	}
	if version > latest {
		return fmt.Errorf("a newer Spoor wrote it (format %d; this one reads up to %d): upgrade, or restore a backup",
			version, latest)
	}
	removePartialCopies(db.path)
	if version > 0 && version < latest {
		saved := fmt.Sprintf("%s.format-%d.bak", db.path, version)
		if err := copyTo(db.path, saved); err != nil {
			return fmt.Errorf("backing it up before the upgrade: %w", err)
		}
		db.options.Log.Info("saved a copy of the database before upgrading it; it will be deleted after 30 days",
			"file", saved)
	}
	_, err = migrator.Up(ctx)
	return err
}

// ExpireUpgradeCopies runs until ctx ends, and deletes each upgrade copy when it is 30 days old. Open deletes copies
// that are too old already, so only a program that keeps running needs this.
func (db *DB) ExpireUpgradeCopies(ctx context.Context) {
	for {
		select {
		case <-time.After(db.removeExpiredCopies()):
		case <-ctx.Done():
			return
		}
	}
}

// removeExpiredCopies deletes the upgrade copies that are too old, and returns how soon to look again.
// That is an hour at most, since a deletion can fail, and a timer stands still while the machine is suspended.
func (db *DB) removeExpiredCopies() (wait time.Duration) {
	wait = time.Hour
	files, err := os.ReadDir(filepath.Dir(db.path))
	if err != nil {
		db.options.Log.Warn("could not look for the copies that upgrades saved", "error", err)
	}
	for _, file := range files {
		suffix, ours := strings.CutPrefix(file.Name(), filepath.Base(db.path))
		if !ours || !upgradeCopySuffix.MatchString(suffix) {
			continue
		}
		info, err := file.Info()
		if err != nil || !info.Mode().IsRegular() {
			continue
		}
		if left := time.Until(info.ModTime().Add(upgradeCopyLifetime)); left > 0 {
			wait = min(wait, left)
		} else if err := os.Remove(db.path + suffix); err != nil {
			db.options.Log.Warn("could not delete the copy that an upgrade saved", "error", err)
		} else {
			db.options.Log.Info("deleted the copy that an upgrade saved, after 30 days", "file", db.path+suffix)
		}
	}
	return wait
}

// removePartialCopies deletes upgrade copies that a killed process left unfinished. It ignores errors, because a
// leftover file does no harm.
func removePartialCopies(path string) {
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		rest, ours := strings.CutPrefix(file.Name(), filepath.Base(path)+".format-")
		if ours && strings.Contains(rest, ".bak.partial-") {
			_ = os.Remove(path + ".format-" + rest)
		}
	}
}

// inspect checks that the file is an undamaged Spoor database, without writing to it. It returns the file's format
// version, which is 0 for a new file.
func (db *DB) inspect(ctx context.Context) (version int, err error) {
	err = db.Read(ctx, func(tx *Tx) error {
		var verdict, tables string
		tx.first(`SELECT (SELECT * FROM pragma_quick_check(1)), coalesce(group_concat(name, ' '), '')
			FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`,
			nil, &verdict, &tables)
		migrated := tx.number("SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'") > 0
		switch {
		case verdict != "ok":
			return errDamaged
		case tables == "":
			return nil
		case !strings.Contains(tables, "campaigns") || !migrated:
			return errors.New("it is another program's database: give Spoor a file of its own")
		}
		version = tx.number("SELECT max(version_id) FROM goose_db_version")
		return nil
	})
	return version, err
}
