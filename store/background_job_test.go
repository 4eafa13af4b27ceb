package store

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"spoor/rules/secret"
)

// linesInFile is enough for several slices of any background job.
const linesInFile = 2*rowsPerBatch + 500

// newSlowGame has no background, so that a test does each slice itself.
func newSlowGame(t *testing.T) *game {
	g := newGame(t)
	g.db.stopJobs()
	return g
}

func (g *game) beginImport() (im *Import) {
	g.write(func(tx *Tx) {
		im = tx.BeginImport("home", g.home, Source{Amounts: []Amount{{new(Entry), linesInFile}, {new(Character), 1}}})
	})
	return im
}

// fill imports a character of Bob's, and lines by Bob and Ann in turn. It calls halfway once some are stored.
func (g *game) fill(im *Import, halfway func()) error {
	return g.db.Fill(context.Background(), im, func(add func(Numbered) error) error {
		err := add(Numbered{Record: &Character{Name: "Wat", Player: bob, Level: 3, Move: 12}, Number: 1})
		for n := 1; n <= linesInFile && err == nil; n++ {
			if n == linesInFile/2 {
				halfway()
			}
			line := Entry{User: []User{bob, ann}[n%2], Summary: secret.HideIf(false, fmt.Sprint("Rolled ", n))}
			err = add(Numbered{Record: &line, Number: n})
		}
		return err
	})
}

func (g *game) importFile(halfway func()) {
	g.t.Helper()
	im := g.beginImport()
	defer g.db.CloseImport(im)
	g.must(g.fill(im, halfway))
	g.must(g.try(dana, "Imported", func(tx *Tx, _ *Entry) error { return tx.EndImport(im) }))
}

func (g *game) isClosed() (closed bool) {
	g.read(func(tx *Tx) {
		campaign, _ := tx.CampaignAt(Place{Server: "home", Channel: g.home.Channel})
		closed = campaign.Closed
	})
	return closed
}

