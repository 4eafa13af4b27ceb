package store

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver
	"github.com/pressly/goose/v3"

	"spoor/migrations"
)

const (
	readerCount = 4
	// The wait for another program's lock must end well inside Discord's 3 seconds.
	longestLockWait = time.Second
	readerOptions   = "_query_only=on&_stmt_cache_size=48"
	writerOptions   = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_foreign_keys=on&_secure_delete=on&_cache_size=-8192&_stmt_cache_size=48"
)

// Open opens the database at path, or creates it, and brings it up to date. It
// leaves alone a file that is damaged, from a newer Spoor, or not Spoor's.
func Open(path string) (*DB, error) { return open(path, migrations.Files) }

func open(path string, steps fs.FS) (_ *DB, err error) {
	db := &DB{}
	defer func() {
		if err != nil {
			err = fmt.Errorf("database %s: %w", path, explain(err))
		}
	}()
	if err := create(path); err != nil {
		return nil, err
	}
	if db.readers, err = connect(path, readerOptions, readerCount); err != nil {
		return nil, err
	}
	if db.writers, err = connect(path, writerOptions, 1); err != nil {
		return nil, err
	}
	if err := db.start(path, steps); err != nil {
		return nil, errors.Join(err, db.readers.Close(), db.writers.Close())
	}
	return db, nil
}

// create makes the file itself, since SQLite would let every user read the DM's secrets.
func create(path string) error {
	if errNoDriver != nil {
		return errNoDriver
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return mayWrite(path)
	} else if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	// A commit writes each page that it touches whole, and touches about eight for a few
	// hundred bytes. The size is fixed by the first write, before the switch to WAL.
	pool, err := connect(path, "", 1)
	if err != nil {
		return err
	}
	_, err = pool.Exec("PRAGMA page_size = 2048; PRAGMA journal_mode = WAL")
	return errors.Join(err, pool.Close())
}

// mayWrite asks before SQLite does. SQLite would leave read-only -shm and -wal files
// behind, which go on failing after the host has mended the database's own mode.
func mayWrite(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return errReadOnly
	} else if err != nil {
		return err
	}
	return file.Close()
}

// connect touches no file until the pool is first used.
func connect(path, options string, connections int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	escaped := (&url.URL{Path: filepath.ToSlash(absolute)}).EscapedPath()
	address := fmt.Sprintf("file:%s?mode=rw&_busy_timeout=%d&%s", escaped, longestLockWait.Milliseconds(), options)
	pool, err := sql.Open("sqlite3", address)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

func (db *DB) start(path string, steps fs.FS) error {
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
		return fmt.Errorf("a newer Spoor wrote it (format %d; this one reads up to %d): upgrade, or restore a backup", version, latest)
	}
	if version > 0 && version < latest {
		if err := copyTo(path, fmt.Sprintf("%s.format-%d.bak", path, version)); err != nil {
			return fmt.Errorf("backing it up before the upgrade: %w", err)
		}
	}
	if _, err := migrator.Up(ctx); err != nil {
		return err
	}
	writer := &conn{prepared: map[string]*sql.Stmt{}}
	if writer.Conn, err = db.writers.Conn(ctx); err != nil {
		return err
	}
	db.writer = writer
	if err := db.Write(ctx, (*Tx).proveWritable); err != nil {
		return errors.Join(err, writer.Close())
	}
	// Busy tables write the same pages again and again, so fewer checkpoints copy less in all.
	if _, err := writer.exec("PRAGMA wal_autocheckpoint = 4000"); err != nil {
		return errors.Join(err, writer.Close())
	}
	return nil
}

// inspect only reads. It returns the file's format version, which is 0 for a new one.
func (db *DB) inspect(ctx context.Context) (version int, err error) {
	err = db.Read(ctx, func(tx *Tx) error {
		var verdict, tables string
		tx.each(`SELECT (SELECT * FROM pragma_quick_check(1)), coalesce(group_concat(name, ' '), '')
			FROM sqlite_schema WHERE type = 'table' AND name NOT IN ('goose_db_version', 'sqlite_sequence')`,
			nil, func(rows *sql.Rows) error { return rows.Scan(&verdict, &tables) })
		switch {
		case verdict != "ok":
			return errDamaged
		case tables == "":
			return nil
		case !strings.Contains(tables, "campaigns") || tx.number("SELECT count(*) FROM sqlite_schema WHERE name = 'goose_db_version'") == 0:
			return errors.New("it is another program's database: give Spoor a file of its own")
		}
		version = tx.number("SELECT max(version_id) FROM goose_db_version")
		return nil
	})
	return version, err
}

// proveWritable writes a page and changes nothing. SQLite opens a read-only file without complaint.
func (tx *Tx) proveWritable() error {
	tx.exec("PRAGMA user_version = 0")
	return nil
}
