package store

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

func filesOf(path string) (all string) {
	for _, suffix := range []string{"", "-wal"} {
		data, _ := os.ReadFile(path + suffix)
		all += string(data)
	}
	return all
}

func TestAStartWipesWhatAKillLeftInTheLog(t *testing.T) {
	g := newGame(t)
	g.addMount(bob, "Rex")
	killed := filepath.Join(t.TempDir(), "spoor.db")
	g.read(func(tx *Tx) { // as an export does, this holds up the wipe
		tx.Mounts(g.home.Campaign)
		g.forget(bob)
		for _, suffix := range []string{"", "-wal"} {
			data, _ := os.ReadFile(g.path + suffix)
			must(t, os.WriteFile(killed+suffix, data, 0o600))
		}
	})
	if !strings.Contains(filesOf(killed), bob.Name) {
		t.Fatal("the wipe was not held up")
	}
	db, err := Open(killed, Options{})
	must(t, err)
	if strings.Contains(filesOf(killed), bob.Name) {
		t.Error("the name is still on disk")
	}
	must(t, db.Close())
}

func TestAGuestWaitsUntilTheLogIsWiped(t *testing.T) {
	g := newGame(t)
	g.addMount(bob, "Rex")
	guest, err := Open(g.path, Options{Guest: true})
	must(t, err)
	left := make(chan string, 1)
	g.read(func(tx *Tx) {
		tx.Mounts(g.home.Campaign)
		go func() {
			if err := guest.EraseUser(t.Context(), "", bob.ID); err != nil {
				t.Error(err)
			}
			left <- filesOf(g.path)
		}()
		for stale := false; !stale; time.Sleep(jobPause) {
			guest.withWriteLock(func() { stale = guest.logNeedsEmptying })
		}
	})
	if strings.Contains(<-left, bob.Name) {
		t.Error("it returned with the name still on disk")
	}
	must(t, guest.Close())
}

func TestAUserIsFoundWhereverTheirIDIs(t *testing.T) {
	for name, leave := range map[string]func(*game){
		"a line":    func(g *game) { g.do(bob, "Rolled", func(*Tx, *Entry) {}) },
		"a concern": func(g *game) { g.do(ann, "Asked", func(_ *Tx, e *Entry) { e.Concern(bob.ID) }) },
		"a held text": func(g *game) {
			g.write(func(tx *Tx) { tx.SavePending(&PendingAction{Campaign: 1, Payload: "ask=7770777"}) })
		},
		"an attempt": func(g *game) {
			trail := g.layTrail(dana)
			try := hunt.Attempt{Player: hunt.PlayerID(bob.ID), Stats: tracking.Tracker{Level: 1}}
			g.write(func(tx *Tx) { addAttempt(tx, trail.ID, try) })
		},
		"a before-image": func(g *game) {
			g.write(func(tx *Tx) { tx.AddDM(g.home.Campaign, bob) })
			g.do(dana, "Removed", func(tx *Tx, e *Entry) { tx.RemoveDM(e.Campaign, bob.ID) })
		},
	} {
		g := newGame(t)
		leave(g)
		found, err := g.db.CountUserRecords(t.Context(), bob.ID)
		must(t, err)
		must(t, g.db.EraseUser(t.Context(), "", bob.ID))
		if len(found) != 1 || found[0].Server != "home" || strings.Contains(g.dump("version", "stamp"), string(bob.ID)) {
			t.Errorf("%s: found %v, and left %s", name, found, g.dump())
		}
	}
}
