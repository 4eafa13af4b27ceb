package store

import (
	"context"
	"io/fs"
	"log/slog"
	"os"
	"strings"
	"testing"
	"testing/fstest"
	"testing/synctest"
	"time"

	"spoor/migrations"
)

const oneDay = 24 * time.Hour

func writeAged(t *testing.T, path string, age time.Duration) {
	t.Helper()
	must(t, os.WriteFile(path, nil, 0o600))
	must(t, os.Chtimes(path, time.Time{}, time.Now().Add(-age)))
}

func wantKept(t *testing.T, path string, want bool) {
	t.Helper()
	if _, err := os.Stat(path); (err == nil) != want {
		t.Errorf("%s: kept is %t, want %t", path, err == nil, want)
	}
}

func TestTheLogNamesTheCopyThatAnUpgradeSaves(t *testing.T) {
	path := t.TempDir() + "/spoor.db"
	names, _ := fs.Glob(migrations.Files, "*.sql")
	first, _ := migrations.Files.ReadFile(names[0])
	steps := fstest.MapFS{names[0]: {Data: first}}
	var log strings.Builder
	options := Options{Guest: true, Log: slog.New(slog.NewTextHandler(&log, nil))}
	for range 2 {
		db, err := open(path, options, steps)
		must(t, err)
		must(t, db.Close())
		steps["9000_later.sql"] = &fstest.MapFile{Data: []byte("-- +goose Up\nSELECT 1;")}
	}
	wantKept(t, path+".format-1.bak", true)
	if strings.Count(log.String(), "saved a copy") != 1 || !strings.Contains(log.String(), path+".format-1.bak") {
		t.Errorf("the log is %s", &log)
	}
}

func TestOpeningDeletesOnlyUpgradeCopiesOver30DaysOld(t *testing.T) {
	db, path := withRows(t, "sp[o]or.db")
	must(t, db.Close())
	files := []struct {
		suffix string
		age    time.Duration
		kept   bool
	}{
		{".format-1.bak", 30*oneDay + time.Minute, false},
		{".format-2.bak", 30*oneDay - time.Hour, true},
		{".format-1.bak.mine", 99 * oneDay, true},
		{".format-old.bak", 99 * oneDay, true},
		{"2.format-1.bak", 99 * oneDay, true},
		{".bak", 99 * oneDay, true},
	}
	for _, file := range files {
		writeAged(t, path+file.suffix, file.age)
	}
	reopen(t, path)
	for _, file := range files {
		wantKept(t, path+file.suffix, file.kept)
	}
}

func TestAnOldUpgradeCopyStaysWhileTheDatabaseDoesNotOpen(t *testing.T) {
	path := t.TempDir() + "/spoor.db"
	must(t, os.WriteFile(path, []byte(strings.Repeat("notes ", 999)), 0o600))
	writeAged(t, path+".format-1.bak", 99*oneDay)
	if _, err := Open(path, Options{}); err == nil {
		t.Error("a damaged file opened")
	}
	wantKept(t, path+".format-1.bak", true)
}

func TestAnUpgradeCopyExpiresWithoutARestart(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		db := &DB{path: t.TempDir() + "/spoor.db", options: Options{Log: slog.New(slog.DiscardHandler)}}
		writeAged(t, db.path+".format-3.bak", 0)
		ctx, stop := context.WithCancel(t.Context())
		defer stop()
		go db.ExpireUpgradeCopies(ctx)
		time.Sleep(30*oneDay - time.Second)
		wantKept(t, db.path+".format-3.bak", true)
		time.Sleep(2 * time.Second)
		wantKept(t, db.path+".format-3.bak", false)
	})
}
