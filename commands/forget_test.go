package commands

import (
	"fmt"
	"strings"
	"testing"
)

func TestForgettingAPlayerKeepsWhatTheDMMadeAndNeverStopsUndo(t *testing.T) {
	forEachEvening(t, func(e *evening) {
		e.playOut()
		db := e.outside()
		defer func() { e.must(db.Close()) }()
		dmsWork := func() string {
			const changes = `SELECT DISTINCT journal.id || ' ' || command FROM journal, json_each(changes)
				WHERE user_name='Dana' AND undoable AND value->>'table' IN ('trails', 'chases', 'campaigns', 'creatures')`
			return fmt.Sprintln(e.column(db, changes)) + e.dump("trails", "chases", "rounds", "campaigns", "creatures")
		}
		before := dmsWork()
		e.play("Ann> /forget-me", "Ann> [Delete]")
		e.wantSame("the DM's work", before, dmsWork())
		if left := e.dumpAll(); strings.Contains(left, string(person("Ann").ID)) {
			e.Fatalf("the ID is left in:\n%s", left)
		}

		e.undoEverywhere()
		e.place.Thread = ""
		e.want(e.say("Dana", "/undo"), "Nothing to undo")
	})
}
