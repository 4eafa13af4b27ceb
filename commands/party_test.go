package commands

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

func TestAGroupOf500FitsOneCardAndOneUndo(t *testing.T) {
	tb := newTable(t)
	long := func(i int) string { return fmt.Sprintf("%s%03d", strings.Repeat("*", 57), i) }
	tb.play("Dana> /campaign dm")
	for i := range input.MountsInCampaign {
		tb.say("Ann", "/mount add hd:1", "name", long(i))
	}
	fits := func(reply engine.Reply) engine.Reply {
		t.Helper()
		if length := len([]rune(string(card.Join("\n", reply.Lines...)))); length > 4096 || isRefusal(reply) {
			t.Fatalf("%d characters: %.300s", length, shown(reply))
		}
		return reply
	}
	before := shown(tb.say("Ann", "/mount list"))
	stressed := fits(tb.say("Dana", "/mount stress",
		"reason", strings.Repeat("_", 200), "dice", strings.Repeat("6 6 1 1 ", 250)))
	tb.want(stressed, "250 held, 250 fled", "more: the file has every animal", long(499)+": flees on 1 + 1")
	if lines := strings.Count(string(stressed.File.Data), "\n"); lines != input.MountsInCampaign {
		t.Errorf("the file has %d lines", lines)
	}
	tb.want(fits(tb.say("Ann", "/history", "mount", long(499))), "250 held", "and 494 more")
	tb.want(fits(tb.press("Ann", stressed, "Rest all")), long(499)+": is back")
	tb.want(fits(tb.play("Dana> /undo", "Dana> /undo")), "And 494 more")
	if after := shown(tb.say("Ann", "/mount list")); after != before {
		t.Errorf("after the undos: %s", after)
	}
	fits(tb.play("Dana> /redo"))
}

func TestAListOfMounts(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /mount add name:Rex hd:1", "Ann> /mount add name:Rex, the Bold hd:1",
		"Ann> /mount add name:Bess hd:1", "Ann> /mount add name:Ghost hd:1", "Ann> /mount edit mount:Ghost status:dead")
	before := tb.dumpButQuestions()
	for typed, title := range map[string]string{
		"Bess, Bert": "No such mount", "Bess, Ghost": "not present", "Bess, be": "Named twice",
		"Bess, R": "Which mount?", ", ,": "Which mounts?", strings.Repeat("x,", 1000): "No such mount",
	} {
		tb.want(tb.say("Ann", "/mount stress", "mounts", typed), title)
	}
	if tb.dumpButQuestions() != before {
		t.Error("a refused list changed something")
	}
	tb.want(tb.say("Ann", "/mount stress dice:1 1 1 2 1 3", "mounts", "rex,the bold , Rex,b,"),
		"**Rex, the Bold** flees on 1 + 1", "**Rex** flees on 1 + 2", "**Bess** flees on 1 + 3")
	want := []string{"Rex, Bess"}
	if got := tb.suggest("Ann", "/mount rest", "mounts", "Rex,be"); !slices.Equal(got, want) {
		t.Errorf("suggested %q", got)
	}
}

func TestAMountsHistoryHasOnlyTheGroupsThatItWasIn(t *testing.T) {
	tb := newTable(t)
	for i := 1; i <= 10; i++ {
		tb.play(fmt.Sprintf("Ann> /mount add name:m%d hd:1", i))
	}
	tb.play("Ann> /mount stress mounts:m10 reason:elsewhere")
	for range 8 {
		tb.play("Ann> /mount stress mounts:m2, m1 reason:together", "Ann> /mount morale mount:m1 reason:alone")
	}
	older, oldest := tb.readAll("Ann", tb.say("Ann", "/history mount:m1"), "Older")
	newer, _ := tb.readAll("Ann", oldest, "Newer")
	if len(older) != 17 || len(newer) != 17 {
		t.Fatalf("%d lines going back, and %d coming forward", len(older), len(newer))
	}
	for i, line := range older[:16] {
		if want := []string{"alone", "together"}[i%2]; !strings.Contains(line, want) {
			t.Errorf("line %d is %s", i, line)
		}
	}
}

