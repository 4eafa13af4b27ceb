package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// MostLegs is how many legs can lie ahead on one trail.
const MostLegs = 25

// A Leg is a mile mark at which conditions change. What it leaves empty stays as it was. It is stored as JSON.
type Leg struct {
	Mile      Distance         `json:"at"`
	Ground    tracking.Ground  `json:"ground,omitzero"`
	Country   tracking.Terrain `json:"country,omitzero"` // only with a Ground
	Hidden    *bool            `json:"hidden,omitzero"`
	Crossed   *bool            `json:"crossed,omitzero"`
	Count     int              `json:"count,omitzero"`
	Direction string           `json:"direction,omitzero"`
	Lair      bool             `json:"lair,omitzero"`
	Note      string           `json:"note,omitzero"`
}

// Terrain is the country, or else the ground. It is empty if the leg changes neither.
func (l Leg) Terrain() tracking.Terrain { return cmp.Or(l.Country, tracking.Terrain(l.Ground)) }

// What SetLeg refuses.
var (
	ErrBehind      = errors.New("the followers are past that mile")
	ErrIndoors     = errors.New("a trail indoors is not followed by the mile")
	ErrTooManyLegs = errors.New("the trail has no room for another leg")
)

// LegAt finds the leg at a mile mark as people see it, or else gives a blank one there.
func (t Truth) LegAt(mile Distance) (_ Leg, found bool) {
	for _, leg := range t.Legs {
		if leg.Mile.Tenths() == mile.Tenths() {
			return leg, true
		}
	}
	return Leg{Mile: mile}, false
}

// Lair is the mile at which the quarry stops for good, if there is one.
func (t Truth) Lair() (_ Distance, found bool) {
	for _, leg := range t.Legs {
		if leg.Lair {
			return leg.Mile, true
		}
	}
	return 0, false
}

// SetLeg adds a leg, or replaces the one at its mile. A quarry has one lair, so a new one replaces the old.
func (t *Truth) SetLeg(leg Leg, c clock.Clock) error {
	legs := t.legsBut(leg.Mile)
	switch {
	case t.Ground.Indoors():
		return ErrIndoors
	case leg.Mile <= t.Mile:
		return ErrBehind
	case len(legs) >= MostLegs:
		return ErrTooManyLegs
	}
	for i := range legs {
		legs[i].Lair = legs[i].Lair && !leg.Lair
	}
	legs = slices.DeleteFunc(append(legs, leg), func(l Leg) bool { return l == Leg{Mile: l.Mile} })
	slices.SortFunc(legs, func(a, b Leg) int { return cmp.Compare(a.Mile, b.Mile) })
	t.replaceLegs(legs, c)
	return nil
}

// RemoveLeg removes the leg at a mile.
func (t *Truth) RemoveLeg(mile Distance, c clock.Clock) { t.replaceLegs(t.legsBut(mile), c) }

func (t *Truth) legsBut(mile Distance) []Leg {
	return slices.DeleteFunc(slices.Clone(t.Legs), func(leg Leg) bool { return leg.Mile == mile })
}

// replaceLegs is an amendment only if the legs can bear on where the quarry is.
func (t *Truth) replaceLegs(legs []Leg, c clock.Clock) {
	slows := func(leg Leg) bool { return leg.Country.Slows() }
	slowed := t.Country.Slows() || slices.ContainsFunc(t.Legs, slows) || slices.ContainsFunc(legs, slows)
	before, _ := t.Lair()
	t.Legs = legs
	if after, _ := t.Lair(); slowed || after != before {
		t.Amend(Amendment{}, c)
	}
	t.stopAtLair()
}

// enter makes a leg the ground underfoot.
func (t *Truth) enter(leg Leg) {
	if leg.Ground != "" {
		t.Ground, t.Country = leg.Ground, leg.Country
	}
	t.Count, t.Direction = cmp.Or(leg.Count, t.Count), cmp.Or(leg.Direction, t.Direction)
	t.Hidden, t.Crossed = *cmp.Or(leg.Hidden, &t.Hidden), *cmp.Or(leg.Crossed, &t.Crossed)
	if leg.Lair {
		t.Travels = Never
	}
}

// underfootAsLeg is a leg that names all that a leg can change, as it is where the followers stand.
func (t *Truth) underfootAsLeg() Leg {
	return Leg{
		Mile: t.Mile, Ground: t.Ground, Country: t.Country, Hidden: new(t.Hidden), Crossed: new(t.Crossed),
		Count: t.Count, Direction: t.Direction,
	}
}

// factsAfter gives the facts that lie past some legs.
func (t Truth) factsAfter(legs ...Leg) tracking.Facts {
	for _, leg := range legs {
		t.enter(leg)
	}
	return t.Facts
}
