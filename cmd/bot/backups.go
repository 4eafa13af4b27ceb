package main

import (
	"context"
	"errors"
	"io/fs"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"spoor/store"
)

const (
	backupCheckInterval = time.Minute
	minBackupRetryDelay = time.Second
	maxBackupRetryDelay = 15 * time.Minute
)

// dailyBackups copies the database once on each day (by UTC) that the bot runs, and keeps the newest copies.
type dailyBackups struct {
	database string
	folder   string
	keep     int
	log      *slog.Logger

	// lastError is the error of the latest attempt, or nil if it succeeded.
	lastError atomic.Pointer[error]
}

func (b *dailyBackups) run(ctx context.Context) {
	retry := minBackupRetryDelay
	for {
		wait := backupCheckInterval
		if err := b.update(time.Now()); err != nil {
			b.lastError.Store(&err)
			b.log.Error("the daily backup failed", "error", err, "retry", retry)
			wait, retry = retry, min(2*retry, maxBackupRetryDelay)
		} else {
			b.lastError.Store(nil)
			retry = minBackupRetryDelay
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

// update makes today's copy if there is none. It removes old copies only after today's exists.
func (b *dailyBackups) update(now time.Time) error {
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return err
	}
	today := b.prefix() + now.UTC().Format(time.DateOnly) + ".db"
	copies, unfinished, err := b.listCopies()
	if err != nil {
		return err
	}
	if err := b.remove(unfinished); err != nil {
		return err
	}
	if !slices.Contains(copies, today) {
		if err := store.Backup(b.database, filepath.Join(b.folder, today)); err != nil {
			return err
		}
		b.log.Info("backed up", "file", filepath.Join(b.folder, today))
	}
	// A copy that is dated in the future, by a wrong clock, must not push out the real ones.
	earlier := slices.DeleteFunc(copies, func(name string) bool { return name >= today })
	return b.remove(earlier[:max(0, len(earlier)-(b.keep-1))])
}

// prefix returns the start of each copy's name. It includes the database's name, so that two bots can share a folder.
func (b *dailyBackups) prefix() string {
	return strings.TrimSuffix(filepath.Base(b.database), ".db") + "-daily-"
}

// listCopies returns this database's daily copies, oldest first, and any that a killed process left unfinished. It
// ignores all other files.
func (b *dailyBackups) listCopies() (copies, unfinished []string, err error) {
	files, err := os.ReadDir(b.folder)
	for _, file := range files {
		name, _, partial := strings.Cut(file.Name(), ".partial-")
		date, ours := strings.CutPrefix(name, b.prefix())
		if _, err := time.Parse(time.DateOnly+".db", date); err != nil || !ours || !file.Type().IsRegular() {
			continue
		}
		if partial {
			unfinished = append(unfinished, file.Name())
		} else {
			copies = append(copies, file.Name())
		}
	}
	return copies, unfinished, err
}

func (b *dailyBackups) remove(names []string) error {
	for _, name := range names {
		if err := os.Remove(filepath.Join(b.folder, name)); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}
