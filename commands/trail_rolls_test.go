package commands

import (
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

func (tb *table) wantNo(reply engine.Reply, phrases ...string) {
	tb.Helper()
	for _, phrase := range phrases {
		if strings.Contains(shown(reply), phrase) {
			tb.Errorf("want no %q in %.600s", phrase, shown(reply))
		}
	}
}

func (tb *table) wantRefused(reply engine.Reply, phrases ...string) {
	tb.Helper()
	if tb.want(reply, phrases...); !isRefusal(reply) {
		tb.Errorf("want a refusal, got %.600s", shown(reply))
	}
}

func TestIndoorsATrailGoesColdOnlyForThoseWhoNeverHeldIt(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Crypt ground:wood age:10 min rarity:unknown", "Dana> [Post]",
		"Ann> /track level:7 dice:5", "Bob> /track level:1 dice:35", "Cyd> /track level:1 dice:60",
		"Dana> /trail update ground:dust") // which brings it to Bob, who does not roll again
	tb.want(tb.play("Dana> /trail follow for:5 turns"), "On the trail", "**Ann**, **Bob** can follow the trail",
		"Give chase")
	tb.wantNo(tb.play("Dana> /trail show", "Dana> [Details]"), "cold")
	tb.want(tb.play("Dana> /trail update modifier:50"), "**Cyd** has **lost** the trail", "cold after 30 minutes")
	tb.want(tb.play("Dana> /trail update modifier:-99", "Dana> /trail update modifier:0 retry:Ann", "Ann> /track dice:9"),
		"Trail found")
}

func TestACaveOnAnOutdoorTrailCanBeFollowed(t *testing.T) {
	for floor, title := range map[string]string{"dust": "On the trail", "stone": "Trail lost"} {
		tb := newTable(t)
		tb.want(tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft age:20h",
			"Dana> /trail leg mile:3 ground:"+floor, "Dana> [Post]", "Ann> /track level:5 dice:50", "Dana> [Follow]"),
			title, "indoors")
	}
}

func TestARollBelongsToItsEditionWhateverIsUndone(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /character set name:Ilse level:3 survival:5")
	tb.place.Thread = "hunt"
	tb.play("Dana> /trail set name:Ford ground:soft age:6h", "Dana> [Post]", "Ann> /track dice:12",
		"Dana> /trail set name:Ruts ground:soft age:2 days", "Dana> /trail hunter name:gnolls level:9 survival:9 dice:12",
		"Dana> /trail clear trail:Ford", "Dana> /trail clear")
	tb.place.Thread = ""
	tb.play("Dana> /campaign rules edition:5e")
	tb.place.Thread = "hunt"
	tb.play("Dana> /undo", "Dana> /undo", "Dana> /time pass for:2h")
	tb.want(tb.say("Dana", "/trail show trail:Ford"), "may roll")
	tb.want(tb.say("Dana", "/trail show trail:Ruts"), "Mile 0.0", "send it again")
}

func TestAHunterThatLacksTheEditionsFigureStaysPut(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /party hunter name:gnolls level:9", "Dana> /campaign rules edition:5e",
		"Dana> /time pass for:9h", "Dana> /party show", "Dana> [Peek]"), "Lead 6.0 miles", "needs `survival`")
}

func TestOnlyARangerInThePartyHoldsATrail(t *testing.T) {
	for line, says := range map[string]string{
		"Ann> /character set name:Ilse ranger:false": "The trail is lost", "Dana> /party set leave:Ilse": "must press Track",
	} {
		tb := newTable(t)
		tb.onTheTrail()
		tb.play(line)
		tb.wantRefused(tb.say("Dana", "/trail follow"), says)
	}
}

func TestPickingUpATrailJoinsThePartyAgain(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.want(tb.play("Dana> /party set leave:Ilse", "Ann> /track"), "joins the party again")
	tb.want(tb.play("Dana> /trail follow"), "Mile 9.0")
}

func TestTheLatestReadingIsShownAfterTheClockGoesBack(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /time set day:9",
		"Dana> /trail set name:Ford ground:soft quarry:wolf rarity:common count:6 lead:90 age:1h", "Dana> [Post]",
		"Dana> /trail leg mile:1 ground:hard count:2", "Ann> /track level:3 dice:1 65", "Bob> /track level:3 dice:1 1",
		"Dana> /time set day:1")
	tb.want(tb.play("Dana> /trail follow"), "**×2**")
	tb.want(tb.play("Dana> /time set day:9 at:9:00", "Dana> /time weather sky:clear"), "**×2**")
}

