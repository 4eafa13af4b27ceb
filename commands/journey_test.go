package commands

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
)

var ledByPlayers = []string{"Dana> /campaign dm", "Ann> /character set name:Ilse level:6",
	"Dana> /party set led-by:players"}

func TestTimePassesTheSameWhoeverPresses(t *testing.T) {
	var dumps [2]string
	for i, user := range []string{"Dana", "Ann"} {
		tb := newTable(t)
		tb.play(ledByPlayers...)
		tb.play("Dana> /trail set name:Ford ground:forest age:26h", "Dana> [Post]", "Ann> /track dice:1",
			"Dana> /party hunter name:gnolls level:9 move:6 dice:1 1 1")
		tb.place.Thread = "notes"
		tb.play("Dana> /trail set name:Ruts ground:soft age:9 days", "Dana> /trail hunter name:owls")
		tb.place.Thread = ""
		tb.play(user+"> /trail follow", user+"> [Camp]", user+"> /party travel for:3h")
		db := tb.outside()
		dumps[i] = fmt.Sprint(tb.column(db, "SELECT concat_ws(' ', elapsed, mile, quarry_mile, path, legs) FROM trails"))
		tb.must(db.Close())
	}
	if diff := cmp.Diff(dumps[0], dumps[1]); diff != "" || strings.Count(dumps[0], "1500 ") != 3 {
		t.Errorf("want 25 hours on each of three trails: %s\n%s", dumps[0], diff)
	}
}

func TestWhatALeaderMayDo(t *testing.T) {
	game := stage(t, append(slices.Clone(ledByPlayers), "Bob> /character set name:Wat", "Dana> /party set leave:Wat",
		"Dana> /trail set name:Ford ground:soft age:20h", "Dana> [Post]", "Ann> /track dice:1",
		"Dana> /trail set name:Lost ground:hard age:20h", "Dana> [Post]", "Ann> /track trail:Lost dice:99",
		"Dana> /trail set name:Secret ground:soft age:20h", "Dana> /track trail:Secret character:Ilse dice:1")...)
	for line, want := range map[string]crowd{
		"/trail follow for:1h torches:true dice:5": owner | dm, "/trail search": owner | dm,
		"/party travel for:1h": owner | dm, "/party set hide:true": owner | dm,
		"/trail follow trail:Secret": dm, "/trail follow guess:true": dm, "/trail follow move:9": dm,
		"/party travel ground:road": dm, "/party travel miles:3": dm, "/party set led-by:dm": dm,
		"/party set join:Wat": dm, "/party set rested:true": dm, "/party set move:9": dm, "/time pass for:1h": dm,
	} {
		game.wantAdmitted(t, line, trialOf(line), want)
	}
}

func TestACatchWaitsForTheDM(t *testing.T) {
	for _, settle := range []string{"Give chase", "Send on", "Call off"} {
		tb := newTable(t)
		tb.play(ledByPlayers...)
		stopped := tb.play("Dana> /party hunter name:wolves lead:1", "Ann> /party travel")
		if tb.wantNo(stopped, "wolves"); stopped.Private || stopped.Aside != nil || stopped.Ping != person("Dana").ID {
			t.Errorf("want a public ping, got %s", shown(stopped))
		}
		tb.wantRefused(tb.say("Ann", "/party travel"), "Over to the DM")
		tb.wantRefused(tb.say("Ann", "/party set", "hide", "true"), "Over to the DM")
		tb.wantNo(stopped, "Travel", "Hide tracks")
		tb.want(tb.say("Ann", "/campaign show"), "waiting for the DM")
		caught := tb.press("Dana", stopped, "Peek")
		tb.want(caught, "Caught up", "wolves")
		tb.wantNo(caught, "quarry", "lair")
		tb.playOn(caught, "Dana> ["+settle+"]")
		tb.play("Ann> /party travel for:1 min")
	}
}

func TestThatAHunterGaveUpWaitsForTheDMAndIsToldOnce(t *testing.T) {
	tb := newTable(t)
	tb.play(ledByPlayers...)
	if quiet := tb.play("Dana> /party hunter name:gnolls level:1 dice:99 99 99", "Ann> /party travel"); quiet.Ping != "" {
		t.Errorf("giving up is a secret: %s", shown(quiet))
	}
	first, second := tb.play("Dana> /time pass for:1h"), tb.play("Dana> /time pass for:1h")
	if first.Private || first.Aside == nil || second.Aside != nil {
		t.Fatalf("got %s, then %s", shown(first), shown(second))
	}
	tb.want(tb.press("Dana", engine.Reply{Card: *first.Aside}, "Send again"), "Hunter sent", "2 rolls left")
}

