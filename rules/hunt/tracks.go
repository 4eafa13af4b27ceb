package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// UsualLead is how far behind the party a hunter starts.
const UsualLead = 6 * Mile

// LayTracks makes the trail the party's own, as if it had come so far without a halt, as it goes now.
// On tracks that it has already, it is the hunter that moves, so that their log goes on.
func (t *Truth) LayTracks(walk Walk, lead Distance) {
	now, party := t.Elapsed, lead
	if now > 0 {
		party = max(t.QuarryMile, lead)
	}
	took := walk.Speed.Times(walk.Terrain.Going()).minutesFor(lead)
	*t = Truth{OfParty: true, Hunter: t.Hunter, Course: Course{
		Travels: Always, Elapsed: now, Mile: party - lead, QuarryMile: party,
		Path: []Stretch{evenStretch(now-took, now, party-lead, party)},
	}}
	t.Kind.Kept = true
	t.enter(walk.leaves(walk.Terrain))
	t.survey()
}

// leaves gives the tracks that the walk leaves on a terrain.
func (w *Walk) leaves(terrain tracking.Terrain) Leg {
	leg := Leg{Hidden: new(w.Hiding), Count: max(w.Heads, 1)}
	leg.Ground, leg.Country = terrain.Split()
	return leg
}

// theParty makes its tracks by going again the strides that its walk took.
type theParty struct {
	began  clock.Minutes
	went   []stride
	leaves Leg
}

func (p *theParty) next(r *run, most clock.Minutes) stride {
	played := r.Elapsed - p.began
	if played == 0 && len(p.went) > 0 {
		r.changeTracks(p.leaves)
	}
	for _, s := range p.went {
		if played < s.minutes {
			return stride{s.speed, min(s.minutes-played, most)}
		}
		played -= s.minutes
	}
	return stride{0, most}
}

// changeTracks starts a leg where the party stands, if its tracks will differ from here on.
// With too many legs between it and its hunter, the shortest is forgotten.
func (t *Truth) changeTracks(leg Leg) {
	leg.Mile = t.QuarryMile
	switch {
	case t.Lead() == 0:
		t.enter(leg)
	case t.factsAfter(t.Legs...) != t.factsAfter(leg):
		t.Legs = append(t.legsBut(leg.Mile), leg)
	}
	if len(t.Legs) > MostRemembered {
		shortest, length := 0, func(i int) Distance { return t.Legs[i+1].Mile - t.Legs[i].Mile }
		for i := range len(t.Legs) - 1 {
			if length(i) < length(shortest) {
				shortest = i
			}
		}
		t.Legs = slices.Delete(t.Legs, shortest, shortest+1)
	}
}
