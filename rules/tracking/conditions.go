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

// Door says which rule the DM applies to a secret door on the trail. The empty value means NoDoor.
type Door string

// These are the rules for a secret door.
const (
	NoDoor    Door = "none"
	BookDoor  Door = "book"  // As in the rulebook, the door hides the trail.
	FoundDoor Door = "found" // As in Dragon magazine, a door that has been found has no effect.
)

// Conditions are the circumstances that affect a tracking roll. Only Ground is required.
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
	Traces     bestiary.Traces // If this is empty, the value in Kind is used.
	Scent      bool
	Rarity     bestiary.Rarity // If this is empty, the value in Kind is used.
	Modifier   int
	Anyway     bool
	Kind       Kind
}

// A Kind is a copy of a quarry's stats from the bestiary. A trail stores it, so later changes to the bestiary do not
// affect the trail.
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

// Trampled reports whether other tracks have crossed soft ground or brush, which then counts as hard ground.
func (c Conditions) Trampled() bool {
	row := c.Ground.TrackedAs()
	return c.Crossed && (row == Soft || row == Brush)
}

// TooDark reports whether darkness alone would stop any tracker.
func (c Conditions) TooDark() bool { return c.Light == Darkness && !c.Scent && !c.Anyway }

// AssumeLight sets poor light for an outdoor roll at night if no light was given, assuming that the tracker has a
// torch. It is for rolls without a trail. It reports whether it changed the light.
func (c *Conditions) AssumeLight(now clock.Clock) bool {
	if c.Light != "" || c.Ground.Indoors() || now.IsDay() {
		return false
	}
	c.Light = PoorLight
	return true
}

// QuarryRarity is the rarity that was typed, or else the one from the bestiary.
func (c Conditions) QuarryRarity() bestiary.Rarity { return cmp.Or(c.Rarity, c.Kind.Rarity) }

func (c *Conditions) traces() bestiary.Traces { return cmp.Or(c.Traces, c.Kind.Traces) }

// has reports whether an optional factor, such as rain, is present. It returns false for factors that always apply.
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
