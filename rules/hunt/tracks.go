package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// layTracks creates the party's tracks for the given distance behind it, as if it had travelled that far at its present
// speed without stopping. An empty ground means the party's present ground. If time has already passed on the tracks,
// the party keeps its mile and the hunter is moved, so that the log stays continuous.
func (g *Game) layTracks(lead Distance, ground tracking.Ground) {
	t, w := g.state.Tracks, g.actualWalk(ground)
	now, partyMile := t.Elapsed, lead
	if now > 0 {
		partyMile = max(t.QuarryMile, lead)
	}
	took := w.speed.minutesFor(lead)
	t.Truth = Truth{Hunter: t.Hunter, Course: Course{
		Travels: Always, Elapsed: now, Mile: partyMile - lead, QuarryMile: partyMile,
		Path: []Stretch{nonstopStretch(now-took, now, partyMile-lead, partyMile)},
	}}
	t.enterLeg(w.tracksOn(w.ground))
	t.updateAgeAndRain()
}

// tracksOn describes the tracks that the walk leaves on a ground.
func (w *walk) tracksOn(ground tracking.Ground) Leg {
	return Leg{Ground: ground, Hidden: new(w.hiding), Count: max(w.headCount, 1)}
}

// A partyAsQuarry extends the party's tracks by replaying the strides that its walk took.
type partyAsQuarry struct {
	began   clock.Minutes // began is the trail's elapsed time at the start of the step.
	strides []stride
	tracks  Leg
}

// nextStride implements quarry.
func (p *partyAsQuarry) nextStride(r *run, limit clock.Minutes) stride {
	played := r.Elapsed - p.began
	if played == 0 && len(p.strides) > 0 {
		r.changeTracks(p.tracks)
	}
	for _, s := range p.strides {
		if played < s.minutes {
			return stride{s.speed, min(s.minutes-played, limit)}
		}
		played -= s.minutes
	}
	return stride{0, limit}
}

// changeTracks starts a leg where the party stands, if its tracks will differ from here on.
// With too many legs between the party and its hunter, the shortest is forgotten.
func (t *Truth) changeTracks(leg Leg) {
	leg.Mile = t.QuarryMile
	switch {
	case t.Lead() == 0:
		t.enterLeg(leg)
	case t.factsAfter(t.Legs...) != t.factsAfter(leg):
		t.Legs = append(t.legsExcept(leg.Mile), leg)
	}
	if len(t.Legs) > MaxRemembered {
		shortest, length := 0, func(i int) Distance { return t.Legs[i+1].Mile - t.Legs[i].Mile }
		for i := range len(t.Legs) - 1 {
			if length(i) < length(shortest) {
				shortest = i
			}
		}
		t.Legs = slices.Delete(t.Legs, shortest, shortest+1)
	}
}
