package hunt

import (
	"cmp"
	"errors"
	"slices"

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
	Note            string // Note is shown to the players when the party arrives.
}

// The reasons why a leg cannot be set. ErrIndoors also refuses a hunter, a route or a lair roll.
var (
	ErrBehind      = errors.New("the followers are past that mile")
	ErrLairBehind  = errors.New("the quarry is past that mile")
	ErrIndoors     = errors.New("a trail indoors is not followed by the mile")
	ErrTooManyLegs = errors.New("the trail has no room for another leg")
)

// LegAt finds the leg at a mile, to the tenth that cards show. If there is none, it returns a blank leg there. It looks
// only at legs that the DM added, so it never finds the default lair.
func (t *Truth) LegAt(mile Distance) (_ Leg, found bool) {
	for _, leg := range t.givenLegs() {
		if leg.Mile.tenths() == mile.tenths() {
			return leg, true
		}
	}
	return Leg{Mile: mile}, false
}

// SetLeg adds a leg, or replaces the one at its mile. A quarry has one lair, so a new one replaces the old. Before any
// time has passed on the trail, the lair may be behind the quarry, which is then moved back to it.
func (g *Game) SetLeg(id TrailID, leg Leg) error {
	t := g.trail(id)
	switch {
	case t.Status == Ended:
		return ErrEnded
	case leg.Lair && t.Elapsed > 0 && t.Mile < leg.Mile && leg.Mile.tenths() < t.QuarryMile.tenths():
		return ErrLairBehind
	}
	return t.setLeg(leg, g.setting())
}

func (t *Truth) setLeg(leg Leg, s Setting) error {
	others := slices.DeleteFunc(t.givenLegs(), func(other Leg) bool { return other.Mile == leg.Mile })
	switch {
	case t.Ground.Indoors():
		return ErrIndoors
	case leg.Mile <= t.Mile:
		return ErrBehind
	case len(others) >= MaxLegs:
		return ErrTooManyLegs
	}
	if lair, found := t.Lair(); found && t.LairAhead != 0 {
		others = append(others, Leg{Mile: lair, Lair: true})
	}
	if leg.Lair {
		t.LairAhead = 0
	}
	for i := range others {
		others[i].Lair = others[i].Lair && !leg.Lair
	}
	legs := slices.DeleteFunc(append(others, leg), func(l Leg) bool { return l == Leg{Mile: l.Mile} })
	slices.SortFunc(legs, func(a, b Leg) int { return cmp.Compare(a.Mile, b.Mile) })
	t.replaceLegs(legs, s)
	return nil
}

// ErrNoLeg refuses to remove a leg where there is none.
var ErrNoLeg = errors.New("no leg lies ahead at that mile")

// RemoveLeg removes the leg at a mile, or the default lair if it is there, and returns what it removed.
func (g *Game) RemoveLeg(id TrailID, mile Distance) (Leg, error) {
	t := g.trail(id)
	if lair, found := t.Lair(); found && lair.tenths() == mile.tenths() {
		t.LairAhead = 0
	}
	leg, found := t.LegAt(mile)
	if !found {
		return leg, ErrNoLeg
	}
	t.replaceLegs(t.legsExcept(leg.Mile), g.setting())
	return leg, nil
}

func (t *Truth) legsExcept(mile Distance) []Leg {
	return slices.DeleteFunc(slices.Clone(t.Legs), func(leg Leg) bool { return leg.Mile == mile })
}

// replaceLegs sets the legs. It corrects the quarry's path only if slow ground or the lair can have changed it.
func (t *Truth) replaceLegs(legs []Leg, s Setting) {
	slows := func(leg Leg) bool { return leg.Ground.Slows() }
	slowed := t.Ground.Slows() || slices.ContainsFunc(t.Legs, slows) || slices.ContainsFunc(legs, slows)
	before, _ := t.Lair()
	t.Legs = legs
	if after, _ := t.Lair(); slowed || after != before {
		t.Describe(t.Description(), s)
	}
	t.placeDefaultLair(s.Edition)
	t.stopAtLair()
}

// enterLeg applies a leg to the spot where the followers stand.
func (t *Truth) enterLeg(leg Leg) {
	t.Ground = cmp.Or(leg.Ground, t.Ground)
	t.Count, t.Direction = cmp.Or(leg.Count, t.Count), cmp.Or(leg.Direction, t.Direction)
	t.Hidden, t.Crossed = *cmp.Or(leg.Hidden, &t.Hidden), *cmp.Or(leg.Crossed, &t.Crossed)
	if leg.Lair {
		t.Travels, t.TravelsAssumed, t.AlwaysUntil, t.LairAhead = Never, false, 0, 0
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
		past.enterLeg(leg)
	}
	return past.Facts
}
