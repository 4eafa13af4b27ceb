package tracking

import "spoor/rules/bestiary"

// A Factor is something that can bear on the chance.
type Factor int

// The factors, in the order of the working.
const (
	ByLevel Factor = iota
	ByGround
	ByCount
	ByAge
	ByRain
	ByCrossing
	ByFamiliarity
	ByDM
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
)

// An Assessment is a ranger's chance with its working.
type Assessment struct {
	Ground    Ground // what the ground counts as, after hiding
	Obvious   bool   // the trail has a chance of 100 and no working
	Working   []Modifier
	Ignored   []Factor // given, but for the other side of the door
	Sum       int
	Chance    int // 0 if there are obstacles
	Obstacles []Obstacle
	Waived    []Obstacle // set aside by the DM's last word
}

// Possible reports whether a die is to be rolled.
func (a Assessment) Possible() bool { return len(a.Obstacles) == 0 }

// Assess works out the chance for a ranger of the given level.
func Assess(c Conditions, level int) Assessment {
	c = c.Listed()
	a := Assessment{Ground: c.Ground, Obvious: c.Traces == bestiary.ObviousTraces}
	if c.Anyway {
		a.Waived = waivable(c)
	} else {
		a.Obstacles = waivable(c)
	}
	switch hidden := grounds[c.Ground].hidden; {
	case a.Obvious:
		a.Sum = 100
	case c.concealed() && hidden == "":
		a.Obstacles = append(a.Obstacles, HiddenOnBareGround)
	case c.concealed():
		a.Ground = hidden
		a.addUp(c, level)
	default:
		a.addUp(c, level)
	}
	if a.Possible() && a.Sum <= 0 {
		a.Obstacles = append(a.Obstacles, NoChance)
	}
	if a.Possible() {
		a.Chance = min(a.Sum, 100)
	}
	return a
}

func waivable(c Conditions) []Obstacle {
	var found []Obstacle
	if c.Ground.Indoors() && c.Traces != bestiary.ObviousTraces {
		if c.Unfamiliar {
			found = append(found, UnfamiliarIndoors)
		}
		if c.Age > 30*Minute {
			found = append(found, StaleIndoors)
		}
	}
	if c.Light == Darkness && !c.Scent {
		found = append(found, TotalDarkness)
	}
	if c.Traces == bestiary.NoTraces && !c.Scent {
		found = append(found, NoTrace)
	}
	return found
}

func (a *Assessment) addUp(c Conditions, level int) {
	a.Working = []Modifier{{ByLevel, min(10*level+10, 110)}, {ByGround, grounds[a.Ground].modifier}}
	indoors := c.Ground.Indoors()
	for _, row := range []struct {
		Modifier
		given, applies bool
	}{
		{Modifier{ByCount, 2 * (c.Count - 1)}, c.Count > 1, true},
		{Modifier{ByAge, -5 * int(c.Age/(12*Hour))}, c.Age > 0, !indoors},
		{Modifier{ByRain, -25 * int(c.Rain/Hour)}, c.Rain > 0, !indoors},
		{Modifier{ByCrossing, -50}, c.Crossed, indoors},
		{Modifier{ByFamiliarity, 0}, c.Unfamiliar && !indoors, false},
		{Modifier{ByDM, c.Modifier}, c.Modifier != 0, true},
	} {
		if row.given && row.applies {
			a.Working = append(a.Working, row.Modifier)
		} else if row.given {
			a.Ignored = append(a.Ignored, row.Factor)
		}
	}
	for _, modifier := range a.Working {
		a.Sum += modifier.Amount
	}
}
