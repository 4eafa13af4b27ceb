package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Step is what one walk would do to the party and to every trail. Nothing is changed until Keep.
type Step struct {
	Length   clock.Minutes
	Ending   Ending           // the party's; empty if it stayed put
	Distance Distance         // that the party went
	Terrain  tracking.Terrain // that it crossed, which is one, since a leg stops it
	Stops    []Stop           // one for each hunt

	hunts []*Hunt
	runs  []*run
	went  []stride
}

// Try plays a walk, with time passing on all the hunts, of which the walk's own trail must be one.
// Whatever stops the party stops the clock, and so does a hunter that catches up.
func Try(w World, hunts []*Hunt, walk Walk) Step {
	s := Step{Length: min(walk.For, cmp.Or(walk.Stamina, walk.For)), hunts: hunts, runs: make([]*run, len(hunts))}
	// Each band is played by itself. If one stops early, those that ran past it are played again.
	for again := true; again; {
		s.walk(w, &walk)
		again = false
		for i, h := range hunts {
			if h != walk.Trail && (s.runs[i] == nil || s.runs[i].stop.Length() > s.Length) {
				s.runs[i] = s.elsewhere(w, h, &walk)
				again = again || s.runs[i].stop.Length() < s.Length
				s.Length = s.runs[i].stop.Length()
			}
		}
	}
	for _, r := range s.runs {
		s.Stops = append(s.Stops, r.stop)
	}
	for _, went := range s.went {
		s.Distance += went.distance()
	}
	return s
}

// walk plays the party, for the step's length at most.
func (s *Step) walk(w World, walk *Walk) {
	ending := &s.Ending
	switch {
	case walk.Trail != nil:
		r := walk.follow(w, s.Length)
		s.runs[slices.Index(s.hunts, walk.Trail)], ending = r, &r.stop.Ending
		s.went, s.Length, s.Terrain = r.went, r.stop.Length(), secret.Inside(&walk.Trail.Truth).Terrain()
	case walk.Speed > 0:
		s.went, s.Ending = walk.travel(w.Clock, s.Length)
		s.Length, s.Terrain = 0, walk.Terrain
		for _, went := range s.went {
			s.Length += went.minutes
		}
	}
	if walk.Stamina > 0 && s.Length == walk.Stamina && *ending != CaughtUp && *ending != Arrived {
		*ending = Exhausted
	}
	s.Ending = *ending
}

// elsewhere plays a trail that the party is not following.
func (s *Step) elsewhere(w World, h *Hunt, walk *Walk) *run {
	r := newRun(*secret.Inside(&h.Truth), w)
	if r.OfParty {
		r.maker = &theParty{began: r.Elapsed, went: s.went, leaves: walk.leaves(s.Terrain)}
	}
	r.play(s.Length)
	return r
}

// Keep makes the step happen.
func (s Step) Keep(w *World) {
	for i, h := range s.hunts {
		h.Truth = secret.Hide(s.runs[i].Truth)
	}
	w.Clock = w.Clock.After(s.Length)
}

// Horizon is how far ahead a Forecast looks.
const Horizon = 10 * clock.Day

// A Forecast is how a hunt will stand when it ends, or else at the Horizon.
type Forecast struct {
	Ending     Ending // CaughtUp, Lost, Arrived, or empty for none of them
	Indoors    bool   // the trail goes indoors first
	Time       clock.Time
	Mile, Lead Distance
}
