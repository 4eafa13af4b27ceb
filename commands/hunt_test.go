package commands

import (
	"fmt"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/internal/engine"
)

// onTheTrail starts the manual's three-day hunt, and gives the card of the ranger's roll.
func (tb *table) onTheTrail() engine.Reply {
	return tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:5",
		"Dana> /trail set name:Ford ground:soft quarry:goblins count:6 age:26h", "Dana> [Its lair: None]",
		"Dana> /trail leg mile:9 ground:hard", "Dana> /trail leg mile:15 ground:brush", "Dana> [Post]",
		"Ann> /track dice:45 10")
}

func TestTheWorkedHuntTakesSevenPresses(t *testing.T) {
	tb := newTable(t)
	news := tb.onTheTrail()
	tb.want(tb.say("Dana", "/trail show"), "Lead 14.0 miles", "Chance 80%", `Catch up Day 3 13\:30`)
	for range 7 {
		news = tb.press("Dana", news, news.Buttons[0].Label)
		if news.Private || len(news.Lines) > 5 || regexp.MustCompile(`Lead|Chance`).MatchString(shown(news)) {
			t.Errorf("no news card: %s", shown(news))
		}
	}
	tb.want(news, "Caught up", `Day 3 13\:30`, "Mile 43.5")
	tb.want(tb.press("Dana", news, "Give chase"), "Next die d4", "Quarry: **goblins** · Pursuers: **the party**")
}

func TestTwentyPressesPassTheTimeOnce(t *testing.T) {
	tb := newTable(t)
	news := tb.onTheTrail()
	for _, step := range [][2]string{{"Follow", `14\:00`}, {"Follow", `18\:00`}, {"Camp", `Day 2 06\:00`}} {
		pressed, _ := button(news, step[0])
		replies := make([]engine.Reply, 20)
		var all sync.WaitGroup
		for i := range replies {
			req := tb.pressing("Dana", news, pressed)
			all.Go(func() { replies[i] = tb.handle(req) })
		}
		all.Wait()
		public := 0
		for _, reply := range replies {
			if tb.want(reply, step[1]); !reply.Private {
				news, public = reply, public+1
			}
		}
		if public != 1 {
			t.Fatalf("[%s] was answered in public %d times", step[0], public)
		}
	}
}

func TestOneUndoTakesBackAStepOnEveryTrail(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.place.Thread = "notes"
	tb.play("Dana> /trail set name:Ours ground:soft lead:2 travels:never",
		"Dana> /trail hunter name:wolves move:12", "Dana> /trail set name:Waiting ground:soft age:1h")
	tb.place.Thread = ""
	before := tb.dump(gameTables...)

	news := tb.play("Dana> /trail follow")
	tb.want(news, "The clock stops", `Day 1 09\:00`, "Mile 1.5")
	if news.Aside == nil || news.Aside.Title != "Caught up" || strings.Contains(shown(news), "wolves") {
		t.Errorf("the hunter's catch is for the DM alone: %s", shown(news))
	}
	if stops := tb.dump("stops"); strings.Count(stops, "after") != 4 {
		t.Errorf("want a stop of two marks on each of the two running trails: %s", stops)
	}
	tb.play("Dana> /undo")
	if diff := cmp.Diff(before, tb.dump(gameTables...)); diff != "" {
		t.Error(diff)
	}
}

func TestATrailWaitsUntilItIsPostedRolledOnOrHunted(t *testing.T) {
	for start, lead := range map[string]string{
		"/trail leg mile:9 ground:hard": "2.0", "[Post]": "3.0", "/track level:3": "3.0",
		"/trail hunter name:owls travels:night": "3.0",
	} {
		tb := newTable(t)
		tb.want(tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft quarry:goblin age:2h", "Dana> "+start,
			"Dana> /time pass for:1h", "Dana> /trail show"), "Lead "+lead)
	}
}

func TestSettingTheClockMovesNothing(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.play("Dana> /trail follow")
	before := tb.dump("trails", "attempts", "stops")
	tb.play("Dana> /time set day:40 at:noon")
	if diff := cmp.Diff(before, tb.dump("trails", "attempts", "stops")); diff != "" {
		t.Error(diff)
	}
	tb.want(tb.say("Ann", "/trail show"), `read Day 1 14\:00`)
}

