package chase

import "spoor/rules/dice"

// A Side is the pursuers or the quarry. When a side has the edge, two dice are rolled and the better one for that side
// is kept.
type Side string

// These are the sides of a chase.
const (
	Neither  Side = ""
	Pursuers Side = "pursuers"
	Quarry   Side = "quarry"
)

// Other returns the opposing side of the Pursuers or the Quarry.
func (s Side) Other() Side {
	if s == Pursuers {
		return Quarry
	}
	return Pursuers
}

// Edges records which sides have an edge. Several edges for the same side count as one.
type Edges struct{ Pursuers, Quarry bool }

// With adds an edge for the side.
func (e Edges) With(side Side) Edges {
	return Edges{Pursuers: e.Pursuers || side == Pursuers, Quarry: e.Quarry || side == Quarry}
}

// Cancel reports whether both sides have an edge.
func (e Edges) Cancel() bool { return e.Pursuers && e.Quarry }

// Net is the side that is left with an edge once opposed edges cancel.
func (e Edges) Net() Side {
	switch {
	case e.Pursuers == e.Quarry:
		return Neither
	case e.Pursuers:
		return Pursuers
	}
	return Quarry
}

// roll rolls the chase die with the edge for this side. For Neither it rolls once, and dropped is 0.
func (s Side) roll(d dice.Die, r dice.Roller) (kept, dropped int) {
	first := r.Roll(d)
	if s == Neither {
		return first, 0
	}
	second := r.Roll(d)
	if s == Pursuers {
		return min(first, second), max(first, second)
	}
	return max(first, second), min(first, second)
}

// chance returns the probability of keeping the given face when this side has the edge.
func (s Side) chance(d dice.Die, face int) float64 {
	n := int(d)
	var ways int
	switch s {
	case Pursuers:
		ways = 2*(n-face) + 1
	case Quarry:
		ways = 2*face - 1
	case Neither:
		ways = n
	}
	return float64(ways) / float64(n*n)
}

// A Reward is what a successful check earns.
type Reward string

// These are the rewards of a check. StripEdge removes the lasting edge, and the last two give an edge on the next roll.
const (
	NoReward     Reward = "none"
	StripEdge    Reward = "strip-edge"
	EdgeQuarry   Reward = "edge-quarry"
	EdgePursuers Reward = "edge-pursuers"
)

// A Check is a d20 roll. It succeeds if the roll plus the modifier is at least the target.
type Check struct{ Roll, Modifier, Target int }

// Total adds the modifier to the die.
func (c Check) Total() int { return c.Roll + c.Modifier }

// Passed reports whether the check succeeded.
func (c Check) Passed() bool { return c.Total() >= c.Target }

// Check rolls a check, which takes no round, and gives the reward if it succeeds.
func (c *Chase) Check(target, modifier int, reward Reward, r dice.Roller) Check {
	check := Check{Roll: r.Roll(dice.D20), Modifier: modifier, Target: target}
	if check.Passed() {
		c.grant(reward)
	}
	return check
}

func (c *Chase) grant(reward Reward) {
	switch reward {
	case StripEdge:
		c.Lasting = Neither
	case EdgeQuarry:
		c.Earned.Quarry = true
	case EdgePursuers:
		c.Earned.Pursuers = true
	case NoReward:
	}
}
