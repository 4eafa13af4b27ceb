package main

import (
	"database/sql"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

func (h *host) onDisk() (all string) {
	paths, _ := filepath.Glob(filepath.Join(h.folder, "spoor.db*"))
	for _, path := range paths {
		data, _ := os.ReadFile(path)
		all += string(data)
	}
	return all
}

// ask runs one statement as another program would, and returns its one value.
func (h *host) ask(statement string) (value string) {
	db, err := sql.Open("sqlite3", filepath.Join(h.folder, "spoor.db"))
	h.must(err)
	h.must(db.QueryRow(statement).Scan(&value))
	h.must(db.Close())
	return value
}

func TestErasingBesideARunningBot(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	for _, said := range [][3]string{
		{"north", "Xyzzy", "/character set name:Ilse"}, {"south", "Xyzzy", "/roll expression:d6"},
		{"south", "Ann", "/mount add name:Plugh kind:mule"}, {"west", "Ann", "/character set name:Wat"},
	} {
		h.link.Deliver(h.Slash(said[1], said[2]).OnServer(said[0])).Reply()
	}
	user := h.ask("SELECT player_id FROM characters WHERE name='Ilse'")
	south := h.ask("SELECT server_id FROM campaigns WHERE id=(SELECT campaign_id FROM mounts)")
	const importing = `[{"import":1,"held_until":99999999999}]`
	h.ask("UPDATE campaigns SET chores='" + importing + "' WHERE id=3 RETURNING id")

	said, _, status := h.run("", "erase", "user", user)
	h.want(said, "characters 1, mounts 0, lines of history 1", "Server "+south+": characters 0", "Nothing was erased")
	if status != 0 || strings.Count(said, "Server") != 2 || !strings.Contains(h.onDisk(), "Ilse") {
		t.Errorf("without --yes: status %d, %s", status, said)
	}

	said, _, _ = h.run("", "erase", "user", user, "--yes")
	h.want(said, "Erased")
	if disk := h.onDisk(); strings.Contains(disk, "Xyzzy") || strings.Contains(disk, user) {
		t.Error("the user is still on disk")
	}
	h.want(h.link.Deliver(h.Slash("Ann", "/mount list").OnServer("south")).Reply().Text(), "Plugh")
	said, _, _ = h.run("", "erase", "user", user)
	h.want(said, "holds nothing of that user")

	said, _, _ = h.run("", "--yes", "erase", "server", south)
	h.want(said, "campaigns 1, characters 0, mounts 1", "Erased")
	if disk := h.onDisk(); strings.Contains(disk, "Plugh") || !strings.Contains(disk, "Wat") {
		t.Error("it did not erase that server alone")
	}
	if chores := h.ask("SELECT chores FROM campaigns WHERE id=3"); chores != importing {
		t.Errorf("the bot's import was disturbed: %q", chores)
	}
}
