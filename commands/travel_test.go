package commands

import "testing"

func TestA5ePartyIsToldOfEachSaveOfAForcedMarch(t *testing.T) {
	tb := newTable(t)
	dusk := tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:5e", "Dana> /party travel ground:road")
	tb.want(dusk, `Day 1 16\:00`, "Went 24.0 miles", "**DC 11**, **DC 12**")
	tb.wantNo(dusk, "Forced march")
	pushed := tb.press("Dana", dusk, "Push on")
	tb.want(pushed, "everyone makes Constitution saves at **DC 11**, **DC 12**.", "**DC 13**, **DC 14**")
	tb.want(tb.play("Dana> /party travel for:23h"), "Exhausted", `Day 2 08\:00`, "**DC 26**.", "rest for 8 hours")
}

func TestAPaceIsTheSameInEveryEdition(t *testing.T) {
	for _, edition := range []string{"ua", "2e", "5e"} {
		tb := newTable(t)
		tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:"+edition, "Dana> /time set at:dawn")
		tb.want(tb.play("Dana> /party set move:6 miles a day", "Dana> /party travel ground:road"), "Went 6.0 miles")
		afloat := tb.play("Dana> /party set move:2 mph", "Dana> /party travel ground:water for:20h")
		tb.want(afloat, "Went 40.0 miles", "rested", "afloat")
		tb.want(tb.play("Dana> /party set move:own"), "2 mph → own", "6 miles a day in water")
	}
}

func TestAFlierCrossesASwampButTracksOnFoot(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:7", "Ann> /mount add name:Sky kind:griffon",
		"Ann> /mount control dice:1")
	tb.want(tb.play("Dana> /party travel ground:swamp for:4h"), "Went 20.0 miles", "60 miles a day in the air")
	tb.want(tb.play("Dana> /trail set name:Ford ground:swamp age:5h", "Dana> [Post]", "Ann> /track dice:1 1"),
		"9 miles a day in swamp")
}

func TestAHunterTakesItsListedMoves(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /party hunter name:giant eagle ground:swamp"), "flies 36″", "72 miles")
	tb.want(tb.play(`Dana> /party hunter name:giant eagle move:3"/48"`), "flies 48″")
	tb.want(tb.play("Dana> /trail set name:Ours ground:soft", "Dana> /trail hunter name:wolves"), "18″ by day")
}

func TestPursuersCheckMoraleOnTheirEditionsDice(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag morale-after:1")
	tb.wantRefused(tb.say("Dana", "/chase edit morale:14"), "That morale is too high")
	tb.play("Dana> /campaign rules edition:2e")
	tb.want(tb.play("Dana> /chase status"), "2d6 comes to over 7")

	// From the d12, a first roll escapes 1 time in 12, and morale 11 then holds 55 times in 100.
	started := tb.play("Dana> /chase start quarry:boar die:d12 morale-after:1 safe-in:2")
	tb.want(started, "2d10 comes to over 11")
	tb.want(tb.press("Dana", started, "Peek"), "41.")
	tb.want(tb.play("Dana> /chase edit chase:boar morale:14", "Dana> /chase advance chase:boar dice:7 9 9"), "Gave up")
}