// afterAKill is what the next start makes of all that is on disk now.
func (g *game) afterAKill(t *testing.T) string {
	restarted := &game{t: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	must(t, Backup(g.path, restarted.path))
	var err error
	restarted.db, err = Open(restarted.path, Options{})
	must(t, err)
	defer func() { must(t, restarted.db.Close()) }()
	return restarted.dump("stamp")
}

func TestAKillInAnImportLeavesNothingOfIt(t *testing.T) {
	g := newSlowGame(t)
	before := g.dump("stamp")
	g.importFile(func() {
		if !g.isClosed() || !strings.Contains(g.dump(), "Rolled 900") {
			t.Error("it should be half stored, and closed")
		}
		if left := g.afterAKill(t); left != before {
			t.Errorf("a restart left %.500s", left)
		}
	})
	if whole := g.afterAKill(t); g.isClosed() || strings.Count(whole, "Rolled") != linesInFile {
		t.Errorf("it should be whole, and open: %.500s", whole)
	}
}

func TestAKillAfterAnyBatchOfErasingLeavesItDone(t *testing.T) {
	for name, c := range map[string]struct {
		start func(*game)
		lines int
	}{
		"delete": {func(g *game) { g.write(func(tx *Tx) { tx.StartErasingCampaign(g.home.Campaign) }) }, 0},
		"forget": {func(g *game) { g.write(func(tx *Tx) { tx.StartErasingUser(g.home.Campaign, bob.ID) }) }, linesInFile / 2},
		"undo":   {func(g *game) { g.must(g.undo()) }, 0},
	} {
		t.Run(name, func(t *testing.T) {
			g := newSlowGame(t)
			g.importFile(func() {})
			c.start(g)
			var restarts []string
			for g.isClosed() {
				restarts = append(restarts, g.afterAKill(t))
				_, err := g.db.runJobBatches(context.Background(), []int64{int64(g.home.Campaign)})
				must(t, err)
			}
			done := g.dump("stamp")
			if len(restarts) < 2 || strings.Count(done, "Rolled") != c.lines || strings.Contains(done, bob.Name) {
				t.Fatalf("%d more slices left %.500s", len(restarts), done)
			}
			for i, restarted := range restarts {
				if restarted != done {
					t.Errorf("a restart after slice %d left %.500s", i+1, restarted)
				}
			}
		})
	}
}

func TestForgettingTakesHiddenRollsInBatches(t *testing.T) {
	g := newSlowGame(t)
	g.do(ann, "Rolled", func(*Tx, *Entry) {})
	g.write(func(tx *Tx) {
		for _, user := range append(slices.Repeat([]User{bob}, linesInFile), ann) {
			tx.SavePending(&PendingAction{Campaign: g.home.Campaign, Entry: 1, User: user.ID})
		}
		tx.StartErasingUser(g.home.Campaign, bob.ID)
		if left := tx.count(pendingActions, "true"); left < linesInFile-rowsPerBatch {
			t.Errorf("one slice left only %d", left)
		}
	})
	must(t, g.db.FinishBackgroundJobs(t.Context(), "home"))
	if left := g.dump("version", "stamp"); strings.Count(left, "held[") != 1 || strings.Contains(left, string(bob.ID)) {
		t.Errorf("left %.500s", left)
	}
}

func TestTheReleasedWaysToEraseNeedOneTransaction(t *testing.T) {
	g := newSlowGame(t)
	g.importFile(func() {})
	g.forget(bob)
	if g.isClosed() || strings.Contains(g.dump(), bob.Name) {
		t.Error("the user is not erased yet")
	}
	g.write(func(tx *Tx) { tx.eraseCampaignAtOnce(g.home.Campaign) })
	if left := g.dump(); left != "" {
		t.Errorf("left %.500s", left)
	}
}

func TestAUserWhoAsksDuringAnImportIsForgottenAfterIt(t *testing.T) {
	g := newSlowGame(t)
	g.importFile(func() { g.write(func(tx *Tx) { tx.StartErasingUser(g.home.Campaign, bob.ID) }) })
	if all := g.dump(); strings.Contains(all, bob.Name) || strings.Count(all, "Rolled") != linesInFile/2 {
		t.Errorf("left %.500s", all)
	}
}

func TestAnImportThatAnotherProcessGaveUpStops(t *testing.T) {
	g := newSlowGame(t)
	before := g.dump()
	wantError(t, g.fill(g.beginImport(), func() {
		other, err := Open(g.path, Options{})
		must(t, err)
		must(t, other.Close())
	}), ErrGivenUp)
	if left := g.dump(); left != before {
		t.Errorf("left %.500s", left)
	}
}

func TestAnImportThatOutlivesItsHoldStops(t *testing.T) {
	g := newSlowGame(t)
	before, im := g.dump(), g.beginImport()
	slice := func() bool {
		worked, err := g.db.runJobBatches(t.Context(), []int64{int64(g.home.Campaign)})
		must(t, err)
		return worked
	}
	must(t, g.fill(im, func() {
		if slice() {
			t.Error("its rows were dropped while it held them")
		}
	}))
	g.write(func(tx *Tx) { tx.exec("UPDATE campaigns SET chores=json_set(chores, '$[0].held_until', 1)") })
	if !slice() || !g.isClosed() {
		t.Fatal("some of its rows should be dropped by now, and some not")
	}
	wantError(t, g.db.Write(t.Context(), func(tx *Tx) error { return tx.EndImport(im) }), ErrGivenUp)
	g.db.CloseImport(im)
	if left := g.dump(); left != before {
		t.Errorf("left %.500s", left)
	}
}

func TestClosingOneImportLeavesAnotherRunning(t *testing.T) {
	g := newSlowGame(t)
	first := g.beginImport()
	first.server = "abroad" // so that closing it does not wait for the other
	g.found("other")
	g.importFile(func() { g.db.CloseImport(first) })
}

func TestABackgroundJobsErrorIsLoggedWithItsCampaign(t *testing.T) {
	g := newSlowGame(t)
	g.importFile(func() {})
	g.write(func(tx *Tx) {
		tx.StartErasingCampaign(g.home.Campaign)
		tx.exec("CREATE TRIGGER fail BEFORE DELETE ON journal BEGIN SELECT raise(FAIL, 'stuck'); END")
	})
	var log strings.Builder
	restarted, err := Open(g.path, Options{Log: slog.New(slog.NewTextHandler(&log, nil))})
	must(t, err)
	must(t, restarted.Close())
	if !strings.Contains(log.String(), "campaign=1 error=stuck") {
		t.Errorf("the log has %q", &log)
	}
}

func TestAnImportStopsBeforeTheDiskIsFull(t *testing.T) {
	g := newSlowGame(t)
	free, _, known := diskSpace(g.path)
	if !known {
		t.Skip("this system does not tell its free space")
	}
	before, im := g.dump(), g.beginImport()
	// A sparse log takes no room, but seems to need more than there is.
	wantError(t, g.fill(im, func() { must(t, os.Truncate(g.path+"-wal", 2*free)) }), errNoRoom)
	g.db.CloseImport(im)
	if left := g.dump(); left != before {
		t.Errorf("left %.500s", left)
	}
}

func TestNothingIsTakenBackInAClosedCampaign(t *testing.T) {
	g := newSlowGame(t)
	g.addMount(ann, "Rex")
	g.beginImport()
	wantError(t, g.db.Write(context.Background(), func(tx *Tx) error { return tx.TakeBack(g.interaction()) }), ErrBuiltOn)
}

func TestAnImportIsNotUndoneFromUnderLaterChanges(t *testing.T) {
	seat := func(tx *Tx, c Character) MountID {
		rex := Mount{Campaign: c.Campaign, Name: "Rex", Rider: c.ID}
		rex.HitDice, rex.Riding, rex.Obeys, rex.Morale = "3", "horse", "roll", 7
		tx.SaveMount(&rex)
		return rex.ID
	}
	for name, build := range map[string]func(*Tx, Character){
		"edited":                func(tx *Tx, c Character) { c.Level++; tx.SaveCharacter(&c) },
		"removed":               func(tx *Tx, c Character) { tx.RemoveCharacter(c) },
		"seated":                func(tx *Tx, c Character) { seat(tx, c) },
		"seated and gone again": func(tx *Tx, c Character) { tx.RemoveMount(seat(tx, c)) },
	} {
		g := newSlowGame(t)
		empty := g.rows()
		g.importFile(func() {})
		undoIn := func(here ChannelID) error {
			g.home.Here = here
			return g.undo()
		}
		g.home.Here = "thread"
		g.do(dana, name, func(tx *Tx, e *Entry) { build(tx, tx.Characters(e.Campaign)[0]) })
		if err := undoIn("general"); !errors.Is(err, ErrBuiltOn) {
			t.Fatalf("%s: got %v", name, err)
		}
		must(t, errors.Join(undoIn("thread"), undoIn("general"), g.db.FinishBackgroundJobs(t.Context(), "home")))
		g.wantRows(empty)
	}
}
