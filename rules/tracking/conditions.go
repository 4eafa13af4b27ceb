// Package tracking is the tracking roll of each edition: what must be rolled, the
// speed, reading the tracks, and one roll for a whole trail.
package tracking

import (
	"cmp"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// Light is how well a tracker can see. Empty counts as good.
type Light string

// The kinds of light.
const (
	GoodLight Light = "good"
	PoorLight Light = "poor"
	Darkness  Light = "dark"
)

// Door is the DM's reading of a secret door on the trail. Empty counts as none.
type Door string

// The readings of a secret door.
const (
	NoDoor    Door = "none"
	BookDoor  Door = "book"  // the book: it hides the trail
	FoundDoor Door = "found" // the Dragon replies: once found, it changes nothing
)

// Conditions are all that bears on a tracking roll. Only Ground is needed.
type Conditions struct {
	Ground     Ground
	Quarry     string
	Count      int
	Age, Rain  clock.Minutes
	Hidden     bool
	Door       Door
	Crossed    bool
	Unfamiliar bool
	Light      Light
	Traces     bestiary.Traces // empty for its Kind's
	Scent      bool
	Rarity     bestiary.Rarity // empty for its Kind's
	Modifier   int
	Anyway     bool
	Kind       Kind
}

// A Kind is the listed stats of a quarry. A trail keeps them, whatever the lists say later.
type Kind struct {
	Traces     bestiary.Traces
	Rarity     bestiary.Rarity
	Move, Lair int
	GiantClass bool
}

// KindOf takes the stats that a trail needs from a creature.
func KindOf(c bestiary.Creature) Kind {
	return Kind{Traces: c.Traces, Rarity: c.Rarity, Move: c.Move, Lair: c.Lair, GiantClass: c.GiantClass}
}

// Trampled reports whether crossed tracks make good ground outdoors no better than hard.
func (c Conditions) Trampled() bool {
	row := c.Ground.TrackedAs()
	return c.Crossed && (row == Soft || row == Brush)
}

// TooDark reports whether darkness alone would stop any tracker.
func (c Conditions) TooDark() bool { return c.Light == Darkness && !c.Scent && !c.Anyway }

// AssumeLight gives a one-off roll outdoors poor light at night, unless its light was stated. The tracker is
// assumed to have a torch. It reports whether it changed the light.
func (c *Conditions) AssumeLight(now clock.Clock) bool {
	if c.Light != "" || c.Ground.Indoors() || now.IsDay() {
		return false
	}
	c.Light = PoorLight
	return true
}

// QuarryRarity is the rarity that was typed, or else the listed one.
func (c Conditions) QuarryRarity() bestiary.Rarity { return cmp.Or(c.Rarity, c.Kind.Rarity) }

func (c *Conditions) traces() bestiary.Traces { return cmp.Or(c.Traces, c.Kind.Traces) }

// has reports whether the conditions have a factor that is not always there.
func (c *Conditions) has(factor Factor) bool {
	switch factor {
	case ByCount:
		return c.Count > 1
	case ByAge:
		return c.Age > 0
	case ByRain:
		return c.Rain > 0
	case ByCrossing:
		return c.Crossed
	case ByFamiliarity:
		return c.Unfamiliar
	case ByDM:
		return c.Modifier != 0
	case ByLight:
		return c.Light == PoorLight || c.Light == Darkness
	case ByHiding:
		return c.Hidden || c.Door == BookDoor
	case ByTraces:
		return c.traces() == bestiary.ObviousTraces
	default:
		return false
	}
}