func TestARefusedStepSaysWhatToType(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.play("Dana> /trail follow", "Dana> /trail set name:Hall ground:dust")
	before := tb.dumpAll()
	for line, advice := range map[string]string{
		"/trail leg trail:Ford mile:8 ground:soft": "`mile:10.0`",
		"/time pass for:2h until:dawn":             "`/time pass for:2h`",
		"/time pass for:40 days":                   "`for:30 days`",
		"/trail follow for:30 days 1 min":          "`for:30 days`",
		"/trail follow trail:Hall":                 "press Track",
		"/trail update trail:Ford age:-2 days":     "`age:2h`",
		"/trail hunter name:wolves trail:Ford":     "`/party hunter",
	} {
		if reply := tb.say("Dana", line); !isRefusal(reply) || !strings.Contains(shown(reply), advice) {
			t.Errorf("%s: %s", line, shown(reply))
		}
	}
	if diff := cmp.Diff(before, tb.dumpAll()); diff != "" {
		t.Error(diff)
	}
}

func TestARefusalNamesTheFirstBadOptionAndHowItWasRead(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft age:0")
	refused := tb.say("Dana", "/trail update age:-2 rounds rain:-1")
	tb.wantRefused(refused, "The `age` is only")
	tb.want(refused, "For `age`")
}

func TestAnOptionThatIsReadTwiceIsNotedOnce(t *testing.T) {
	travelled := shown(newTable(t).play("Dana> /campaign dm", "Dana> /party travel for:2 rounds"))
	if strings.Count(travelled, "For `for`") != 1 {
		t.Error(travelled)
	}
}

func TestAFifthEditionTableMeetsNoPercentOrInch(t *testing.T) {
	game := stage(t, "Dana> /campaign dm", "Dana> /campaign rules edition:5e", "Ann> /help", "Ann> [Topic: Tracking]",
		"Ann> [Topic: Following a trail]", "Ann> /character set name:Vex survival:5", "Ann> /character list",
		"Ann> /track ground:brush quarry:orcs (12) age:2 days rain:1 light:poor hidden:true",
		"Dana> /trail set name:Ours ground:soft age:9h", "Dana> /trail hunter name:worgs survival:3 move:50",
		"Dana> /trail set name:Prints ground:soft quarry:ogre age:2h", "Dana> [Post]", "Ann> /track dice:15", "Dana> [Peek]",
		"Dana> [Screen]", "Dana> [Details]", "Dana> /trail follow for:1h move:25 guess:true",
		"Dana> /trail update trail:Prints quarry-move:30", "Dana> /trail follow", "Ann> /trail log", "Dana> /history")
	for _, seen := range game.cards {
		if text := fmt.Sprint(seen.Lines, seen.Footer, seen.Menus); strings.ContainsAny(text, `%″`) {
			t.Errorf("%s: %s", seen.Title, text)
		}
	}
}

func TestATrailKeepsTheFiguresThatItWasLaidWith(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /creature set name:Sea troll move:6 rarity:common giant-class:false lair:35",
		"Dana> /trail set name:Slime ground:soft quarry:sea trolls age:2h", "Dana> [Post]",
		"Dana> /creature set name:Sea troll move:24 traces:none")
	found := tb.play("Ann> /track level:3 dice:1 1")
	tb.want(found, "Trail found", "sea trolls")
	tb.want(tb.play("Dana> /trail update count:2"), "Lead 2.0 miles")
	tb.want(tb.play("Dana> /trail lair"), "35%")
	if strings.Contains(shown(found), "damage") {
		t.Errorf("the DM said that it is not giant class: %s", shown(found))
	}
}

// Harpies were not listed in the first release, and are now listed as leaving no trace.
func TestAReleasedTrailOfHarpiesCanBeHunted(t *testing.T) {
	asHarpies := strings.NewReplacer("'ogre'", "'harpies'", `"ogre"`, `"harpies"`)
	old := &table{TB: t, path: filepath.Join(t.TempDir(), "spoor.db")}
	old.exec(asHarpies.Replace(old.released("database-1.sql")))
	opened, imported := openTable(t, old.path), newTable(t)
	imported.importing([]byte(asHarpies.Replace(imported.released("export-1.json"))))
	for _, tb := range []*table{opened, imported} {
		tb.want(tb.say("Dana", "/trail show trail:Tracks"), "harpies", "(assumed)", "Lead 4.0 miles", "can follow the trail")
		tb.want(tb.play("Dana> /trail follow for:1h"), `Day 1 09\:00`, "Mile 1.")
		tb.want(tb.play("Dana> /undo", "Dana> /trail update trail:Tracks quarry:harpies"), "leaves no trace")
	}
}

func TestUndoingAMoveCannotLeaveTwoTrailsOfOneName(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ruts ground:soft")
	tb.place.Thread = "road"
	tb.play("Dana> /trail move trail:Ruts")
	tb.place.Thread = ""
	tb.play("Dana> /trail set name:ruts ground:hard")
	tb.place.Thread = "road"
	tb.want(tb.say("Dana", "/undo"), "A later change depends on that")
}

