package store

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
	"pgregory.net/rapid"

	"spoor/internal/seeded"
)

// pick draws one of a campaign's rows, if it has any.
func pick[T any, P pointerTo[T]](t *rapid.T, g *game) (row T, ok bool) {
	var rows []T
	g.read(func(tx *Tx) { rows = all[T, P](tx, "campaign_id=? ORDER BY id", g.home.Campaign) })
	if len(rows) == 0 {
		return row, false
	}
	return rows[rapid.IntRange(0, len(rows)-1).Draw(t, "row")], true
}

// playAtRandom makes some changes of every kind, undos and redos among them.
func playAtRandom(t *rapid.T, g *game) {
	for range rapid.IntRange(1, 25).Draw(t, "steps") {
		by := rapid.SampledFrom([]User{dana, ann, bob}).Draw(t, "by")
		name := by.Name + rapid.SampledFrom([]string{" one", " two"}).Draw(t, "name")
		c, hasCharacter := pick[Character](t, g)
		m, hasMount := pick[Mount](t, g)
		ch, hasChase := pick[Chase](t, g)
		trail, hasTrail := pick[Trail](t, g)
		switch action := rapid.IntRange(0, 13).Draw(t, "action"); {
		case action == 0 && hasCharacter:
			g.do(by, "Removed "+c.Name, func(tx *Tx, _ *Entry) { tx.RemoveCharacter(c) })
		case action == 1 && hasMount:
			g.do(by, "Released "+m.Name, func(tx *Tx, _ *Entry) { tx.RemoveMount(m.ID) })
		case action == 2 && hasTrail:
			g.do(by, "Cleared", func(tx *Tx, _ *Entry) { clearTrail(tx, trail.ID) })
		case action == 3 && hasMount && hasCharacter:
			g.editMount(by, m.ID, c.Name+" rides "+m.Name, func(m *Mount) { m.Rider = c.ID })
		case action == 4 && hasMount && hasCharacter:
			g.do(by, c.Name+" befriends "+m.Name, func(tx *Tx, _ *Entry) {
				p := tx.Partnership(m.ID, c.ID)
				p.Bond++
				tx.SavePartnership(&p)
			})
		case action == 5 && hasMount && !g.named(mounts, m.Name+" b"):
			g.editMount(by, m.ID, m.Name+" → "+m.Name+" b", func(m *Mount) { m.Name += " b" })
		case action == 6 && hasChase:
			g.advance(by, ch.ID)
		case action == 7 && hasTrail && hasCharacter:
			g.track(trail.ID, c)
		case action == 8:
			g.allowNothing(g.undo())
		case action == 9:
			g.allowNothing(g.redo())
		case action%2 == 0 && !g.named(characters, name):
			g.addCharacter(by, name)
		case !g.named(mounts, name):
			g.addMount(by, name)
		case action%2 == 0:
			g.startChase(by)
		default:
			g.layTrail(by)
		}
	}
}

func (g *game) allowNothing(err error) {
	g.t.Helper()
	if !errors.Is(err, errNothing) {
		g.must(err)
	}
}

// forEachGame gives each run a new campaign with a chase and a trail, and erases it afterwards.
func forEachGame(t *testing.T, property func(t *rapid.T, g *game, empty string)) {
	g := newGame(t)
	seeded.Check(t, func(t *rapid.T) {
		g.t = t
		g.write(func(tx *Tx) { tx.eraseCampaignAtOnce(g.home.Campaign) })
		g.found("general")
		empty := g.rows()
		g.startChase(dana)
		g.layTrail(dana)
		playAtRandom(t, g)
		property(t, g, empty)
	})
}

func TestUndosThenAsManyRedosLeaveEveryRowAsItWas(t *testing.T) {
	forEachGame(t, func(t *rapid.T, g *game, empty string) {
		var states []string
		for range rapid.IntRange(1, 30).Draw(t, "undos") {
			state, err := g.rows(), g.undo()
			g.allowNothing(err)
			if err == nil {
				states = append(states, state)
			}
		}
		for _, want := range slices.Backward(states) {
			g.must(g.redo())
			g.wantRows(want)
		}
		g.undoAll()
		g.wantRows(empty)
	})
}

