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
	lockTimeout   = time.Second
	readerOptions = "_query_only=on&_stmt_cache_size=48"
	writerOptions = "_journal_mode=WAL&_synchronous=FULL&_txlock=immediate&_foreign_keys=on" +
		"&_secure_delete=on&_stmt_cache_size=48"
)

// Options are for Open.
type Options struct {
	// Guest is for a short-lived process that runs beside the bot. It does not cancel the bot's imports or start
	// background jobs, and it pauses between its own batches so that the bot can write.
	Guest bool
	// Log, if set, receives errors from background jobs, and notices of the backups made before upgrades.
	Log *slog.Logger
}

// Open opens the database at path, or creates it, and brings it up to date. It
// leaves alone a file that is damaged, from a newer Spoor, or not Spoor's.
func Open(path string, options Options) (*DB, error) {
	return open(path, options, migrations.Files)
}

func open(path string, options Options, steps fs.FS) (_ *DB, err error) {
	options.Log = cmp.Or(options.Log, slog.New(slog.DiscardHandler))
	db := &DB{path: path, options: options, writeLock: newQueueLock(), jobsWaiting: make(chan struct{}, 1)}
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
	db.removeExpiredCopies() // This comes last, since a host whose database fails to open may need a copy.
	return db, nil
}

// create makes the file itself, since SQLite would let every user read the DM's secrets.
func create(path string) error {
	if errNoDriver != nil {
		return errNoDriver
	}
	file, err := os.OpenFile(path, os.O_RDWR|os.O_CREATE|os.O_EXCL, 0o600)
	if errors.Is(err, fs.ErrExist) {
		return checkWritable(path)
	} else if err != nil {
		return err
	}
	if err := file.Close(); err != nil {
		return err
	}
	// Small pages make commits cheaper, because a typical commit rewrites about eight whole pages to store a few
	// hundred bytes. The page size must be set before the switch to WAL.
	pool, err := connect(path, "", 1)
	if err != nil {
		return err
	}
	_, err = pool.Exec(fmt.Sprintf("PRAGMA page_size=%d; PRAGMA auto_vacuum=INCREMENTAL; PRAGMA journal_mode=WAL",
		pageSize))
	return errors.Join(err, pool.Close())
}

// checkWritable tests the file's permissions before SQLite opens it. SQLite would leave read-only -shm and -wal files
// behind, which go on failing after the host has fixed the database's own permissions.
func checkWritable(path string) error {
	file, err := os.OpenFile(path, os.O_RDWR, 0)
	if errors.Is(err, fs.ErrPermission) || errors.Is(err, syscall.EROFS) {
		return errReadOnly
	} else if err != nil {
		return err
	}
	return file.Close()
}

// connect makes a pool of connections. The file is not opened until the pool is first used.
func connect(path, options string, connections int) (*sql.DB, error) {
	absolute, err := filepath.Abs(path)
	if err != nil {
		return nil, err
	}
	escaped := (&url.URL{Path: filepath.ToSlash(absolute)}).EscapedPath()
	// SQLite need not lock a connection, since database/sql gives it to one goroutine at a time.
	address := fmt.Sprintf("file:%s?mode=rw&_mutex=no&_busy_timeout=%d&%s",
		escaped, lockTimeout.Milliseconds(), options)
	pool, err := sql.Open("sqlite3", address)
	if err != nil {
		return nil, err
	}
	pool.SetMaxOpenConns(connections)
	pool.SetMaxIdleConns(connections)
	return pool, nil
}

// start sets up the writing connection and the background work, after the migrations have run.
func (db *DB) start() error {
	ctx := context.Background()
	writer, err := db.writers.Conn(ctx)
	if err != nil {
		return err
	}
	db.writer = &conn{Conn: writer, prepared: map[string]*sql.Stmt{}}
	db.withWriteLock(func() {
		db.tidyTimer = time.AfterFunc(tidyRetryDelay, db.tidy)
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
	db.withWriteLock(db.emptyLog) // A killed process may have left erased rows in the log.
	return nil
}

// proveWritable writes a page and changes nothing. SQLite opens a read-only file without complaint.
func (tx *Tx) proveWritable() error {
	tx.exec("PRAGMA user_version = 0")
	return nil
}
