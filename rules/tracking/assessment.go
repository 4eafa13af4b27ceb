package tracking

import (
	"slices"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// A Factor is something that can make a tracking roll easier or harder.
type Factor int

// These are the factors of a tracking roll.
const (
	ByLevel Factor = iota
	ByGround
	ByCount
	ByAge
	ByRain
	ByCrossing
	ByFamiliarity
	ByDM
	ByWisdom
	ByLackOfTraining
	ByLight
	ByHiding
	ByTraces
)

// A Modifier is the amount that one factor adds to the target of a tracking roll.
type Modifier struct {
	Factor Factor
	Amount int
}

// An Obstacle makes tracking impossible.
type Obstacle int

// These are the reasons why tracking can be impossible.
const (
	HiddenOnBareGround Obstacle = iota
	UnfamiliarIndoors
	StaleIndoors
	TotalDarkness
	NoTrace
	NoChance // The modifiers add up to 0 or less.
	NoRanger
)

// An Assessment says what a tracker must roll, and lists the modifiers that lead to that number.
type Assessment struct {
	Ground    Ground // Ground is the row of the tracking table that applies, after crossing and hiding.
	Obvious   bool   // Obvious is true if the trail is so clear that no modifiers apply.
	Working   []Modifier
	Ignored   []Factor // Ignored has the factors that were given but do not apply on this ground.
	Uncounted []Factor // Uncounted has the factors that were given but do not apply in this edition.
	Sum       int
	Obstacles []Obstacle
	Waived    []Obstacle // Waived has the obstacles that the DM chose to ignore.

	// The fields below are zero if there are any Obstacles.
	Target          int // Target is the number to roll, in the edition's own terms.
	Bonus           int // Bonus is added to the die roll.
	Lowest, Highest int // A roll from Lowest to Highest succeeds.
	Rate            Rate
}

// Possible reports whether the tracker may roll, which is when there are no obstacles.
func (a Assessment) Possible() bool { return len(a.Obstacles) == 0 }

// CanSucceed reports whether any face of the die succeeds.
func (a Assessment) CanSucceed() bool { return a.Possible() && a.Lowest <= a.Highest }

// Holds reports whether rolling the given face is a success.
func (a Assessment) Holds(face int) bool { return face > 0 && a.Lowest <= face && face <= a.Highest }

// coldIndoorsAfter is the age past which a trail indoors cannot be picked up.
const coldIndoorsAfter clock.Minutes = 30

// newAssessment starts an Assessment. It checks the conditions for each obstacle in known, which are the obstacles that
// the edition uses.
func newAssessment(c Conditions, t Tracker, known ...Obstacle) Assessment {
	traces := c.traces()
	byIndoorRule := c.Ground.Indoors() && traces != bestiary.ObviousTraces
	met := [...]bool{
		UnfamiliarIndoors: byIndoorRule && c.Unfamiliar,
		StaleIndoors:      byIndoorRule && c.Age > coldIndoorsAfter && !t.PickedUp,
		TotalDarkness:     c.Light == Darkness && !c.Scent,
		NoTrace:           traces == bestiary.NoTraces && !c.Scent,
	}
	var found []Obstacle
	for _, obstacle := range known {
		if met[obstacle] {
			found = append(found, obstacle)
		}
	}
	if c.Anyway {
		return Assessment{Ground: c.Ground.TrackedAs(), Waived: found}
	}
	return Assessment{Ground: c.Ground.TrackedAs(), Obstacles: found}
}

// add records a modifier and adds it to the sum.
func (a *Assessment) add(factor Factor, amount int) {
	const usualLines = 6
	a.Working = append(slices.Grow(a.Working, max(usualLines-len(a.Working), 0)), Modifier{factor, amount})
	a.Sum += amount
}

// addIfPresent adds a modifier only if the conditions include its factor.
func (a *Assessment) addIfPresent(c *Conditions, factor Factor, amount int) {
	if c.has(factor) {
		a.add(factor, amount)
	}
}

// addOutdoors is like addIfPresent, but indoors it records the factor as ignored.
func (a *Assessment) addOutdoors(c *Conditions, factor Factor, amount int) {
	if c.Ground.Indoors() {
		a.markIgnored(c, factor)
	} else {
		a.addIfPresent(c, factor, amount)
	}
}

func (a *Assessment) markIgnored(c *Conditions, factor Factor) {
	if c.has(factor) {
		a.Ignored = append(a.Ignored, factor)
	}
}

// markUncounted takes the factors that the edition does not use, and records those that the conditions include.
func (a *Assessment) markUncounted(c *Conditions, factors ...Factor) {
	for _, factor := range factors {
		if c.has(factor) {
			a.Uncounted = append(a.Uncounted, factor)
		}
	}
}

// setRollUnderTarget sets the target for an edition in which low rolls succeed. The target is the sum of the modifiers,
// capped at most.
func (a *Assessment) setRollUnderTarget(most int) {
	if a.Possible() && a.Sum <= 0 {
		a.Obstacles = append(a.Obstacles, NoChance)
	}
	if a.Possible() {
		a.Target = min(a.Sum, most)
		a.Lowest, a.Highest = 1, a.Target
	}
}