func TestForgettingLeavesNoTraceAndNeverStopsUndo(t *testing.T) {
	forEachGame(t, func(t *rapid.T, g *game, empty string) {
		g.forget(bob)
		if all := strings.ToLower(g.dump("version", "stamp")); strings.Contains(all, "xyzzy") ||
			strings.Contains(all, `"`+string(bob.ID)) || strings.Contains(all, string(bob.ID)+" ") {
			t.Fatalf("something is left:\n%s", all)
		}
		for err := g.redo(); !errors.Is(err, errNothing); err = g.redo() {
			g.must(err)
		}
		g.undoAll()
		g.wantRows(empty)
	})
}

func wantError(t *testing.T, got, want error) {
	t.Helper()
	if !errors.Is(got, want) {
		t.Fatalf("got %v, want %v", got, want)
	}
}

func TestRedoEndsAtANewChangeInThatPlaceOnly(t *testing.T) {
	g := newGame(t)
	g.addMount(ann, "Rex")
	wantError(t, g.redo(), errNothing)
	must(t, g.undo())
	g.do(ann, "Rolled", func(*Tx, *Entry) {})
	g.home.Here = "thread"
	wantError(t, g.redo(), errNothing)
	g.addMount(ann, "Pony")
	g.home.Here = "general"
	must(t, g.redo())
	want := []string{"Ann: Added Rex", "Dana: Undid (undone)", "Ann: Rolled", "Ann: Added Pony", "Dana: Redid"}
	if diff := cmp.Diff(want, g.history()); diff != "" {
		t.Error(diff)
	}
	wantError(t, g.redo(), errNothing)
	must(t, g.undo())
	g.addCharacter(ann, "Ilse")
	wantError(t, g.redo(), errNothing)
}

func TestRedoStopsAtWhatWasBuiltElsewhere(t *testing.T) {
	for name, elsewhere := range map[string]func(*game, Mount){
		"an edit":  func(g *game, m Mount) { g.editMount(ann, m.ID, "Edited", func(m *Mount) { m.Morale++ }) },
		"the name": func(g *game, _ Mount) { g.addMount(ann, "Pony") },
	} {
		t.Run(name, func(t *testing.T) {
			g := newGame(t)
			rex := g.addMount(ann, "Rex")
			g.editMount(ann, rex.ID, "Renamed", func(m *Mount) { m.Name = "Pony" })
			must(t, g.undo())
			g.home.Here = "thread"
			elsewhere(g, rex)
			g.home.Here = "general"
			wantError(t, g.redo(), ErrBuiltOn)
		})
	}
}

func TestUndoStopsWhereALaterUndoWouldNeedIt(t *testing.T) {
	g := newGame(t)
	rex := g.addMount(ann, "Rex")
	ilse := g.addCharacter(ann, "Ilse")
	g.home.Here = "thread"
	g.editMount(ann, rex.ID, "Mounted", func(m *Mount) { m.Rider = ilse.ID })
	g.editMount(ann, rex.ID, "Dismounted", func(m *Mount) { m.Rider = 0 })
	g.home.Here = "general"
	wantError(t, g.undo(), ErrBuiltOn)

	g.do(ann, "Released", func(tx *Tx, _ *Entry) { tx.RemoveMount(rex.ID) })
	g.home.Here = "thread"
	second := g.addMount(ann, "REX")
	g.do(ann, "Released", func(tx *Tx, _ *Entry) { tx.RemoveMount(second.ID) })
	g.home.Here = "general"
	wantError(t, g.undo(), ErrBuiltOn)
}

func TestARoundElsewhereDoesNotStopARedo(t *testing.T) {
	g := newGame(t)
	g.advance(ann, g.startChase(dana).ID)
	must(t, g.undo())
	first := g.home
	g.found("other")
	g.advance(ann, g.startChase(dana).ID)
	g.home = first
	must(t, g.redo())
}

