package commands

import (
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
	"spoor/rules/hunt"
)

func TestABadEventIsRefusedAndChangesNothing(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /time set day:3 at:noon")
	for i := range hunt.MaxEvents {
		tb.play(fmt.Sprintf("Dana> /time event note:Bell %d. in:%dh", i, i+1))
	}
	before := tb.dumpButQuestions()
	for options, says := range map[string]string{
		"note:Bell 1. day:2 at:noon": "not in the future", "note:Bell 1. day:3 at:noon": "not in the future",
		"note:Bell 1. in:0": "not in the future", "note:One more in:2h": "at most 10",
		"note:Bell 1.": "When?", "note:Bell 1. day:9": "When?", "note:Bell 1. in:2h at:noon": "One or the other",
		"note:Thunder remove:true": "No such event",
	} {
		tb.wantRefused(tb.say("Dana", "/time event "+options), says)
	}
	tb.wantSame("after the refusals", before, tb.dumpButQuestions())
	tb.want(tb.play("Dana> /time event note:Bell 1. in:20h"), "in 20 hours") // Moving one needs no room.
}

func TestAPublicEventStopsTheClockOnce(t *testing.T) {
	tb := newTable(t)
	tb.play(aRanger...)
	tb.wantUndoable(engine.Reply{}, "Dana> /time event note:The ship sails in:14h")
	tb.want(tb.play("Dana> /time set day:9 at:6am"), "The ship sails", "in 14 hours")
	tb.want(tb.wantUndoable(engine.Reply{}, "Dana> /time pass for:2 days"), `Day 9 20\:00`, "The ship sails")
	tb.wantNo(tb.play("Dana> /time pass for:1h"), "The ship sails")
}

func TestASecretEventThatAPlayerReachesWaitsForTheDM(t *testing.T) {
	tb := newTable(t)
	tb.play(aRanger...)
	if set := tb.play("Dana> /time event note:xyzzy in:2h rain:3h secret:true"); !set.Private {
		t.Errorf("the table saw %s", shown(set))
	}
	stopped := tb.play("Ann> /party show", "Ann> [Travel]")
	tb.want(stopped, `Day 1 10\:00`, "rain", "Over to the DM")
	if stopped.Private || stopped.Aside != nil || stopped.Ping != person("Dana").ID {
		t.Errorf("want a public ping, got %s", shown(stopped))
	}
	for _, campaign := range []*table{tb.reimported(), tb} {
		campaign.wantRefused(campaign.say("Ann", "/party travel"), "Over to the DM")
	}
	tb.wantRefused(tb.press("Ann", stopped, "Peek"))
	peeked := tb.press("Dana", stopped, "Peek")
	tb.want(peeked, "xyzzy")
	carriedOn := tb.wantUndoable(peeked, "Dana> [Carry on]")
	if !peeked.Private || carriedOn.Private {
		t.Errorf("want a private reason and a public card, got %s and %s", shown(peeked), shown(carriedOn))
	}
	tb.want(tb.play("Ann> /party travel"), "Nightfall")
	if view := shown(stopped) + shown(carriedOn) + tb.lookAround("Ann", false); marker.MatchString(view) {
		t.Errorf("a player saw %s", around(marker, view))
	}
}

func TestDeletingACampaignErasesItsEvents(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /time event note:xyzzy in:2h secret:true",
		"Dana> /time event note:Old xyzzy in:1h", "Dana> /time pass for:1h", "Dana> /campaign delete", "Dana> [Delete]")
	if strings.Contains(tb.onDisk(), "xyzzy") {
		t.Errorf("left behind:\n%s", tb.dumpAll())
	}
}

func TestForgettingADMLeavesTheirEventsWithTheCampaign(t *testing.T) {
	tb := newTable(t)
	tb.play("Plugh> /campaign dm", "Plugh> /time event note:xyzzy in:2h secret:true",
		"Plugh> /time event note:The ship sails in:3h", "Ann> /character set name:Ilse",
		"Plugh> /forget-me", "Plugh> [Delete]")
	if strings.Contains(tb.onDisk(), "plugh") {
		t.Errorf("left behind:\n%s", tb.dumpAll())
	}
	now := tb.say("Ann", "/time show")
	tb.want(now, "The ship sails")
	tb.wantNo(now, "xyzzy")
	tb.wantRefused(tb.say("Ann", "/campaign dm"), "Manage Server")
	tb.want(tb.play("Admin> /campaign dm", "Admin> /party show", "Admin> [Peek]"), "xyzzy")
}

func TestADeadlineOutlivesAHuntUntilTheDMRemovesIt(t *testing.T) {
	tb := newTable(t)
	ended := tb.play("Dana> /campaign dm", "Dana> /time event note:The rite in:2 days",
		"Dana> /trail set name:Ford ground:soft quarry:ogre", "Dana> [Post]", "Dana> /trail show", "Dana> [End hunt]")
	tb.want(ended, "The rite", "in 2 days", "Lay a trail")
	screen := tb.press("Dana", ended, "Peek")
	tb.want(tb.playOn(screen, "Dana> [Remove a deadline: The rite]"), "Off the clock")
	tb.wantNo(tb.play("Ann> /time show"), "The rite")
}
