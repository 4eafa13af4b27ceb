package tracking

import (
	"slices"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// A Factor is something that can bear on a tracking roll.
type Factor int

// The factors.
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

// A Modifier is one line of the working.
type Modifier struct {
	Factor Factor
	Amount int
}

// An Obstacle makes tracking impossible.
type Obstacle int

// The obstacles.
const (
	HiddenOnBareGround Obstacle = iota
	UnfamiliarIndoors
	StaleIndoors
	TotalDarkness
	NoTrace
	NoChance // the sum is 0 or less
	NoRanger
)

// An Assessment is what a tracker must roll, with its working.
type Assessment struct {
	Ground    Ground // the row of the table that applies, after crossing and hiding
	Obvious   bool   // the trail is too plain to need any working
	Working   []Modifier
	Ignored   []Factor // given, but of no account on this ground
	Uncounted []Factor // given, but of no account in this edition
	Sum       int
	Obstacles []Obstacle
	Waived    []Obstacle // set aside by the DM's last word

	// The rest is zero if there are obstacles.
	Target          int // the number to roll, as the edition states it
	Bonus           int // added to the die
	Lowest, Highest int // the faces that succeed
	Rate            Rate
}

// Possible reports whether a die is to be rolled.
func (a Assessment) Possible() bool { return len(a.Obstacles) == 0 }

// CanSucceed reports whether any face of the die succeeds.
func (a Assessment) CanSucceed() bool { return a.Possible() && a.Lowest <= a.Highest }

// Holds reports whether a face of the die succeeds.
func (a Assessment) Holds(face int) bool { return face > 0 && a.Lowest <= face && face <= a.Highest }

// coldIndoorsAfter is the age past which a trail indoors cannot be picked up.
const coldIndoorsAfter clock.Minutes = 30

// begin finds which of an edition's obstacles stand in the way.
func begin(c Conditions, t Tracker, known ...Obstacle) Assessment {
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

// add puts a line in the working.
func (a *Assessment) add(factor Factor, amount int) {
	const usualLines = 6
	a.Working = append(slices.Grow(a.Working, max(usualLines-len(a.Working), 0)), Modifier{factor, amount})
	a.Sum += amount
}

// addGiven adds a line if the conditions have that factor.
func (a *Assessment) addGiven(c *Conditions, factor Factor, amount int) {
	if c.has(factor) {
		a.add(factor, amount)
	}
}

// addOutdoors is addGiven for what adds nothing indoors.
func (a *Assessment) addOutdoors(c *Conditions, factor Factor, amount int) {
	if c.Ground.Indoors() {
		a.ignore(c, factor)
	} else {
		a.addGiven(c, factor, amount)
	}
}

func (a *Assessment) ignore(c *Conditions, factor Factor) {
	if c.has(factor) {
		a.Ignored = append(a.Ignored, factor)
	}
}

// leaveOut notes which of the factors were given, although the edition does not count them.
func (a *Assessment) leaveOut(c *Conditions, factors ...Factor) {
	for _, factor := range factors {
		if c.has(factor) {
			a.Uncounted = append(a.Uncounted, factor)
		}
	}
}

// rollUnder settles a roll that succeeds at or under the sum, and never above most.
func (a *Assessment) rollUnder(most int) {
	if a.Possible() && a.Sum <= 0 {
		a.Obstacles = append(a.Obstacles, NoChance)
	}
	if a.Possible() {
		a.Target = min(a.Sum, most)
		a.Lowest, a.Highest = 1, a.Target
	}
}