func TestUndoAndRedoGiveNewStampsAndCanBeTakenBack(t *testing.T) {
	g := newGame(t)
	rex := g.addMount(ann, "Rex")
	var stamps []Stamp
	edit := func() error { g.editMount(ann, rex.ID, "Edited", func(m *Mount) { m.Morale++ }); return nil }
	for _, step := range []func() error{edit, g.undo, g.redo, g.undo, g.undo, g.redo, g.redo} {
		before := g.dump()
		must(t, step())
		g.write(func(tx *Tx) { must(t, tx.TakeBack(g.interaction())) })
		if diff := cmp.Diff(before, g.dump()); diff != "" {
			t.Fatal(diff)
		}
		must(t, step())
		g.read(func(tx *Tx) {
			m, _ := tx.Mount(g.home.Campaign, rex.ID)
			if m.Stamp == rex.Stamp || slices.Contains(stamps, m.Stamp) {
				t.Errorf("step %d gave an old stamp", len(stamps))
			}
			stamps = append(stamps, m.Stamp)
		})
	}
}

func TestALinkIsRedoneWithAllThatCameBeforeAndAfter(t *testing.T) {
	g := newGame(t)
	target := g.home.Campaign
	g.found("side")
	g.do(dana, "Made Ann a DM", func(tx *Tx, e *Entry) { tx.AddDM(e.Campaign, ann) })
	g.do(dana, "Linked", func(tx *Tx, e *Entry) {
		tx.MoveChannel("side", target)
		e.Campaign = target
	})
	g.addMount(ann, "Rex")
	want := g.rows()
	for range 2 {
		g.undoAll()
		for range 3 {
			must(t, g.redo())
		}
		g.wantRows(want)
	}
}

func TestAChannelCannotRedoInACampaignThatItHasLeft(t *testing.T) {
	g := newGame(t)
	g.addMount(ann, "Rex")
	must(t, g.undo())
	g.found("other")
	g.home.Here = "general"
	wantError(t, g.redo(), errNothing)
}

func TestARunOfRowsCannotBeRedone(t *testing.T) {
	g := newGame(t)
	g.do(dana, "Imported", func(tx *Tx, e *Entry) { insertAll(tx, []Entry{{Campaign: e.Campaign}}) })
	must(t, g.undo())
	wantError(t, g.redo(), ErrNotRedoable)
}

func TestOldBeforeImagesFitATableWithNewColumns(t *testing.T) {
	g := newGame(t)
	rex := g.addMount(ann, "Rex")
	g.editMount(ann, rex.ID, "Edited", func(m *Mount) { m.Morale++ })
	g.do(ann, "Released", func(tx *Tx, _ *Entry) { tx.RemoveMount(rex.ID) })
	g.write(func(tx *Tx) { tx.exec("ALTER TABLE mounts ADD COLUMN weight REAL NOT NULL DEFAULT 1.5") })
	must(t, errors.Join(g.undo(), g.undo(), g.undo(), g.redo()))
	g.read(func(tx *Tx) {
		if got := fmt.Sprint(tx.texts("SELECT morale || ' ' || weight FROM mounts")); got != "[7 1.5]" {
			t.Errorf("got %s", got)
		}
	})
}

func TestASummaryIsCutToWhatAnImportTakes(t *testing.T) {
	g := newGame(t)
	g.do(ann, strings.Repeat("é", MaxSummary), func(*Tx, *Entry) {})
	g.do(ann, strings.Repeat("e", MaxSummary+1), func(*Tx, *Entry) {})
	want := []string{"Ann: " + strings.Repeat("é", MaxSummary), "Ann: " + strings.Repeat("e", MaxSummary-1) + "…"}
	if diff := cmp.Diff(want, g.history()); diff != "" {
		t.Error(diff)
	}
}

func TestNothingIsTakenBackFromBeforeALaterEntry(t *testing.T) {
	g := newGame(t)
	g.addMount(ann, "Rex")
	lost := g.interaction()
	g.do(ann, "Rolled", func(*Tx, *Entry) {})
	wantError(t, g.db.Write(t.Context(), func(tx *Tx) error { return tx.TakeBack(lost) }), ErrBuiltOn)
}

func TestForgettingFindsTheirMountInAGroupsLine(t *testing.T) {
	g := newGame(t)
	pony := g.addMount(bob, "Pony")
	g.do(dana, "Rested; Pony", func(_ *Tx, e *Entry) { e.Include(pony.ID) }) // as an import leaves it, with no changes
	g.forget(bob)
	if left := g.history(); left != nil {
		t.Errorf("left %s", left)
	}
}
