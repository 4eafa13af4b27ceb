package main

import (
	"log/slog"
	"net/http"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"syscall"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
)

// restore follows the steps of docs/hosting.md, after a crash.
func (h *host) restore(backup string) {
	h.stop(syscall.SIGKILL)
	for _, name := range []string{"spoor.db", "spoor.db-wal", "spoor.db-shm"} {
		h.must(os.Remove(filepath.Join(h.folder, name)))
	}
	data, err := os.ReadFile(backup)
	h.must(err)
	h.must(os.WriteFile(filepath.Join(h.folder, "spoor.db"), data, 0o600))
	h.start()
}

func TestBackupWhileRunningAndRestore(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.link.Say("Ann", "/mount add name:Rex kind:war dog")
	if _, said, status := h.run("", "backup", "friday.db"); status != 0 {
		t.Fatal(said)
	}
	h.link.Say("Ann", "/mount morale dice:6 6")
	h.restore(filepath.Join(h.folder, "friday.db"))
	h.want(h.link.Say("Ann", "/mount show").Text(), "Morale 9")
}

func TestADailyBackupThatFailsIsToldOfAndOneThatWorksRestores(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	folder := filepath.Join(h.folder, "copies")
	h.must(os.WriteFile(folder, nil, 0o600)) // a file, where the folder should be
	h.env = append(h.env, healthSetting, "BACKUP_DIR=copies")
	h.start()
	h.link.Say("Ann", "/mount add name:Rex kind:war dog")
	discordtest.Await(t, "a failed backup", func() bool {
		status, report := h.health()
		return status == http.StatusServiceUnavailable && strings.Contains(report, `"backup":"failed`)
	})

	h.must(os.Remove(folder))
	h.awaitHealth(http.StatusOK)
	copies, _ := filepath.Glob(filepath.Join(folder, "spoor-daily-*.db"))
	if len(copies) == 0 {
		t.Fatal("there is no copy")
	}
	if info, err := os.Stat(copies[0]); err != nil || info.Mode().Perm() != 0o600 {
		t.Errorf("the copy is %v, %v", info, err)
	}
	h.link.Say("Ann", "/mount morale dice:6 6")
	h.restore(copies[0])
	h.want(h.link.Say("Ann", "/mount show").Text(), "Morale 9")
}

func TestOnlyOurOwnOldBackupsAreRemoved(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.run("/roll d6", "play")
	b := &dailyBackups{
		database: filepath.Join(h.folder, "spoor.db"), folder: t.TempDir(), keep: 3, log: slog.New(slog.DiscardHandler),
	}
	others := []string{
		"friday.db", "2020-01-01.db", "spoor-2020-01-01.db", "other-daily-2020-01-01.db", "spoor-daily-keep.db",
		"spoor-daily-2020-01-01.db.gz", "spoor-daily-2999-01-01.db", "friday.db.partial-1",
	}
	for _, name := range append(others, "spoor-daily-2020-01-01.db.partial-1") {
		h.must(os.WriteFile(filepath.Join(b.folder, name), nil, 0o600))
	}
	day := func(n int) time.Time { return time.Date(2030, 1, n, 12, 0, 0, 0, time.UTC) }
	for _, n := range []int{1, 2, 3, 3, 4, 20} {
		h.must(b.update(day(n)))
	}
	h.must(os.WriteFile(b.database, []byte(strings.Repeat("damaged ", 999)), 0o600))
	if b.update(day(21)) == nil {
		t.Error("a damaged database was backed up")
	}

	var left []string
	files, _ := os.ReadDir(b.folder)
	for _, file := range files {
		left = append(left, file.Name())
	}
	want := slices.Concat(others,
		[]string{"spoor-daily-2030-01-03.db", "spoor-daily-2030-01-04.db", "spoor-daily-2030-01-20.db"})
	if !slices.Equal(left, slices.Sorted(slices.Values(want))) {
		t.Errorf("it left %v", left)
	}
}
