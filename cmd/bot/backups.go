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
	backupPoll        = time.Minute
	firstBackupRetry  = time.Second
	latestBackupRetry = 15 * time.Minute
)

// dailyBackups keeps one copy of the database for each of the last days, by UTC, on which the bot ran.
type dailyBackups struct {
	database string
	folder   string
	keep     int
	log      *slog.Logger

	failure atomic.Pointer[error] // of the latest try
}

func (b *dailyBackups) run(ctx context.Context) {
	retry := firstBackupRetry
	for {
		wait := backupPoll
		if err := b.update(time.Now()); err != nil {
			b.failure.Store(&err)
			b.log.Error("the daily backup failed", "error", err, "retry", retry)
			wait, retry = retry, min(2*retry, latestBackupRetry)
		} else {
			b.failure.Store(nil)
			retry = firstBackupRetry
		}
		select {
		case <-time.After(wait):
		case <-ctx.Done():
			return
		}
	}
}

// update makes today's copy if there is none. Only once there is one does it remove old ones.
func (b *dailyBackups) update(now time.Time) error {
	if err := os.MkdirAll(b.folder, 0o700); err != nil {
		return err
	}
	today := b.prefix() + now.UTC().Format(time.DateOnly) + ".db"
	copies, unfinished, err := b.list()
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

// prefix has the database's name, so that two bots can share a folder.
func (b *dailyBackups) prefix() string {
	return strings.TrimSuffix(filepath.Base(b.database), ".db") + "-daily-"
}

// list names this database's daily copies, oldest first, and those that a kill cut short. It passes over all else.
func (b *dailyBackups) list() (copies, unfinished []string, err error) {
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
