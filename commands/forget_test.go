package commands

import (
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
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

func TestForgetMeInADirectMessageReachesEveryServer(t *testing.T) {
	tb := newTable(t)
	for _, server := range []string{"north", "south"} {
		tb.place = engine.Place{Server: engine.ServerID(server), Channel: engine.ChannelID(server)}
		tb.play("Xyzzy> /campaign dm", "Xyzzy> /character set name:Xyzzy", "Ann> /mount add name:Rex kind:mule")
	}
	inServer, before := tb.place, tb.dumpAll()
	tb.place = engine.Place{Channel: "direct"}
	offer := tb.play("Xyzzy> /forget-me")
	tb.want(offer, "in every server?")
	tb.wantSame("before the button", before, tb.dumpAll())
	tb.want(tb.press("Xyzzy", offer, "Delete"), "in any server")
	if disk := tb.onDisk(); marker.MatchString(disk) || strings.Contains(disk, string(person("Xyzzy").ID)) {
		t.Errorf("left behind:\n%s", tb.dumpAll())
	}
	tb.place = inServer
	tb.want(tb.say("Ann", "/mount list"), "Rex")
}

func TestForgetMeNamesWhatStaysAndFoundsNoCampaign(t *testing.T) {
	tb := newTable(t)
	before := tb.dumpAll()
	offer := tb.play("Sam> /forget-me")
	for _, reply := range []engine.Reply{offer, tb.press("Sam", offer, "Delete")} {
		tb.want(reply, "trails, chases and creatures", "(forgotten)", "exported files", "backups")
	}
	tb.wantSame("after a stranger's erasure", before, tb.dumpAll())
}
