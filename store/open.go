package store

import (
	"cmp"
	"context"
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"log/slog"
	"net/url"
	"os"
	"path/filepath"
	"syscall"
	"time"

	_ "github.com/mattn/go-sqlite3" // the driver

	"spoor/migrations"
)

const (
	readerCount = 4
	// The wait for another program's lock must end well inside Discord's 3 seconds.
	longestLockWait = time.Second
	readerOptions   = "_query_only=on&_stmt_cache_size=48"
	writerOptions   = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_foreign_keys=on" +
		"&_secure_delete=on&_stmt_cache_size=48"
)

// Options are for Open.
type Options struct {
	// Guest is for a short job beside a running bot. It leaves the bot's imports and other long
	// work alone, and pauses between slices of its own, so that the bot can write.
	Guest bool
	// Log, if set, is told of the copies that upgrades save, and of errors in long work,
	// which has no caller to return them to.
	Log *slog.Logger
}

// Open opens the database at path, or creates it, and brings it up to date. It
// leaves alone a file that is damaged, from a newer Spoor, or not Spoor's.
func Open(path string, options Options) (*DB, error) {
	return open(path, options, migrations.Files)
}

func open(path string, options Options, steps fs.FS) (_ *DB, err error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	db := &DB{path: path, options: options, turns: newTurns(), jobsLeft: make(chan struct{}, 1)}
	db.stopJobs = func() {}
	defer func() {
		if err != nil {
			err = fmt.Errorf("database %s: %w", path, explain(err))
		}
	}()
	if err := create(path); err != nil {
		return nil, err
	}
	db.readers, err = connect(path, readerOptions, readerCount)
	if err != nil {
		return nil, err
	}
	db.writers, err = connect(path, writerOptions, 1)
	if err != nil {
		return nil, err
	}
	if err := db.upgrade(steps); err != nil {
		return nil, errors.Join(err, db.readers.Close(), db.writers.Close())
	}
	if err := db.start(); err != nil {
		return nil, err
	}
	db.removeExpiredCopies() // only now, since a host whose database does not open may need one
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
	_, err = pool.Exec(fmt.Sprintf("PRAGMA page_size=%d; PRAGMA auto_vacuum=INCREMENTAL; PRAGMA journal_mode=WAL",
		pageSize))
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
	// SQLite need not lock a connection, since database/sql gives it to one goroutine at a time.
	address := fmt.Sprintf("file:%s?mode=rw&_mutex=no&_busy_timeout=%d&%s",
		escaped, longestLockWait.Milliseconds(), options)
	pool, err := sql.Open("sqlite3", address)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// start readies the writer of a file that is up to date.
func (db *DB) start() error {
	ctx := context.Background()
	writer, err := db.writers.Conn(ctx)
	if err != nil {
		return err
	}
	db.writer = &conn{Conn: writer, prepared: map[string]*sql.Stmt{}}
	db.withWriteLock(func() {
		db.tidyTimer = time.AfterFunc(tidyAgainAfter, db.tidy)
		limits := fmt.Sprintf("PRAGMA wal_autocheckpoint=%d; PRAGMA journal_size_limit=%d", logPages, logBytes)
		_, err = db.writer.exec(limits)
	})
	if err == nil {
		err = db.Write(ctx, (*Tx).proveWritable)
	}
	if err == nil {
		err = db.Write(ctx, (*Tx).finishMigration)
	}
	if err != nil {
		return errors.Join(err, db.Close())
	}
	if !db.options.Guest {
		db.startJobs()
		db.withWriteLock(db.makeShrinkable)
	}
	db.withWriteLock(db.emptyLog) // a kill may have left erased rows in it
	return nil
}

// proveWritable writes a page and changes nothing. SQLite opens a read-only file without complaint.
func (tx *Tx) proveWritable() error {
	tx.exec("PRAGMA user_version = 0")
	return nil
}
