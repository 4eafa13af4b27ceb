package chase

import (
	"strconv"

	"spoor/rules/dice"
)

// A Ruling is the DM's answer to a plan: it works, it does not, or it takes a check against a target.
type Ruling string

// These are the rulings. The value of a ruling that calls for a check is the check's target number.
const (
	Unruled       Ruling = ""
	Works         Ruling = "works"
	EasyCheck     Ruling = "9"
	FairCheck     Ruling = "12"
	HardCheck     Ruling = "15"
	VeryHardCheck Ruling = "18"
	No            Ruling = "no"
)

// Target returns the target of the check that the ruling calls for, or 0 if it calls for none.
func (r Ruling) Target() int {
	target, _ := strconv.Atoi(string(r)) // A ruling that is not a number gives 0.
	return target
}

// A Plan is something that a player tries between two rounds. A chase has at most one in each round, and it lapses if
// the next round is rolled before the plan is resolved.
type Plan struct {
	AfterRound int // AfterRound is how many rounds had been played when the plan was made.
	Bonus      int // Bonus is added to the d20, if there is a check.
	Ruling     Ruling
	Roll       int    // Roll is the face of the d20, or 0 if it has not been rolled.
	Effect     Reward // Effect is what the plan did to the chase.
}

// Check returns the plan's check. It means nothing until the Roll has been made.
func (p Plan) Check() Check { return Check{Roll: p.Roll, Modifier: p.Bonus, Target: p.Ruling.Target()} }

// AwaitsCheck reports whether the DM has called for a check that has not been rolled.
func (p Plan) AwaitsCheck() bool { return p.Ruling.Target() > 0 && p.Roll == 0 }

// Lapsed reports whether it is too late to rule on the plan, or to roll its check.
func (c Chase) Lapsed(p Plan) bool { return c.Ending != Running || c.Played != p.AfterRound }

// PlanReward returns what a successful plan of this side would do: end the other side's lasting edge,
// or if they have none, earn the edge on the next roll.
func (c Chase) PlanReward(side Side) Reward {
	if c.Lasting == side.Other() {
		return StripEdge
	}
	return edgeFor(side)
}

// PlanCanHelp reports whether a plan of this side has anything to gain. It has not if its reward would be an edge
// that the side holds already, because like edges do not stack.
func (c Chase) PlanCanHelp(side Side) bool {
	after := c
	after.grant(c.PlanReward(side))
	return after.Lasting != c.Lasting || after.Edges(Neither) != c.Edges(Neither)
}

// Rule records the DM's ruling on a plan of this side. A plan that works takes effect at once.
func (c *Chase) Rule(p *Plan, side Side, ruling Ruling) {
	p.Ruling = ruling
	if ruling == Works {
		p.Effect = c.PlanReward(side)
		c.grant(p.Effect)
	}
}

// RollPlan rolls the check that a plan awaits. A failure gives the other side the edge on the next roll,
// unless that side has the edge on every roll already.
func (c *Chase) RollPlan(p *Plan, side Side, r dice.Roller) {
	p.Effect = c.PlanReward(side)
	check := c.Check(p.Ruling.Target(), p.Bonus, p.Effect, r)
	p.Roll = check.Roll
	switch {
	case check.Passed():
	case c.Lasting == side.Other():
		p.Effect = NoReward
	default:
		p.Effect = edgeFor(side.Other())
		c.grant(p.Effect)
	}
}

func edgeFor(side Side) Reward {
	if side == Pursuers {
		return EdgePursuers
	}
	return EdgeQuarry
}
