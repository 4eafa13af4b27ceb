package store

import (
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func TestForgettingKeepsWhatOthersDid(t *testing.T) {
	g := newGame(t)
	empty := g.rows()
	wat, rex, trail := g.addCharacter(bob, "Wat"), g.addMount(ann, "Rex"), g.layTrail(dana)
	g.track(trail.ID, wat)
	aboutWat := func(summary string, change func(*Tx)) {
		g.do(dana, summary, func(tx *Tx, e *Entry) {
			change(tx)
			e.Character = wat.ID
			e.Concern(bob.ID)
		})
	}
	aboutWat("Updated the trail", func(tx *Tx) { save(tx, &trail.Row, &trail) })
	aboutWat("Lair roll", func(*Tx) {})
	aboutWat("Rolled for Wat", func(*Tx) {})
	g.editMount(dana, rex.ID, "Rex: rider none → Wat, by the Water", func(m *Mount) { m.Rider = wat.ID })
	g.editMount(dana, rex.ID, "Rex: rider Wat → none, by the Water", func(m *Mount) { m.Rider = 0 })
	g.advance(bob, g.startChase(dana).ID)
	g.do(bob, "Rolled d6", func(*Tx, *Entry) {})

	g.forget(bob)
	want := []string{
		"Ann: Added Rex", "Dana: Laid", "Dana: Updated the trail", "Dana: Lair roll",
		"Dana: Rex: rider none → (forgotten), by the Water", "Dana: Rex: rider (forgotten) → none, by the Water",
		"Dana: Started", "(forgotten): A change made with /test",
	}
	if diff := cmp.Diff(want, g.history()); diff != "" {
		t.Error(diff)
	}
	g.undoAll()
	g.wantRows(empty)
}

func TestASoldMountStaysAndForgetsItsSeller(t *testing.T) {
	g := newGame(t)
	rex := g.addMount(bob, "Rex")
	g.editMount(dana, rex.ID, "Rex: owner Xyzzy → Ann", func(m *Mount) { m.Owner = ann })
	g.forget(bob)
	if all := g.dump(); strings.Contains(all, bob.Name) || !strings.Contains(all, "Rex: owner (forgotten) → Ann") {
		t.Error(all)
	}
	must(t, g.undo())
	g.read(func(tx *Tx) {
		if m, _ := tx.Mount(g.home.Campaign, rex.ID); m.Owner != forgotten {
			t.Errorf("its owner is %v", m.Owner)
		}
	})
}

func TestUndoPassesOverTheSeatingOfAForgottenDMsHeir(t *testing.T) {
	g := newGame(t)
	g.addMount(ann, "Rex")
	g.do(dana, "Made Ann a DM", func(tx *Tx, e *Entry) { tx.AddDM(e.Campaign, ann) })
	g.forget(dana)
	must(t, g.undo())
	g.read(func(tx *Tx) {
		if dms := tx.DMs(g.home.Campaign); len(dms) != 1 || !tx.IsEmpty(g.home.Campaign) {
			t.Errorf("the DMs are %v", dms)
		}
	})
}