func TestAHunterThatIsCalledOffLeavesTheTrailAsItFoundIt(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ruts ground:soft age:2 days count:4",
		"Dana> /trail leg mile:3 ground:forest count:2 note:Pines", "Dana> /trail hunter name:wolves move:18",
		"Dana> /time pass for:4h", "Dana> /trail update ground:hard")
	tb.want(tb.play("Dana> /trail hunter name:wolves remove:true"),
		"Mile 0.0", "×4", "here: soft ground, 2 days 4 hours old", "Next change at mile 3.0, forest", "Pines", "1 more")
	tb.want(tb.play("Dana> /trail show", "Dana> [Details]"), "mile 9.8, hard ground")
}

func TestTheForecastBlamesRainWhereRainIsTheCause(t *testing.T) {
	tb := newTable(t)
	screen := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft age:6h quarry-move:15",
		"Dana> /trail leg mile:20 lair:true", "Dana> [Post]", "Ann> /track level:3 dice:40", "Dana> /trail show",
		"Dana> [Rain]", "Dana> [Peek]")
	tb.want(screen, "is **lost** at mile", "The rain is washing it out.")
	tb.wantNo(screen, "do not gain")
}

func TestAGuessThatFindsNothingIsNotOnTheTrail(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:hard age:20h", "Dana> [Post]",
		"Ann> /track level:1 dice:99", "Dana> /trail show", "Dana> [Guess]"), "Going by a guess", "Mile 2.0")
}

func TestANewLeadFreesAQuarryThatWasCaught(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft lead:3 travels:never", "Dana> [Post]",
		"Ann> /track level:9 dice:1", "Dana> [Follow]"), "Caught up")
	tb.wantRefused(tb.say("Dana", "/trail follow"), "caught up already")
	tb.want(tb.play("Dana> /trail update lead:3", "Dana> /trail follow"), "Caught up", "Mile 6.0")
}

func TestADuskAfterMidnight(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /time set dawn:15:00 dusk:1am at:23:00",
		"Dana> /trail set name:Ford ground:soft quarry:goblin age:1 day", "Dana> [Post]", "Ann> /track level:9 dice:1"),
		"Trail found")
	tb.want(tb.play("Dana> /trail follow"), "Nightfall", `Day 2 01\:00`, "Mile 3.0")
	tb.want(tb.play("Dana> /trail show"), "Lead 11.0 miles") // The goblin marches for 12 hours from dawn.
}

func TestEveryonePastTheirFirstRollCastsAboutInTheOrderOfTheirNames(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:hard age:2h rarity:unknown", "Dana> [Post]",
		"Zed> /track level:3 dice:99", "Ann> /track level:3 dice:98")
	tb.want(tb.play("Dana> /trail search dice:77 11"),
		"Trail found", "**77** by Ann", "**11** by Zed", "**Zed** can follow", `Day 1 09\:00`)
}

func TestASearchThatEndsAfterDuskStillRolls(t *testing.T) {
	tb := newTable(t)
	tb.want(tb.play("Dana> /campaign dm", "Dana> /time set at:17:15", "Dana> /trail set name:Ford ground:soft age:4h",
		"Dana> [Post]", "Ann> /track level:5 dice:99", "Dana> /trail search dice:7"), "Trail found", "**7** by Ann",
		"Follow by torchlight")
}

func TestARemovedCharactersRollLeadsOnlyThroughItsPlayersNext(t *testing.T) {
	tb := newTable(t)
	tb.onTheTrail()
	tb.play("Ann> /character remove")
	tb.wantRefused(tb.say("Dana", "/trail follow"), "Nobody has picked up")
	tb.want(tb.play("Ann> /character set name:Wren", "Dana> /trail follow"), "Mile 9.0")
}

func TestAnAgeThatCannotBeReadIndoorsIsNotShownAsFresh(t *testing.T) {
	tb := newTable(t)
	inside := tb.play("Dana> /campaign dm", "Dana> /trail set name:Ford ground:soft age:4h quarry:wolf rarity:common",
		"Dana> /trail leg mile:1 ground:dust", "Dana> [Post]", "Ann> /track level:5 dice:1 1", "Dana> [Follow]")
	tb.want(inside, "indoors", "wolf")
	tb.wantNo(inside, "Passed")
}

func TestAListOfTenTrailsHasAButtonForEach(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	for i := range 10 {
		tb.play(fmt.Sprintf("Dana> /trail set name:Trail %d ground:soft", i))
	}
	if ten := tb.play("Dana> /trail show"); len(ten.Buttons) != 10 || strings.Contains(shown(ten), "To see one") {
		t.Error(shown(ten))
	}
	tb.want(tb.play("Dana> /trail set name:Last ground:soft", "Dana> /trail show"), "To see one")
}
