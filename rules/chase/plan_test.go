package chase

import (
	"testing"

	"spoor/rules/dice"
)

func TestWhatAPlanDoesToTheEdges(t *testing.T) {
	for name, test := range map[string]struct {
		side, lasting Side
		ruling        Ruling
		face          int
		wantLasting   Side
		wantEarned    Edges
	}{
		"it ends the other side's edge":  {Quarry, Pursuers, Works, 0, Neither, Edges{}},
		"or else it earns one":           {Quarry, Neither, Works, 0, Neither, Edges{Quarry: true}},
		"it leaves its own side's edge":  {Pursuers, Pursuers, Works, 0, Pursuers, Edges{Pursuers: true}},
		"no changes nothing":             {Quarry, Pursuers, No, 0, Pursuers, Edges{}},
		"the bonus just makes the check": {Pursuers, Quarry, FairCheck, 10, Neither, Edges{}},
		"the pursuers fail by one":       {Pursuers, Neither, FairCheck, 9, Neither, Edges{Quarry: true}},
		"the quarry fails":               {Quarry, Quarry, VeryHardCheck, 15, Quarry, Edges{Pursuers: true}},
	} {
		c, plan := New(dice.D6), Plan{Bonus: 2}
		c.Lasting = test.lasting
		c.Rule(&plan, test.side, test.ruling)
		if plan.AwaitsCheck() {
			c.RollPlan(&plan, test.side, dice.NewTable([]dice.Face{dice.Face(test.face)}, nil))
		}
		if c.Lasting != test.wantLasting || c.Earned != test.wantEarned || plan.Roll != test.face {
			t.Errorf("%s: lasting edge %q, earned %+v, rolled %d", name, c.Lasting, c.Earned, plan.Roll)
		}
	}
}

func TestTheHighestClosingFaceIsTheLastThatLeadsNearer(t *testing.T) {
	for _, d := range Ladder() {
		c := Chase{Die: d}
		face := c.HighestClosingFace()
		if nearer := dieAbove(face) < d || c.EndsOn(face) == Caught; !nearer || dieAbove(face+1) != d {
			t.Errorf("on the %s it is %d", d, face)
		}
	}
}

func TestAFailedPlanClaimsNoEdgeThatTheOtherSideHasAlready(t *testing.T) {
	c, plan := New(dice.D6), Plan{Ruling: FairCheck}
	c.Lasting = Pursuers
	c.RollPlan(&plan, Quarry, dice.NewTable([]dice.Face{1}, nil))
	if plan.Effect != NoReward || c.Lasting != Pursuers || c.Earned != (Edges{}) {
		t.Errorf("the plan did %q, and left %+v", plan.Effect, c)
	}
}
