package commands

import (
	"path/filepath"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

// undo types /undo as Dana, and agrees if it asks first.
func (tb *table) undo() engine.Reply {
	reply := tb.say("Dana", "/undo")
	if reply.Title == "Undo this earlier change?" {
		return tb.press("Dana", reply, "Undo")
	}
	return reply
}

// playIn plays lines in a thread, or with an empty name in the channel itself, and stays there.
func (tb *table) playIn(thread engine.ChannelID, lines ...string) engine.Reply {
	tb.Helper()
	tb.place.Thread = thread
	return tb.play(lines...)
}

func TestUndoAsksBeforeItReachesPastARoll(t *testing.T) {
	for _, roll := range []string{
		"Dana> /track ground:hard level:3", "Dana> /track ground:hard level:3 age:200 days",
		"Bob> /roll expression:d6 visibility:blind", "Dana> /roll expression:d6 visibility:private",
	} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Ann> /mount add name:Biscuit kind:mule", roll)
		asked := tb.say("Dana", "/undo")
		if !asked.Private || asked.Recorded {
			t.Fatalf("after %s: %s", roll, shown(asked))
		}
		tb.want(asked, "Ann", "Biscuit")
		tb.want(tb.say("Ann", "/mount list"), "Biscuit")
		tb.want(tb.press("Ann", asked, "Undo"), "for the DM")
		if undone := tb.press("Dana", asked, "Undo"); undone.Private || undone.Title != "Undone" {
			t.Errorf("the press gave %s", shown(undone))
		}
		tb.wantNo(tb.say("Ann", "/mount list"), "Biscuit")
		tb.want(tb.press("Dana", asked, "Undo"), "out of date")
	}
}

func TestUndoDoesNotAskAboutRollsThatAreUndoneElsewhereOrUnknownToTheDM(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Biscuit kind:mule", "Ann> /mount morale", "Dana> /undo",
		"Bob> /roll expression:d6 visibility:private")
	tb.playIn("scouting", "Bob> /roll expression:d6")
	tb.want(tb.playIn("", "Dana> /undo"), "Undone", "Biscuit")
}

func TestAnUndoButtonDoesNotReachPastANewerChange(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Biscuit kind:mule", "Ann> /roll expression:d6")
	asked := tb.say("Dana", "/undo")
	tb.play("Bob> /character set name:Wat")
	tb.want(tb.press("Dana", asked, "Undo"), "out of date")
}

func TestARepeatedCommandIsNoStepOfUndo(t *testing.T) {
	for _, line := range []string{
		"Ann> /track", "Ann> /character set name:Ilse level:4", "Dana> /campaign rules strict:true",
		"Dana> /trail update ground:hard", "Dana> /time set at:4pm", "Dana> /party set move:9",
	} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:3", "Dana> /trail set name:Ford ground:soft",
			"Dana> [Post]")
		before := tb.dump(gameTables...)
		tb.play(line, line, "Dana> /undo")
		tb.wantSame("after undoing "+line, before, tb.dump(gameTables...))
	}
}

func TestFillingInAnOldRowIsNoStepOfUndo(t *testing.T) {
	tb := openReleased(t, "database-1.sql")
	before := tb.dump(gameTables...)
	for _, line := range []string{
		"Ann> /track", "Dana> /trail update trail:Tracks modifier:0", "Dana> /mount edit mount:Pony morale:10",
	} {
		tb.play(line)
		tb.wantSame("after "+line, before, tb.dump(gameTables...))
	}
}

func TestAnUndoAcrossTheUpgradePutsAnActiveCharacterInTheParty(t *testing.T) {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	// Cyd made Osk, and then another character who was later removed, so Osk is no longer active.
	old.exec(old.released("database-1.sql") + `
		INSERT INTO characters (id, version, stamp, campaign_id, name, name_key, player_id, player_name, active, level,
			ranger, dex, move) VALUES (90, 7, 7, 1, 'Osk', 'osk', '10437964', 'Cyd', 0, 1, 1, 0, 12);
		INSERT INTO journal SELECT NULL, 1, 'general', 'x', at, '10437964', 'Cyd', 'character use', 'Switched', 1, 0, 0,
			'', 0, 0, NULL, NULL, '', 1, 0, 0, NULL,
			'[{"table":"characters","id":90,"before":{"active":1,"stamp":6,"version":6},"after":7}]'
		FROM journal WHERE id=1;`)
	tb := openTable(t, old.path)
	inParty := func() bool {
		return tb.column(tb.outside(), "SELECT apart FROM characters WHERE name='Osk'")[0] == "0"
	}
	for _, line := range []string{"Dana> /undo", "Dana> /redo", "Dana> /undo"} {
		if tb.play(line); inParty() != (line == "Dana> /undo") {
			t.Fatalf("after %s, in the party is %v", line, inParty())
		}
	}
	tb.want(tb.play("Dana> /party set leave:Osk", "Cyd> /character set name:Osk level:2", "Dana> /undo"), "Undone")
	if inParty() {
		t.Error("the undo of a new change brought back a character whom the DM had left out")
	}
}

