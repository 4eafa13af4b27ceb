package tracking

import (
	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/units"
)

// unearthedArcana is the ranger's tracking in AD&D 1e, with the replies in Dragon #98 and #101.
var unearthedArcana = registerEdition(Edition{
	Name: "ua", Title: "AD&D 1e (Unearthed Arcana)", Die: dice.D100, Scale: units.Inches,
	Source: "Unearthed Arcana (Gary Gygax), and Dragon #98 and #101",
	Needs:  Level, RangersOnly: true, Reads: true, FoeBonus: true,
	Travel: Travel{
		March: 12 * clock.Hour, Rest: 6 * clock.Hour, OnLand: twoMilesPerInch, Flying: twoMilesPerInch, HousePace: true,
	},
	MoraleDie: dice.D6,
	Target:    "Chance %d%%", Example: "ground:soft level:3",
	Help: []string{
		"A ranger rolls d100 at or under the chance: 10% a level, plus 10.",
		"**Outdoors:** soft +20, brush +10, hard 0, trackless −50. Each 12 hours −5, each hour of rain −25.",
		"**Indoors:** dust +20, wood 0, stone −50, crossed −50. A trail is cold after 30 minutes.",
		"Each creature after the first adds 2. A `hidden` trail counts as the next ground down, " +
			"and a ranger who knows of pursuit always hides theirs (unofficial).",
		"Country is tracked as a ground: snow and swamp are soft; plain, forest and jungle brush; the rest hard.",
		"After a success, a second roll reads the tracks.",
	},
	assess: assessUA,
})

var groundsUA = map[Ground]struct {
	modifier int
	hidden   Ground // hidden is the ground that a hidden trail counts as, or empty if it cannot be tracked.
}{
	Soft: {+20, Brush}, Brush: {+10, Hard}, Hard: {0, Trackless}, Trackless: {-50, ""},
	Dust: {+20, Wood}, Wood: {0, Stone}, Stone: {-50, ""},
}

func assessUA(c Conditions, t Tracker) Assessment {
	a := newAssessment(c, t, UnfamiliarIndoors, StaleIndoors, TotalDarkness, NoTrace)
	a.Obvious = c.traces() == bestiary.ObviousTraces
	ground := c.Ground.TrackedAs()
	if c.Trampled() {
		ground = Hard
	}
	if c.has(ByHiding) {
		ground = groundsUA[ground].hidden
	}
	switch {
	case a.Obvious:
		a.Sum = 100
	case ground == "":
		a.Obstacles = append(a.Obstacles, HiddenOnBareGround)
	default:
		a.Ground = ground
		a.addModifiersUA(&c, t.Level)
	}
	a.setRollUnderTarget(100)
	if a.Possible() {
		a.Rate = rateUA(a.Target, c.has(ByLight))
	}
	return a
}

func rateUA(chance int, poorLight bool) Rate {
	tracks, inGoodLight, inPoorLight := Faint, Half, Quarter
	if chance > 70 {
		tracks, inGoodLight, inPoorLight = Obvious, Fraction{3, 4}, Fraction{2, 3}
	} else if chance > 30 {
		tracks, inGoodLight, inPoorLight = Occasional, Fraction{2, 3}, Half
	}
	if poorLight {
		return Rate{inPoorLight, tracks, true}
	}
	return Rate{inGoodLight, tracks, false}
}

func (a *Assessment) addModifiersUA(c *Conditions, level int) {
	a.add(ByLevel, min(10*level+10, 110))
	a.add(ByGround, groundsUA[a.Ground].modifier)
	a.addIfPresent(c, ByCount, 2*(c.Count-1))
	a.addOutdoors(c, ByAge, -5*int(c.Age/(12*clock.Hour)))
	a.addOutdoors(c, ByRain, -25*int(c.Rain/clock.Hour))
	if c.Ground.Indoors() {
		a.addIfPresent(c, ByCrossing, -50)
	} else {
		if !c.Trampled() {
			a.markIgnored(c, ByCrossing)
		}
		a.markIgnored(c, ByFamiliarity)
	}
	a.addIfPresent(c, ByDM, c.Modifier)
}
