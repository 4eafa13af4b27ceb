package store

import (
	"bytes"
	"context"
	"database/sql"
	"errors"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"

	"spoor/migrations"
)

var here = Place{Server: "1", Channel: "2"}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// withRows opens a new database that has a campaign with one character.
func withRows(t *testing.T, name string) (*DB, string) {
	t.Helper()
	path := filepath.Join(t.TempDir(), name)
	db, err := Open(path, Options{})
	must(t, err)
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		tx.FoundCampaign(&Campaign{Server: here.Server}, here.Channel)
		return addCharacter("Ilse")(tx)
	}))
	return db, path
}

func addCharacter(name string) func(*Tx) error {
	return func(tx *Tx) error {
		tx.SaveCharacter(&Character{Campaign: 1, Name: name, Level: 1, Move: 12})
		return nil
	}
}

func wantCharacters(t *testing.T, db *DB, want int) {
	t.Helper()
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		if got := len(tx.Characters(1)); got != want {
			t.Errorf("there are %d characters, want %d", got, want)
		}
		return nil
	}))
}

// reopen checks that a file opens with what seeded put in it.
func reopen(t *testing.T, path string) {
	t.Helper()
	db, err := Open(path, Options{})
	must(t, err)
	wantCharacters(t, db, 1)
	must(t, db.Close())
}

// outside runs SQL as another program would.
func outside(t *testing.T, path, statement string) *sql.DB {
	t.Helper()
	other, err := sql.Open("sqlite3", path)
	must(t, err)
	other.SetMaxOpenConns(1)
	_, err = other.Exec(statement)
	must(t, err)
	return other
}

func TestTheWriterIsDurable(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		for query, want := range map[string]int{
			"PRAGMA synchronous": 2, "PRAGMA foreign_keys": 1, "PRAGMA secure_delete": 1, "PRAGMA busy_timeout": 1000,
			"SELECT journal_mode = 'wal' FROM pragma_journal_mode": 1,
		} {
			if got := tx.number(query); got != want {
				t.Errorf("%s gives %d, want %d", query, got, want)
			}
		}
		return nil
	}))
	must(t, db.Close())
	if info, _ := os.Stat(path); info.Mode().Perm() != 0o600 {
		t.Errorf("the file's mode is %s", info.Mode())
	}
}

func TestAnyPathOpensThatVeryFile(t *testing.T) {
	for _, name := range []string{"p?q.db", "p#q.db", "p%41.db", "é space.db"} {
		db, path := withRows(t, name)
		must(t, db.Close())
		reopen(t, path)
		if files, _ := os.ReadDir(filepath.Dir(path)); len(files) != 1 || files[0].Name() != name {
			t.Errorf("%s made %v", name, files)
		}
	}
}

func TestAFileThatCannotBeUsedIsLeftAlone(t *testing.T) {
	for name, c := range map[string]struct {
		spoil func(path string)
		want  string
	}{
		"newer": {func(path string) {
			const migrate = "INSERT INTO goose_db_version (version_id, is_applied) VALUES (999, 1)"
			must(t, outside(t, path, migrate).Close())
		}, "newer Spoor"},
		"text": {func(path string) {
			must(t, os.WriteFile(path, bytes.Repeat([]byte("notes "), 999), 0o600))
		}, "damaged"},
		"torn": {func(path string) {
			data, _ := os.ReadFile(path)
			copy(data[len(data)/3:], bytes.Repeat([]byte{0xff}, len(data)/3))
			must(t, os.WriteFile(path, data, 0o600))
		}, "damaged"},
		"another program's": {func(path string) {
			must(t, os.Remove(path))
			must(t, outside(t, path, "CREATE TABLE recipes (name)").Close())
		}, "another program's"},
		"read-only": {func(path string) {
			// File modes do not bind root, but SQLite treats a later write version as read-only for anyone.
			data, _ := os.ReadFile(path)
			data[18] = 3
			must(t, os.WriteFile(path, data, 0o400))
		}, "read-only"},
	} {
		db, path := withRows(t, "spoor.db")
		must(t, db.Close())
		c.spoil(path)
		before, _ := os.ReadFile(path)
		if _, err := Open(path, Options{}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v, want %q", name, err, c.want)
		}
		if after, _ := os.ReadFile(path); !bytes.Equal(before, after) {
			t.Errorf("%s: the file was changed", name)
		}
	}
}

func TestAMissingFolderIsNamed(t *testing.T) {
	if _, err := Open(filepath.Join(t.TempDir(), "nowhere", "spoor.db"), Options{}); !errors.Is(err, fs.ErrNotExist) {
		t.Errorf("got %v", err)
	}
}

func TestALockedFileRefusesWritesUntilItIsFree(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	other := outside(t, path, "BEGIN IMMEDIATE")
	if err := db.Write(t.Context(), addCharacter("Wat")); !errors.Is(err, errLocked) {
		t.Errorf("got %v", err)
	}
	wantCharacters(t, db, 1)
	must(t, other.Close())
	must(t, db.Check(t.Context()))
	must(t, db.Write(t.Context(), addCharacter("Wat")))
	must(t, db.Close())
}

func TestAFullDiskHarmsNothing(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	err := db.Write(t.Context(), func(tx *Tx) error {
		tx.number("PRAGMA max_page_count = 1")
		tx.SavePending(&PendingAction{Campaign: 1, Payload: strings.Repeat("x", 1<<20)})
		return addCharacter("Wat")(tx)
	})
	if cause, _ := Cause(err); !strings.Contains(cause, "disk is full") {
		t.Errorf("got %v", err)
	}
	must(t, db.Close())
	reopen(t, path)
}

func TestNothingIsKeptOfAFailedWrite(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	ctx, expire := context.WithCancel(t.Context())
	late := db.Write(ctx, func(tx *Tx) error {
		defer expire()
		return addCharacter("Wat")(tx)
	})
	twice := db.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(addCharacter("Wat")(tx), addCharacter("ILSE")(tx))
	})
	if !errors.Is(late, ErrLate) || !breaksConstraint(twice) || db.Read(t.Context(), addCharacter("Wat")) == nil {
		t.Errorf("late: %v; a name twice: %v", late, twice)
	}
	wantCharacters(t, db, 1)
	must(t, db.Close())
}

func TestBackupAndRestoreWhileInUse(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	copied := filepath.Join(t.TempDir(), "back?up.db")
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		return errors.Join(addCharacter("Wat")(tx), Backup(path, copied))
	}))
	if Backup(path, copied) == nil || Backup(path+".missing", copied+"2") == nil {
		t.Error("overwrote a file, or backed up nothing")
	}
	must(t, db.Close())
	must(t, os.Rename(copied, path))
	reopen(t, path)
}

func TestAnUpgradeTakesABackupFirst(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	must(t, db.Close())
	steps := fstest.MapFS{"9000_later.sql": {Data: []byte("-- +goose Up\nDELETE FROM characters;")}}
	released, _ := fs.Glob(migrations.Files, "*.sql")
	for _, name := range released {
		data, _ := migrations.Files.ReadFile(name)
		steps[name] = &fstest.MapFile{Data: data}
	}
	must(t, os.WriteFile(path+".format-1.bak.partial-123", nil, 0o600)) // as a kill leaves it
	db, err := open(path, Options{}, steps)
	must(t, err)
	wantCharacters(t, db, 0)
	must(t, db.Close())
	backups, _ := filepath.Glob(path + ".format-*")
	if len(backups) != 1 {
		t.Fatalf("the backups are %v", backups)
	}
	reopen(t, backups[0])
}
