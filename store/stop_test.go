package store

import (
	"testing"

	"spoor/rules/hunt"
)

func TestRemovingALongLogIsDoneInBatchesAndUndoesItsLatestStops(t *testing.T) {
	for name, remove := range map[string]func(*Tx, hunt.TrailID){"trail": clearTrail, "log": (*Tx).clearStops} {
		g := newSlowGame(t)
		other := g.layTrail(dana)
		g.do(dana, "Followed", func(tx *Tx, _ *Entry) { tx.addStop(other.ID, hunt.Stop{}) })
		before := g.rows()
		long := g.layTrail(dana)
		g.do(dana, "Followed", func(tx *Tx, _ *Entry) {
			for range linesInFile - 1 {
				tx.addStop(long.ID, hunt.Stop{})
			}
			tx.addStop(long.ID, hunt.Stop{Note: "latest"})
		})
		g.do(dana, "Cleared", func(tx *Tx, _ *Entry) { remove(tx, long.ID) })
		closed, restarted := g.isClosed(), g.afterAKill(t)
		must(t, g.db.FinishBackgroundJobs(t.Context(), "home"))
		cleared := g.rows()
		if !closed || restarted != g.dump("stamp") {
			t.Errorf("%s: it should be closed (%t), and finished by a restart", name, closed)
		}

		must(t, g.undo())
		g.read(func(tx *Tx) {
			if back := tx.LatestStops(long.ID, linesInFile); len(back) != 300 || back[299].Note != "latest" {
				t.Errorf("%s: undo brought back %d stops", name, len(back))
			}
		})
		must(t, g.redo())
		g.wantRows(cleared)
		for range 3 {
			must(t, g.undo())
		}
		g.wantRows(before)
	}
}
