package store

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"

	"github.com/pressly/goose/v3"
)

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
		if err := copyTo(db.path, fmt.Sprintf("%s.format-%d.bak", db.path, version)); err != nil {
			return fmt.Errorf("backing it up before the upgrade: %w", err)
		}
	}
	_, err = migrator.Up(ctx)
	return err
}

// removePartialCopies removes what a kill has left of the copy before an upgrade. One that stays does no harm.
func removePartialCopies(path string) {
	files, _ := os.ReadDir(filepath.Dir(path))
	for _, file := range files {
		rest, ours := strings.CutPrefix(file.Name(), filepath.Base(path)+".format-")
		if ours && strings.Contains(rest, ".bak.partial-") {
			_ = os.Remove(path + ".format-" + rest)
		}
	}
}

// inspect only reads. It returns the file's format version, which is 0 for a new one.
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
