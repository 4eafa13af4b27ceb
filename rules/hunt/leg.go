package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// MaxLegs is how many legs a DM can put ahead on one trail.
const MaxLegs = 25

// A Leg is a point of a trail at which its conditions change. A zero field leaves that condition as it was.
type Leg struct {
	Mile            Distance
	Ground          tracking.Ground
	Hidden, Crossed *bool
	Count           int
	Direction       string
	Lair            bool   // The quarry stops here for good.
	Note            string // read out when the party arrives
}

// The reasons why a leg cannot be set. ErrIndoors also refuses a hunter, a route or a lair roll.
var (
	ErrBehind      = errors.New("the followers are past that mile")
	ErrIndoors     = errors.New("a trail indoors is not followed by the mile")
	ErrTooManyLegs = errors.New("the trail has no room for another leg")
)

// LegAt finds the leg at a mile, to the tenth that cards show. If there is none, it returns a blank leg there.
func (t *Truth) LegAt(mile Distance) (_ Leg, found bool) {
	for _, leg := range t.Legs {
		if leg.Mile.tenths() == mile.tenths() {
			return leg, true
		}
	}
	return Leg{Mile: mile}, false
}

// Lair returns the mile at which the quarry stops for good, if there is one ahead.
func (t *Truth) Lair() (_ Distance, found bool) {
	for _, leg := range t.Legs {
		if leg.Lair {
			return leg.Mile, true
		}
	}
	return 0, false
}

// SetLeg adds a leg, or replaces the one at its mile. A quarry has one lair, so a new one replaces the old.
func (g *Game) SetLeg(id TrailID, leg Leg) error {
	t := g.trail(id)
	legs := t.legsExcept(leg.Mile)
	switch {
	case t.Ground.Indoors():
		return ErrIndoors
	case leg.Mile <= t.Mile:
		return ErrBehind
	case len(legs) >= MaxLegs:
		return ErrTooManyLegs
	}
	for i := range legs {
		legs[i].Lair = legs[i].Lair && !leg.Lair
	}
	legs = slices.DeleteFunc(append(legs, leg), func(l Leg) bool { return l == Leg{Mile: l.Mile} })
	slices.SortFunc(legs, func(a, b Leg) int { return cmp.Compare(a.Mile, b.Mile) })
	t.replaceLegs(legs, g.state.Clock)
	return nil
}

// RemoveLeg removes the leg at a mile.
func (g *Game) RemoveLeg(id TrailID, mile Distance) {
	t := g.trail(id)
	t.replaceLegs(t.legsExcept(mile), g.state.Clock)
}

func (t *Truth) legsExcept(mile Distance) []Leg {
	return slices.DeleteFunc(slices.Clone(t.Legs), func(leg Leg) bool { return leg.Mile == mile })
}

// replaceLegs sets the legs. It corrects the quarry's path only if slow ground or the lair can have changed it.
func (t *Truth) replaceLegs(legs []Leg, c clock.Clock) {
	slows := func(leg Leg) bool { return leg.Ground.Slows() }
	slowed := t.Ground.Slows() || slices.ContainsFunc(t.Legs, slows) || slices.ContainsFunc(legs, slows)
	before, _ := t.Lair()
	t.Legs = legs
	if after, _ := t.Lair(); slowed || after != before {
		t.Describe(t.Description(), c)
	}
	t.stopAtLair()
}

// enter applies a leg to the spot where the followers stand.
func (t *Truth) enter(leg Leg) {
	t.Ground = cmp.Or(leg.Ground, t.Ground)
	t.Count, t.Direction = cmp.Or(leg.Count, t.Count), cmp.Or(leg.Direction, t.Direction)
	t.Hidden, t.Crossed = *cmp.Or(leg.Hidden, &t.Hidden), *cmp.Or(leg.Crossed, &t.Crossed)
	if leg.Lair {
		t.Travels = Never
	}
}

// SpotAsLeg returns a leg that sets every condition to what it is where the followers stand.
func (t *Truth) SpotAsLeg() Leg {
	return Leg{
		Mile: t.Mile, Ground: t.Ground, Hidden: new(t.Hidden), Crossed: new(t.Crossed),
		Count: t.Count, Direction: t.Direction,
	}
}

// factsAfter returns the facts as they would be past some legs.
func (t *Truth) factsAfter(legs ...Leg) tracking.Facts {
	past := *t
	for _, leg := range legs {
		past.enter(leg)
	}
	return past.Facts
}