func TestForgettingOneOwnerLeavesTheGroupsUndo(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Rex hd:1", "Bob> /mount add name:Xyzzy hd:1",
		"Dana> /mount stress dice:6 6 6 6", "Bob> /forget-me", "Bob> [Delete]")
	if left := tb.dumpAll(); strings.Contains(left, "Xyzzy") {
		t.Errorf("left behind: %s", left)
	}
	tb.want(tb.play("Dana> /undo"), "**Rex**: morale 8 → 9")
}

func TestARiderWhoseCharacterWasRemovedStillCounted(t *testing.T) {
	tb := newTable(t)
	tb.play("Ann> /character set name:Ilse", "Ann> /mount add name:Bess kind:mule", "Ann> /mount morale dice:6 6",
		"Ann> /character remove", "Ann> /character set name:Wat")
	tb.want(tb.play("Ann> /mount edit rider:Wat"), "Wat must win control")
}

func TestChaseCardsTakeThePlayersSide(t *testing.T) {
	for quarry, flee := range map[string]bool{
		"the stag": false, "Innkeeper": false, "ARDO": true, "the guide and Ardo": true, "The Party": true,
	} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /character set name:Innkeeper", "Bob> /character set name:Ardo",
			"Dana> /chase start quarry:"+quarry)
		var got []card.Tone
		for _, face := range []string{"2", "4", "2", "1"} {
			got = append(got, tb.play("Dana> /chase advance dice:"+face).Tone)
		}
		want := []card.Tone{card.Good, card.Mixed, card.Good, card.Good}
		if flee {
			want = []card.Tone{card.Bad, card.Good, card.Bad, card.Bad}
		}
		if !slices.Equal(got, want) {
			t.Errorf("after %s: %q", quarry, got)
		}
	}
}

func TestTheLogFindsAChaseOlderThanItSuggests(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:Old boar", "Dana> /chase end")
	for i := range 60 {
		tb.play("Dana> /chase start quarry:stag", fmt.Sprintf("Dana> /chase check target:5 note:hunt %d.", i),
			"Dana> /chase end")
	}
	tb.play("Dana> /chase start quarry:stag")
	for typed, want := range map[string]string{
		"stag": "Still running", "stag (2)": "hunt 59.", "stag (51)": "hunt 10.", "stag (52)": "hunt 9.",
		"Stag (61)": "hunt 0.", "stag (62)": "No such chase", "old boar": "Old boar",
	} {
		tb.want(tb.say("Ann", "/chase log", "chase", typed), want)
	}
}

func TestRedoTakesBackOnlyTheLatestUndo(t *testing.T) {
	tb := newTable(t)
	first := tb.play("Dana> /campaign dm", "Ann> /mount add name:Rex hd:1", "Dana> /mount edit morale:5", "Dana> /undo")
	second := tb.play("Dana> /undo")
	tb.want(tb.press("Dana", first, "Redo"), "not the latest undo")
	if served := tb.clickAtOnce(second, "Redo", "Dana"); len(served) != 1 {
		t.Errorf("twenty clicks gave %d redos", len(served))
	}
	tb.want(tb.press("Dana", first, "Redo"), "morale 9 → 5")
	tb.play("Dana> /undo", "Ann> /mount edit name:Rufus")
	tb.want(tb.say("Dana", "/redo"), "Nothing to redo")
}

func TestUndoAndRedoTellASecretChangeOnlyToTheDM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag safe-in:6 secret-clock:true",
		"Dana> /chase edit haven:Xyzzy")
	for _, line := range []string{"Dana> /undo", "Dana> /redo"} {
		reply := tb.play(line)
		told := fmt.Sprint(reply.Lines, tb.say("Ann", "/history").Lines)
		if reply.Private || strings.Contains(told, "Xyzzy") || reply.Aside == nil {
			t.Fatalf("%s told %s", line, told)
		}
		tb.want(engine.Reply{Card: *reply.Aside}, "haven none → Xyzzy")
	}
}

func TestAnUndoneImportOffersNoRedo(t *testing.T) {
	tb := newTable(t)
	tb.upload = []byte(tb.released("export-1.json"))
	undone := tb.play("Dana> /campaign dm", "Dana> /campaign import file:it", "Dana> /undo")
	if _, offered := button(undone, "Redo"); offered {
		t.Errorf("%s", shown(undone))
	}
	tb.want(tb.say("Dana", "/redo"), "cannot be redone")
}
