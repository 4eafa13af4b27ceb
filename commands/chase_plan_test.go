package commands

import (
	"strings"
	"testing"

	"spoor/commands/internal/engine"
)

const rulingOf = "Ruling on the plan (DM): "

// withPlan starts a chase in which Bob's character flees, and returns the card of his plan.
func (tb *table) withPlan(answers string) engine.Reply {
	return tb.play("Dana> /campaign dm", "Bob> /character set name:Ardo ranger:false",
		"Dana> /chase start quarry:Ardo pursuers:goblins edge:pursuers", "Bob> [Try something]", "Bob> {"+answers+"}")
}

func TestAPlanIsRuledOnOnceAndOnlyAsTheDMReadIt(t *testing.T) {
	tb := newTable(t)
	first := tb.withPlan("Plan = I hide")
	older := tb.play("Dana> /chase advance dice:8 8")
	tb.wantRefused(tb.press("Dana", first, rulingOf+"It works"), "out of date")
	tb.want(tb.say("Ann", "/chase log"), "“I hide” · lapsed")

	misread := tb.playOn(older, "Bob> [Try something]", "Bob> {Plan = I climb the crab}")
	reworded := tb.playOn(older, "Bob> [Try something]", "Bob> {Plan = I climb the crag}")
	tb.wantRefused(tb.press("Ann", older, "Try something"), "One plan a round")
	tb.wantRefused(tb.press("Dana", misread, rulingOf+"It works"), "out of date", "the crag")
	tb.want(tb.press("Dana", reworded, rulingOf+"It works"), "The plan works", "ends the other side's edge")
	tb.wantRefused(tb.press("Dana", reworded, rulingOf+"No"), "out of date")
	tb.wantRefused(tb.press("Bob", older, "Try something"), "One plan a round")
	tb.wantNo(tb.say("Ann", "/chase status"), "pursuers' edge**")

	tb.undo()
	tb.want(tb.say("Ann", "/chase status"), "pursuers' edge**", "waiting for the DM's ruling", "It works")
}

func TestAPlanTypedWhileTheChaseMovedOnIsRefused(t *testing.T) {
	tb := newTable(t)
	opened := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag", "Ann> [Try something]")
	tb.say("Dana", "/chase advance dice:8")
	late := tb.submit("Ann", opened, "Plan = I cut it off")
	tb.wantRefused(late, "out of date")
	again := tb.press("Ann", late, "Try again")
	tb.want(again, "I cut it off")
	tb.say("Dana", "/chase end")
	tb.wantRefused(tb.submit("Ann", again, "Plan = I cut it off"), "Called off")
}

func TestAPlansCheckLapsesWithItsRound(t *testing.T) {
	tb := newTable(t)
	asked := tb.press("Dana", tb.withPlan("Plan = I swim"), rulingOf+"Hard")
	tb.wantRefused(tb.press("Ann", asked, "Roll"), "Not your roll")
	tb.play("Dana> /chase advance dice:8 8", "Bob> [Try something]", "Bob> {Plan = I dive}", "Dana> ["+rulingOf+"Easy]")
	tb.wantRefused(tb.press("Bob", asked, "Roll"), "out of date")
}

func TestAForgottenPlayersPlansAreErased(t *testing.T) {
	tb := newTable(t)
	tb.playOn(tb.withPlan("Plan = I climb the crag; Bonus = 30"), "Dana> ["+rulingOf+"Fair]", "Bob> [Roll]")
	tb.want(tb.reimported().say("Ann", "/chase log"), "the crag", "against 12, success")
	tb.play("Bob> /forget-me", "Bob> [Delete]")
	if all := tb.dumpAll(); strings.Contains(all, "crag") || strings.Contains(all, "Bob") {
		t.Errorf("the database still holds:\n%s", all)
	}
	tb.wantNo(tb.say("Ann", "/chase status"), "pursuers' edge**")
}

func TestAChasesPublicCardsLeaveTheRestToTheDMsScreen(t *testing.T) {
	tb := newTable(t)
	proposed := tb.withPlan("Plan = I hide")
	waiting := tb.say("Ann", "/chase status")
	tb.want(tb.press("Dana", waiting, "Peek"), "Ask Bob", "Quarry's edge + roll", "Undo", "Safe in", "Time runs out")
	if log := tb.say("Ann", "/chase log"); log.Picture != nil {
		t.Error("a chase has a picture before its first round")
	}
	for _, public := range []engine.Reply{
		proposed, waiting, tb.press("Dana", proposed, rulingOf+"No"), tb.say("Dana", "/chase advance dice:8 8"),
	} {
		tb.wantFewDMControls(public)
		if strings.Count(shown(public), "%**") > 1 || strings.Contains(shown(public), "would be") {
			t.Errorf("it has more odds than the capture's: %s", shown(public))
		}
	}
}

func TestNoPlanIsOfferedToASideThatHasTheEdge(t *testing.T) {
	tb := newTable(t)
	even := tb.play("Dana> /campaign dm", "Dana> /chase start quarry:stag")
	opened := tb.press("Ann", even, "Try something")
	tb.wantNo(tb.say("Dana", "/chase edge side:pursuers"), "Try something")
	tb.wantRefused(tb.press("Ann", even, "Try something"), "has the edge already")
	tb.wantRefused(tb.submit("Ann", opened, "Plan = I cut it off"), "has the edge already", "I cut it off")

	tb.say("Dana", "/chase edge side:none")
	tb.wantNo(tb.say("Dana", "/chase check target:2 reward:edge-pursuers dice:20"), "Try something")
	tb.want(tb.say("Dana", "/chase edge side:quarry"), "Try something")
}