func TestThePartysTracksAreNoTrailInAnyList(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves")
	for _, line := range []string{"/trail show", "/trail log", "/trail clear", "/trail update ground:hard"} {
		tb.wantRefused(tb.say("Dana", line), "No trail here")
	}
	tb.place.Thread = "notes"
	if got := tb.suggest("Dana", "trail move", "trail", ""); len(got) > 0 {
		t.Errorf("suggested %v", got)
	}
}

func TestABadFlightIsRefusedAndLosesNothing(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves to:the river miles:9")
	before := tb.dumpButQuestions()
	for line, says := range map[string]string{
		"/party hunter name:wolves to:the keep":            "`miles:12`",
		"/party travel to:the keep ground:hills":           "`miles:12`",
		"/party travel ground:stone":                       "indoors",
		"/party hunter name:wolves ground:dust":            "indoors",
		"/party hunter name:goblins ground:hills":          "only one",
		"/party hunter name:goblins remove:true":           "No such hunter",
		"/party hunter name:wolves ground:hills move:9000": "a move is",
		"/party set leave:Nobody move:6":                   "No such character",
		"/party travel for:0":                              "too short",
	} {
		tb.wantRefused(tb.say("Dana", line), says)
	}
	if diff := cmp.Diff(before, tb.dumpButQuestions()); diff != "" {
		t.Error(diff)
	}
}

func TestThePictureOfAFlightOutlivesItsHunter(t *testing.T) {
	tb := newTable(t)
	posted := tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves move:3", "Dana> /party travel",
		"Dana> /party hunter name:wolves remove:true", "Dana> [Post picture]")
	if tb.want(posted, "> hunter, * party"); posted.Private {
		t.Error("it was not posted")
	}
	tb.want(tb.importing(tb.say("Dana", "/campaign export").File.Data), "Campaign imported") // so nothing is left of it
}

func TestAPictureOfAFlightStoresNothingAndPostsOnlyWhatTheDMSaw(t *testing.T) {
	tb := newTable(t)
	stop := tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves to:the mill miles:5",
		"Dana> /party travel")
	before := tb.dumpAll()
	seen := tb.playOn(stop, "Dana> [Peek]", "Dana> [Picture]")
	if tb.wantSame("after a look", before, tb.dumpAll()); !seen.Private {
		t.Error("the table saw it")
	}
	tb.playOn(stop, "Dana> [Peek]", "Dana> [Send on]", "Dana> /time pass for:30 min")
	again := tb.press("Dana", seen, "Post picture")
	if tb.want(again, "out of date", "> hunter, * party"); !again.Private {
		t.Error("it posted more of the flight than the DM had seen")
	}
	if posted := tb.press("Dana", again, "Post picture"); posted.Private || posted.Picture == nil {
		t.Errorf("it was not posted: %s", shown(posted))
	}
}

func TestUndoingACallOffDropsItsCopyOfTheFlight(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves move:3", "Dana> /party travel")
	before := tb.dump("held")
	tb.play("Dana> /party hunter name:wolves remove:true", "Dana> /undo")
	tb.wantSame("what is held", before, tb.dump("held"))
}

func TestADMIsPingedWhenThePlayersCanDoNoMore(t *testing.T) {
	tb := newTable(t)
	tb.play(ledByPlayers...)
	lost := tb.play("Dana> /trail set name:Ford ground:hard lead:3 travels:never", "Dana> [Post]", "Ann> /track dice:99")
	stuck := tb.play("Ann> /trail search dice:99")
	tb.want(stuck, "Over to the DM")
	if camped := tb.playOn(stuck, "Ann> [Camp]"); camped.Ping != stuck.Ping {
		t.Errorf("it is still the DM's move: %s", shown(camped))
	}
	tb.want(tb.playOn(stuck, "Dana> [Peek]", "Dana> [Allow a search]"), "Cast about")
	found, caught := tb.play("Ann> /trail search dice:1"), tb.play("Ann> /trail follow")
	if dana := person("Dana").ID; lost.Ping != "" || stuck.Ping != dana || found.Ping != "" || caught.Ping != dana {
		t.Errorf("pinged %q, %q, %q and %q", lost.Ping, stuck.Ping, found.Ping, caught.Ping)
	}
	tb.playOn(caught, "Dana> [Give chase]", "Ann> /party show", "Ann> [Show the chase]", "Ann> [Roll]")
}

