package store

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
	"time"
)

func sizeOf(t *testing.T, path string) int64 {
	t.Helper()
	info, err := os.Stat(path)
	must(t, err)
	return info.Size()
}

func runSQL(statement string) func(*Tx) error {
	return func(tx *Tx) error {
		tx.exec(statement)
		return nil
	}
}

const addBallast = "CREATE TABLE ballast AS SELECT zeroblob(8 << 20)"

func TestTheFileAndTheLogGiveSpaceBack(t *testing.T) {
	for name, mode := range map[string]string{"new": "INCREMENTAL", "from the first release": "NONE"} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			db, path := withRows(t, "spoor.db")
			must(t, db.Close())
			must(t, outside(t, path, "PRAGMA auto_vacuum="+mode+"; VACUUM").Close())
			db, err := Open(path, Options{})
			must(t, err)
			must(t, db.Write(t.Context(), runSQL(addBallast)))
			must(t, db.Write(t.Context(), addCharacter("Wat")))
			if size := sizeOf(t, path+"-wal"); size > logBytes {
				t.Errorf("the log stays at %d bytes", size)
			}
			must(t, db.Write(t.Context(), runSQL("DROP TABLE ballast")))
			db.tidy()
			for began := time.Now(); sizeOf(t, path)+sizeOf(t, path+"-wal") > 1<<20; time.Sleep(time.Millisecond) {
				if time.Since(began) > time.Minute {
					t.Fatalf("the file stays at %d bytes", sizeOf(t, path))
				}
			}
			wantCharacters(t, db, 2)
			must(t, db.Close())
		})
	}
}

func TestTheLogIsEmptiedAfterAFullDisk(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	err := db.Write(t.Context(), func(tx *Tx) error {
		tx.number("PRAGMA max_page_count = 1")
		return runSQL(addBallast)(tx)
	})
	if size := sizeOf(t, path+"-wal"); !errors.Is(err, errFull) || size != 0 {
		t.Errorf("got %v, and a log of %d bytes", err, size)
	}
	must(t, db.Close())
}

func TestACopyThatFailsItsCheckIsNotKept(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	must(t, db.Close())
	must(t, outside(t, path, "PRAGMA ignore_check_constraints=on; UPDATE characters SET level=-1").Close())
	folder := t.TempDir()
	err := Backup(path, filepath.Join(folder, "copy.db"))
	if left, _ := os.ReadDir(folder); !errors.Is(err, errDamaged) || len(left) > 0 {
		t.Errorf("got %v, and it left %v", err, left)
	}
}