func TestNightHaltsATrailAndTakesNothingAway(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.want(tb.play("Dana> /time pass until:dusk"), "can follow the trail", "by torchlight")
	tb.want(tb.say("Dana", "/trail follow"), "Too dark to track")
	tb.want(tb.play("Dana> /trail lair dice:1"), "In lair")
}

func TestAHunterGivesChaseOnlyWhileItsQuarryIsInReach(t *testing.T) {
	tb := newTable(t)
	passed := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ours ground:brush age:1h",
		"Dana> /trail hunter name:gnolls move:24", "Dana> /time pass for:5h")
	tb.play("Dana> /time pass for:1h")
	tb.want(tb.press("Dana", engine.Reply{Card: *passed.Aside}, "Give chase"), "They are not in reach")
	tb.want(tb.play("Dana> /trail show", "Dana> [Its quarry travels: Stays put]", "Dana> [Send on]"), `Day 1 10\:30`)
}

func TestAChangeOfEditionNamesAHunterThatLacksAFigure(t *testing.T) {
	tb := newTable(t)
	changed := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ours ground:brush age:1h",
		"Dana> /trail hunter name:gnolls level:3", "Dana> /campaign rules edition:2e")
	if changed.Private || changed.Aside == nil {
		t.Fatalf("got %s", shown(changed))
	}
	tb.want(engine.Reply{Card: *changed.Aside}, "gnolls", "`wis`")
}

func TestANewPlayerRollsWithoutTyping(t *testing.T) {
	for edition, pick := range map[string]string{"ua": "Level 12", "2e": "WIS 17", "5e": "Survival +9"} {
		tb := newTable(t)
		posted := tb.play("Dana> /campaign dm", "Dana> /campaign rules edition:"+edition,
			"Dana> /trail set name:Ford ground:soft age:1h", "Dana> [Post]")
		asking := tb.press("Ann", posted, "Track")
		rolled := tb.press("Ann", asking, asking.Menus[0].Label+": "+pick)
		if rolled.Private || !strings.Contains(shown(tb.play("Ann> /character list")), pick[1:]) {
			t.Errorf("%s: %s", edition, shown(rolled))
		}
		tb.play("Dana> /campaign rules strict:true")
		tb.want(tb.press("Bob", posted, "Track"), "only a DM gives")
	}
}

var anHourOnTheTrail = aMarch("Dana> /trail follow for:1h")

func endlessHunt(b *testing.B) *table {
	tb := newTable(b)
	tb.settle(0)
	tb.settle(1)
	tb.play("Dana> /time set night:poor dawn:00:01 dusk:00:00",
		"Dana> /trail set name:Ford ground:soft quarry:ogre age:4h travels:always", "Dana> [Its lair: None]",
		"Dana> [Post]", "Dana> /track level:20 dice:1 1")
	return tb
}

// BenchmarkFollowAgainstChase has a round of a chase as its small step, and a step of following as its large one.
func BenchmarkFollowAgainstChase(b *testing.B) {
	chasing, following := endlessHunt(b), endlessHunt(b)
	compare(b, chasing, following, func(tb *table) time.Duration {
		if tb == chasing {
			return timed("Dana> /chase advance dice:8")(tb)
		}
		return anHourOnTheTrail(tb)
	})
}

func BenchmarkFollowOnDay300(b *testing.B) {
	first, later := endlessHunt(b), endlessHunt(b)
	for range 300 {
		later.play("Dana> /trail follow for:12h", "Dana> /party set rested:true", "Dana> /trail follow for:12h",
			"Dana> /party set rested:true")
	}
	compare(b, first, later, anHourOnTheTrail)
}

// BenchmarkThirtyDaysOn25HuntedTrails has hunters that roll, never rest, and never catch up or lose the trail.
func BenchmarkThirtyDaysOn25HuntedTrails(b *testing.B) {
	tb := newTable(b)
	tb.play("Dana> /campaign dm", "Dana> /time set night:poor")
	for i := range 25 {
		tb.play(fmt.Sprintf("Dana> /trail set name:Trail %d. ground:soft age:26h quarry-move:9 travels:always", i),
			"Dana> [Its lair: None]",
			fmt.Sprintf("Dana> /trail hunter name:gnolls trail:Trail %d. level:20 travels:always dice:1", i))
	}
	for b.Loop() {
		tb.want(tb.play("Dana> /time pass for:30 days"), "Day 31")
		b.StopTimer()
		tb.play("Dana> /undo")
		b.StartTimer()
	}
}
