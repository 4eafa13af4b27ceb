package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"
	"time"
)

// killHalfway plays a script, and kills the bot while a closed campaign has just part of its history.
func (h *host) killHalfway(script string, lines int) {
	h.t.Helper()
	db := h.database()
	defer func() { h.must(db.Close()) }()
	h.bot = h.command("play")
	h.bot.Stdin = strings.NewReader(script)
	h.must(h.bot.Start())
	defer h.stop(syscall.SIGKILL)
	const query = "SELECT count(*) BETWEEN 100 AND ?-100 AND (SELECT max(chores<>'') FROM campaigns) FROM journal"
	for began := time.Now(); time.Since(began) < time.Minute; time.Sleep(time.Millisecond) {
		var halfway bool
		if db.QueryRow(query, lines).Scan(&halfway) == nil && halfway {
			return
		}
	}
	h.t.Fatalf("never saw %q halfway", script)
}

func TestLongWorkIsAllOrNothingAfterSIGKILL(t *testing.T) {
	const lines = 30_000
	const line = `{"at": "2026-01-31T20:00:00Z", "by": {"id": "1", "name": "Ann"}, "command": "roll", "summary": "d6"}`
	h := newHost(t)
	file := fmt.Sprintf(`{"format": "spoor-campaign", "version": 2, "history": [%s]}`, strings.Repeat(","+line, lines)[1:])
	h.must(os.WriteFile(filepath.Join(h.folder, "long.json"), []byte(file), 0o600))
	wantNoHistory := func() {
		t.Helper()
		shown, _, _ := h.run("/campaign export\n", "play")
		h.want(shown, "· 0 lines of history")
	}
	wantNoHistory()

	h.killHalfway("/campaign import file:long.json\n", lines)
	wantNoHistory()

	shown, _, _ := h.run("/campaign import file:long.json\n", "play")
	h.want(shown, "Campaign imported")
	h.killHalfway("/campaign delete\n[Delete]\n", lines)
	wantNoHistory()
}