func TestAPickGivesALairOrAHeadStart(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft age:2h quarry:wolf",
		"Dana> [Its lair: 40]"),
		"Lair at mile 46.0")
	for _, hunter := range []string{"/party hunter name:wolves signs:0", "/trail hunter name:owls move:36"} {
		caught := tb.play("Dana> "+hunter, "Dana> /time pass for:9h")
		tb.want(tb.press("Dana", engine.Reply{Card: *caught.Aside}, "They get away by: 3"), "Hunter sent", "Lead 3.0 miles")
		tb.play("Dana> /undo", "Dana> /undo", "Dana> /undo")
	}
}

func TestANewLeadSettlesAHuntersCatch(t *testing.T) {
	tb := newTable(t)
	tb.play(ledByPlayers...)
	tb.play("Dana> /trail set name:Ruts ground:soft lead:1 travels:never", "Dana> /trail hunter name:owls",
		"Ann> /party travel")
	tb.wantRefused(tb.say("Ann", "/party travel"), "Over to the DM")
	tb.play("Dana> /trail update lead:9", "Ann> /party travel")
}

func TestATrailThatIsNotPostedIsNothingToThePlayers(t *testing.T) {
	tb := newTable(t)
	tb.play(ledByPlayers...)
	screen := tb.play("Bob> /character set name:Wat", "Dana> /party set leave:Wat",
		"Dana> /trail set name:Plot ground:soft age:9h",
		"Dana> /track character:Wat dice:1", "Dana> /track character:Ilse dice:1")
	tb.wantNo(tb.say("Ann", "/party show"), "Wat")
	tb.wantRefused(tb.press("Ann", screen, "Follow"), "That trail is gone")
}

func TestForgettingSomeoneTakesThemOutOfThePartysHistory(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Bob> /character set name:Borin", "Dana> /trail set name:Ford ground:hard age:2h",
		"Dana> [Post]", "Bob> /track dice:99", "Dana> /trail search dice:99", "Dana> /party set leave:Borin hide:true")
	file := tb.play("Dana> /campaign export").File.Data
	imported := newTable(t)
	imported.importing(file)
	for _, campaign := range []*table{tb, imported} {
		campaign.play("Bob> /forget-me", "Bob> [Delete]")
		campaign.wantNo(campaign.say("Dana", "/campaign export"), "Borin")
	}
}

func TestANewLeadKeepsTheFlightsLog(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /party hunter name:wolves signs:0", "Dana> /party travel",
		"Dana> /party hunter name:wolves lead:3"), "Lead 3.0 miles", `Catch up Day 1 17\:00`)
	tb.want(tb.play("Dana> /party hunter name:wolves remove:true"), "Day 1 08:00 |>", "Day 1 14:00 |==")
}

func TestAHunterIsJudgedAgainstThePartysPaceOnItsTrail(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.want(tb.play("Dana> /trail follow for:1 min move:8", "Dana> /party hunter name:ogre lead:1 move:12"),
		"Party: 12 miles a day", `Catch up Day 1 09\:01`, "soft ground, 1 hour old")
	caught := tb.play("Dana> /trail follow")
	tb.want(caught, `Day 1 09\:01`)
	tb.want(tb.press("Dana", engine.Reply{Card: *caught.Aside}, "Give chase"), "pursuers' edge")
}

func TestATypedMarchRollIsShownOnlyOnTheCardThatAnswersIt(t *testing.T) {
	tb := newTable(t)
	marched := tb.play("Dana> /campaign dm", "Dana> /party travel for:13h dice:57")
	tb.want(marched, "Table dice, rolled by hand: 57")
	for _, seen := range []engine.Reply{tb.say("Ann", "/party show"), tb.say("Ann", "/history"), tb.play("Dana> /undo")} {
		if strings.Contains(fmt.Sprint(seen.Lines, seen.Footer), "57") {
			t.Errorf("it is on %s", shown(seen))
		}
	}
	tb.want(tb.play("Dana> /redo", "Dana> /party travel for:23h"), "Exhausted", "🎲 57", `Day 2 02\:51`)
}

func TestAnHourOfGameTimeEndsAFight(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /mount add name:Rex kind:war dog hp:20", "Dana> /mount hurt damage:1 dice:6 6")
	tb.wantNo(tb.play("Dana> /time pass for:59 min", "Dana> /mount hurt damage:1 dice:6 6"), "Holds")
	tb.want(tb.play("Dana> /time pass for:30 min", "Dana> /party travel for:30 min",
		"Dana> /mount hurt damage:1 dice:6 6"), "Holds")
}