func TestARollThatAnUndoBringsBackFromBeforeTheUpgradeKeepsItsLevel(t *testing.T) {
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(old.released("database-1.sql") + `
		INSERT INTO journal SELECT NULL, 1, 'general', 'x', at, user_id, user_name, 'track', 'Tracked', 1, 0, 0, '', 0, 0,
			NULL, NULL, '', 1, 0, 0, NULL, (SELECT json_array(json_object('table', 'attempts', 'id', id, 'after', version,
				'before', json_object('own_level', 0, 'version', 1))) FROM attempts)
		FROM journal WHERE id=1;`)
	tb := openTable(t, old.path)
	tb.play("Dana> /undo", "Ann> /character set name:Éowyn D’Arcy level:20")
	tb.want(tb.play("Ann> /track"), "keeps the level 7")
}

func TestAChangeElsewhereIsNamedAndTakenBackFromHere(t *testing.T) {
	const rex, ilse = "Ann> /mount add name:Rex kind:mule", "Ann> /character set name:Ilse"
	for name, c := range map[string]struct{ here, there []string }{
		"the same row":   {[]string{rex}, []string{"Dana> /mount edit morale:5"}},
		"a reference":    {[]string{ilse}, []string{rex}},
		"a name":         {[]string{rex, "Dana> /mount release mount:Rex"}, []string{rex}},
		"a missing row":  {[]string{ilse, rex, "Dana> /mount release mount:Rex"}, []string{"Ann> /character remove"}},
		"the game clock": {[]string{"Dana> /time pass for:1h"}, []string{"Dana> /time pass for:2h"}},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.play(append([]string{"Dana> /campaign dm"}, c.here...)...)
			tb.playIn("scouting", append(c.there, "Dana> /chase start quarry:stag")...)
			tb.place.Thread = ""
			refused := tb.say("Dana", "/undo")
			tb.want(refused, "<#scouting>")
			tb.want(tb.playOn(refused, "Dana> [Undo]", "Dana> /undo", "Dana> /redo", "Dana> /redo"), "Redone")
			tb.want(tb.playIn("scouting", "Ann> /chase status"), "stag")
		})
	}
}

func TestNoTwoPlacesWaitOnEachOther(t *testing.T) {
	for name, lines := range map[string][]string{
		"hunters": {"Dana> /party hunter name:wolves ground:%", "Dana> /party hunter name:wolves remove:true"},
		"mounts":  {"Dana> /time pass for:1h", "Dana> /mount add name:Rex kind:mule", "Dana> /mount release mount:Rex"},
	} {
		t.Run(name, func(t *testing.T) {
			tb := newTable(t)
			tb.play("Dana> /campaign dm")
			before, places := tb.dump(gameTables...), []engine.ChannelID{"", "scouting"}
			for i, ground := range []string{"forest", "hills"} {
				for _, line := range lines {
					tb.playIn(places[i], strings.Replace(line, "%", ground, 1))
				}
			}
			for _, tb.place.Thread = range places {
				tb.undoAllHere()
			}
			tb.wantSame("after undoing everything", before, tb.dump(gameTables...))
		})
	}
}

// undoAllHere undoes until nothing is left in this place, and presses every Undo button that it is offered.
func (tb *table) undoAllHere() {
	tb.Helper()
	for reply := tb.undo(); reply.Title != "Nothing to undo"; reply = tb.undo() {
		for !reply.Recorded {
			reply = tb.press("Dana", reply, "Undo")
		}
	}
}

func TestRedoNamesThePlaceThatIsInItsWay(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Rex kind:mule", "Dana> /mount edit morale:5", "Dana> /undo")
	tb.playIn("scouting", "Dana> /mount edit morale:6")
	tb.place.Thread = ""
	tb.want(tb.say("Dana", "/redo"), "<#scouting>", "→ 6")
}

func TestUndoAndRedoLinkAChannelOnlyForADMOfTheCampaignItJoins(t *testing.T) {
	eve := engine.UserArg(person("Eve"))
	for command, lines := range map[string][]string{
		"/redo": {"Eve> /undo"},
		"/undo": {"Eve> /campaign link channel:tavern"},
	} {
		tb := newTable(t)
		tb.play("Eve> /campaign dm")
		tb.place.Channel = "tavern"
		tb.play("Eve> /campaign dm")
		tb.place.Channel = "annex"
		tb.play(append([]string{"Eve> /campaign dm", "Eve> /campaign link channel:general"}, lines...)...)
		tb.place.Channel = "general"
		tb.play("Eve> /campaign dm user:"+engine.UserArg(person("Dana")), "Dana> /campaign dm remove:true user:"+eve)
		tb.place.Channel = "annex"
		tb.want(tb.say("Eve", command), "other campaign's DM")
		tb.place.Channel = "general"
		tb.play("Dana> /campaign dm user:" + eve)
		tb.place.Channel = "annex"
		tb.play("Eve> " + command)
	}
}
