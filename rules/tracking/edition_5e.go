package tracking

import (
	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/units"
)

// This declares D&D 5th edition, in which tracking is a Wisdom (Survival) check.
var _ = registerEdition(Edition{
	Name: "5e", Title: "D&D 5e", Die: dice.D20, Scale: units.Feet, Needs: Survival, Advantage: true,
	HouseHiding: true, SearchesAgain: true,
	Source: "the 2014 Dungeon Master's Guide",
	// A flier covers 1 mile an hour for each 10 feet (4 inches) of speed. In 8 hours, that is 2 miles for each inch.
	Travel:    Travel{March: 8 * clock.Hour, Rest: 8 * clock.Hour, OnLand: pace5e, Flying: twoMilesPerInch, Saves: true},
	MoraleDie: dice.D6,
	Target:    "DC %d", Example: "ground:soft survival:5",
	Help: []string{
		"Anyone rolls d20 plus Survival, with `advantage` if they have it, at or over the DC.",
		"**DC:** 10 on soft ground or dust, 15 on brush or wood, 20 on anything harder.",
		"Each whole day adds 5, and so does a `hidden` trail (house). Obvious `traces`, such as blood, take off 5.",
	},
	assess: assess5e,
})

// pace5e returns the miles travelled in a day at the book's fast, normal or slow pace. Choosing the pace from the
// movement rate is our own house rule.
func pace5e(move int) Fraction {
	const twentyFeet, twentyFiveFeet, fortyFeet = 8, 10, 16
	switch {
	case move >= fortyFeet:
		return Fraction{30, 1}
	case move >= twentyFiveFeet:
		return Fraction{24, 1}
	}
	return Fraction{18 * min(move, twentyFeet), twentyFeet}
}

var grounds5e = map[Ground]int{Soft: 10, Brush: 15, Hard: 20, Trackless: 20, Dust: 10, Wood: 15, Stone: 20}

func assess5e(c Conditions, t Tracker) Assessment {
	a := newAssessment(c, t, TotalDarkness, NoTrace)
	a.add(ByGround, grounds5e[c.Ground.TrackedAs()])
	a.addIfPresent(&c, ByAge, 5*int(c.Age/clock.Day))
	a.addIfPresent(&c, ByHiding, 5) // This is our own house rule, taken from the 3.5 SRD.
	a.addIfPresent(&c, ByTraces, -5)
	a.addIfPresent(&c, ByDM, -c.Modifier) // A positive modifier helps the tracker, so it lowers the DC.
	a.markUncounted(&c, ByCount, ByRain, ByLight, ByCrossing, ByFamiliarity)
	if a.Possible() {
		a.Target, a.Bonus, a.Rate.Fraction = a.Sum, t.Survival.Bonus, Full
		a.Lowest, a.Highest = a.Target-a.Bonus, int(dice.D20)
	}
	return a
}
