package tracking

import (
	"cmp"
	"slices"

	"spoor/rules/dice"
	"spoor/rules/units"
)

// An EditionName is how an edition is typed and stored.
type EditionName string

// An Edition is one game's rules for tracking and travel. Each is declared whole in a file of its own.
type Edition struct {
	Name      EditionName
	Title     string // the game, as its players call it
	Source    string // the book to credit
	Die       dice.Die
	Scale     units.Scale
	Travel    Travel
	MoraleDie dice.Die // Pursuers check morale on two of these.

	Needs         Stat // what a tracker must have on their sheet
	RangersOnly   bool
	Reads         bool // a second roll reads the tracks; otherwise success tells direction and number
	Advantage     bool // the roll may be made with two dice
	SearchesAgain bool // a lost trail may be searched for again and again at one spot
	HouseHiding   bool // the book has no stat for a hidden trail, so ours stands in
	FoeBonus      bool // a ranger does more damage to the giant class

	Target  string   // the format of the number to roll, such as "DC %d"
	Example string   // the options of a first roll
	Help    []string // the rule in a few lines of markdown

	// assess must count age and rain outdoors in whole hours, and never let more of either help.
	assess func(Conditions, Tracker) Assessment
}

var editions []*Edition

func declare(e Edition) *Edition {
	editions = append(editions, &e)
	return &e
}

// Editions lists them all: the default, then the others by name.
func Editions() []*Edition {
	others := slices.DeleteFunc(slices.Clone(editions), func(e *Edition) bool { return e == unearthedArcana })
	slices.SortFunc(others, func(a, b *Edition) int { return cmp.Compare(a.Name, b.Name) })
	return append([]*Edition{unearthedArcana}, others...)
}

// Rules gives the edition of this name, or else the default, which is Unearthed Arcana.
func (name EditionName) Rules() *Edition {
	for _, e := range editions {
		if e.Name == name {
			return e
		}
	}
	return unearthedArcana
}

// Assess works out what a tracker must roll, and how fast they would then follow.
func (e *Edition) Assess(c Conditions, t Tracker) Assessment {
	if e.RangersOnly && t.Untrained {
		return Assessment{Ground: c.Ground.TrackedAs(), Obstacles: []Obstacle{NoRanger}}
	}
	return e.assess(c, t)
}

// AssessForAnyone is Assess for the best of trackers, whose own stats it leaves out of the working.
func (e *Edition) AssessForAnyone(c Conditions, pickedUp bool) Assessment {
	a := e.Assess(c, Tracker{Level: 40, Wisdom: 30, PickedUp: pickedUp})
	a.Working = slices.DeleteFunc(a.Working, func(m Modifier) bool { return m.Factor == ByLevel || m.Factor == ByWisdom })
	return a
}

// A Stat is a number on a character's sheet, named as it is typed.
type Stat string

// The stats that a tracking roll can rest on.
const (
	Level    Stat = "level"
	Wisdom   Stat = "wis"
	Survival Stat = "survival"
)

// A Tracker is the stats of whoever follows a trail. A zero field is one that they lack.
type Tracker struct {
	Level     int
	Untrained bool // they are no ranger
	Wisdom    int
	Survival  Skill
	Move      int  // in inches
	PickedUp  bool // their roll has held on this trail, so it cannot go cold for them indoors
}

// Or fills in the stats that the tracker lacks from a character's sheet.
func (t Tracker) Or(sheet Tracker) Tracker {
	t.Level, t.Wisdom = cmp.Or(t.Level, sheet.Level), cmp.Or(t.Wisdom, sheet.Wisdom)
	t.Survival, t.Move = cmp.Or(t.Survival, sheet.Survival), cmp.Or(t.Move, sheet.Move, DefaultMove)
	return t
}

// A Skill is a bonus to a roll, which may well be 0.
type Skill struct {
	Bonus int
	Known bool
}

// Has reports whether the tracker has a stat.
func (t Tracker) Has(stat Stat) bool {
	switch stat {
	case Wisdom:
		return t.Wisdom > 0
	case Survival:
		return t.Survival.Known
	default:
		return t.Level > 0
	}
}

// A RollMode says whether a roll is made with two dice, of which one is kept. The empty mode is a plain roll.
type RollMode string

// The modes that roll two dice.
const (
	Advantage    RollMode = "advantage"
	Disadvantage RollMode = "disadvantage"
)

// Roll rolls the edition's die. If two dice are rolled, it also returns the face that was dropped.
func (e *Edition) Roll(mode RollMode, r dice.Roller) (kept, dropped int) {
	first := r.Roll(e.Die)
	if mode == "" || !e.Advantage {
		return first, 0
	}
	second := r.Roll(e.Die)
	if mode == Advantage {
		return max(first, second), min(first, second)
	}
	return min(first, second), max(first, second)
}
