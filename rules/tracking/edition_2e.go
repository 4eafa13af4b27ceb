package tracking

import (
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/units"
)

// This declares AD&D 2nd edition, in which tracking is a proficiency check.
var _ = registerEdition(Edition{
	Name: "2e", Title: "AD&D 2e", Die: dice.D20, Scale: units.Inches, Needs: Wisdom,
	Source:    "the 2nd edition Player's Handbook, tables 39 and 40",
	Travel:    Travel{March: 10 * clock.Hour, Rest: 6 * clock.Hour, OnLand: twoMilesPerInch, Flying: twoMilesPerInch},
	MoraleDie: dice.D10,
	Target:    "Needs %d", Example: "ground:soft wis:14 level:3",
	Help: []string{
		"Anyone rolls d20 at or under their WIS, and a 20 fails. A ranger adds 1 for each 3 levels; others take −6.",
		"**Outdoors:** soft +4, brush +3, hard 0, trackless −10. Each 12 hours −1, each hour of rain −5.",
		"**Indoors:** dust +2, wood 0, stone −10. A trail is cold after 30 minutes.",
		"Each 2 creatures add 1. Poor light is −6, and a `hidden` trail −5.",
	},
	assess: assess2e,
})

var grounds2e = map[Ground]int{Soft: +4, Brush: +3, Hard: 0, Trackless: -10, Dust: +2, Wood: 0, Stone: -10}

func assess2e(c Conditions, t Tracker) Assessment {
	const highest = 19 // a 20 always fails
	a := newAssessment(c, t, UnfamiliarIndoors, StaleIndoors, TotalDarkness, NoTrace)
	a.Obvious = c.traces() == bestiary.ObviousTraces
	if a.Obvious {
		a.Sum = highest
	} else {
		a.addModifiers2e(&c, t)
	}
	a.setRollUnderTarget(highest)
	switch {
	case a.Target >= 15:
		a.Rate = Rate{Fraction: Fraction{3, 4}, Tracks: Obvious}
	case a.Target >= 7:
		a.Rate = Rate{Fraction: Half, Tracks: Occasional}
	case a.Possible():
		a.Rate = Rate{Fraction: Quarter, Tracks: Faint}
	}
	return a
}

func (a *Assessment) addModifiers2e(c *Conditions, t Tracker) {
	a.add(ByWisdom, t.Wisdom)
	if t.Untrained {
		a.add(ByLackOfTraining, -6)
	} else {
		a.add(ByLevel, t.Level/3)
	}
	a.add(ByGround, grounds2e[c.Ground.TrackedAs()])
	a.addIfPresent(c, ByCount, c.Count/2)
	a.addOutdoors(c, ByAge, -int(c.Age/(12*clock.Hour)))
	a.addOutdoors(c, ByRain, -5*int(c.Rain/clock.Hour))
	a.addIfPresent(c, ByLight, -6)
	a.addIfPresent(c, ByHiding, -5)
	a.addIfPresent(c, ByDM, c.Modifier)
	a.markUncounted(c, ByCrossing)
	if !c.Ground.Indoors() {
		a.markIgnored(c, ByFamiliarity)
	}
}