func TestAMoveGivenOnATrailHoldsThereAlone(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.want(tb.play("Dana> /party set move:24", "Dana> /trail follow for:1h move:8"), "Mile 1.0")
	tb.want(tb.play("Dana> /party travel for:1h"), "Went 4.0 miles")
	tb.want(tb.play("Dana> /trail follow for:1h"), "Mile 2.0")
	tb.want(tb.play("Dana> /trail follow for:1h move:own"), "Mile 5.0")
}

func TestSeveralLeaveAtOnceHoweverTheyAreListed(t *testing.T) {
	for _, typed := range []string{"Ilse, Wat", "ilse and wat", "Wat;Il,", "Ilse, and Wat, Wat"} {
		tb := newTable(t)
		left := tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse", "Bob> /character set name:Wat",
			"Cyd> /character set name:Odo", "Dana> /party set leave:"+typed)
		tb.want(left, "On foot: Odo ")
	}
}

func manyTrails(n int, posted bool) []byte {
	trails := make([]string, n)
	for i := range trails {
		trails[i] = fmt.Sprintf(`{"name":"Trail %d.","posted":%t,"ground":"soft","age":"2 hours"}`, i, posted)
	}
	return []byte(`{"format":"spoor-campaign","version":2,"rules":{},"trails":[` + strings.Join(trails, ",") + `]}`)
}

func TestTimePassesOnALimitedNumberOfTrails(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.importing(manyTrails(hunt.MaxRunning+2, true)), "Campaign imported")
	tb.wantRefused(tb.say("Dana", "/time pass for:1h"), "at most 100", "/trail clear", "Start with **Trail 0")
	tb.want(tb.say("Dana", "/trail show trail:trail 0."), "Lead 4.0 miles")
	tb.play("Dana> /trail clear trail:Trail 0.", "Dana> /undo", "Dana> /redo", "Dana> /trail clear trail:Trail 7.",
		"Dana> /party hunter name:wolves", "Dana> /time pass for:1h")
	tb.want(tb.say("Dana", "/trail show trail:Trail 1."), "Lead 6.0 miles")

	tb.place.Thread = "notes"
	laid := tb.play("Dana> /trail set name:One more ground:soft age:1h")
	tb.wantRefused(tb.press("Dana", laid, "Post"), "Too many trails")
	for _, line := range []string{"/track level:3", "/trail follow guess:true", "/trail hunter name:owls"} {
		tb.wantRefused(tb.say("Dana", line), "Too many trails")
	}
}

func TestTrailsThatWaitCountTowardsNoLimit(t *testing.T) {
	tb := newTable(t)
	tb.importing(manyTrails(3*hunt.MaxRunning, false))
	tb.want(tb.play("Dana> /time pass for:1h", "Dana> /trail show trail:Trail 0."), "Lead 4.0 miles")
}

// aMarch is a step and a rest that can be taken for ever, since the party never tires, gains or loses.
func aMarch(step string) func(*table) time.Duration {
	return func(tb *table) time.Duration {
		defer tb.play("Dana> /party set rested:true")
		return timed(step)(tb)
	}
}

func endlessFlight(b *testing.B) *table {
	tb := newTable(b)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse", "Dana> /party hunter name:wolves move:1 signs:0")
	return tb
}

func BenchmarkTravelOnDay365(b *testing.B) {
	first, later := endlessFlight(b), endlessFlight(b)
	for day := range 365 {
		later.play(fmt.Sprint("Dana> /party set hide:", day%2 == 0), "Dana> /party travel", "Dana> [Camp]")
	}
	compare(b, first, later, aMarch("Dana> /party travel for:1h"))
}

// BenchmarkFleeAgainstFollow has an hour on a trail as its small step, and an hour ahead of a hunter as its large one.
func BenchmarkFleeAgainstFollow(b *testing.B) {
	following, fleeing := endlessHunt(b), endlessFlight(b)
	compare(b, following, fleeing, func(tb *table) time.Duration {
		if tb == fleeing {
			return aMarch("Dana> /party travel for:1h")(tb)
		}
		return anHourOnTheTrail(tb)
	})
}

func BenchmarkTheLargestParty(b *testing.B) {
	small, large := endlessHunt(b), endlessHunt(b)
	for i := len(large.suggest("Dana", "character remove", "character", "")); i < input.CharactersInCampaign; i++ {
		large.play(fmt.Sprintf("Ann> /character set name:Hero %d.", i))
	}
	for i := len(large.suggest("Dana", "mount show", "mount", "")); i < input.MountsInCampaign; i++ {
		large.play(fmt.Sprintf("Ann> /mount add name:Mule %d. kind:mule", i))
	}
	compare(b, small, large, anHourOnTheTrail)
}
