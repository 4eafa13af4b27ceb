package tracking

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/units"
)

// An EditionName is how an edition is typed and stored.
type EditionName string

// An Edition is one game's rules for tracking and travel. Each is declared whole in a file of its own.
type Edition struct {
	Name      EditionName
	Title     string // Title is the name that players use for the game.
	Source    string // Source is the book that the rules come from.
	Die       dice.Die
	Scale     units.Scale
	Travel    Travel
	MoraleDie dice.Die // Pursuers roll two of this die to check morale.

	Needs       Stat // Needs is the stat that a character must have in order to track.
	RangersOnly bool
	// Reads is true if reading the tracks takes a second roll. Otherwise a success tells their direction and number.
	Reads         bool
	Advantage     bool // Advantage is true if a roll can have advantage or disadvantage.
	SearchesAgain bool // SearchesAgain is true if the party may search more than once at one spot.
	HouseHiding   bool // HouseHiding is true if the penalty for a hidden trail is our own house rule.
	FoeBonus      bool // FoeBonus is true if rangers do extra damage to giant-class creatures.

	Target  string   // Target is the format string for the number to roll, such as "DC %d".
	Example string   // Example has the command options for a sample roll.
	Help    []string // Help summarizes the tracking rule in a few lines of markdown.

	// assess implements the edition's tracking rule. Outdoors it must count age and rain in whole hours, and more of
	// either must never make tracking easier.
	assess func(Conditions, Tracker) Assessment
}

var editions []*Edition

func registerEdition(e Edition) *Edition {
	editions = append(editions, &e)
	return &e
}

// Editions returns every edition, with the default first and the others sorted by name.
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

// AssessForAnyone assesses the conditions for the best possible tracker. It omits that tracker's level and Wisdom from
// the list of modifiers.
func (e *Edition) AssessForAnyone(c Conditions, pickedUp bool) Assessment {
	a := e.Assess(c, Tracker{Level: 40, Wisdom: 30, PickedUp: pickedUp})
	a.Working = slices.DeleteFunc(a.Working, func(m Modifier) bool { return m.Factor == ByLevel || m.Factor == ByWisdom })
	return a
}

// CountsRain reports whether rain makes a trail outdoors harder to follow.
func (e *Edition) CountsRain() bool {
	return !slices.Contains(e.AssessForAnyone(Conditions{Ground: Soft, Rain: clock.Hour}, false).Uncounted, ByRain)
}

// A Stat is a number on a character's sheet, named as it is typed.
type Stat string

// These are the stats that a tracking roll can be based on.
const (
	Level    Stat = "level"
	Wisdom   Stat = "wis"
	Survival Stat = "survival"
)

// A Tracker is the stats of whoever follows a trail. A stat that they lack is zero.
type Tracker struct {
	Level     int
	Untrained bool // Untrained is true if the tracker is not a ranger.
	Wisdom    int
	Survival  Skill
	Move      int // Move is the movement rate, in inches.
	// PickedUp is true if they have already succeeded on this trail. An indoor trail then does not go cold for them.
	PickedUp bool
}

// Or fills in the stats that the tracker lacks from a character's sheet.
func (t Tracker) Or(sheet Tracker) Tracker {
	t.Level, t.Wisdom = cmp.Or(t.Level, sheet.Level), cmp.Or(t.Wisdom, sheet.Wisdom)
	t.Survival, t.Move = cmp.Or(t.Survival, sheet.Survival), cmp.Or(t.Move, sheet.Move, DefaultMove)
	return t
}

// A Skill is a bonus to a roll. Known distinguishes a bonus of 0 from one that was never given.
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
