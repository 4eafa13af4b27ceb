package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/tracking"
)

// A step is the simulated result of one advance of the clock, for the party and every running trail. The game does not
// change until the step is applied.
type step struct {
	length     clock.Minutes
	ending     Ending          // ending is why the party stopped. It is empty if the party did not move.
	distance   Distance        // This is how far the party went.
	ground     tracking.Ground // A step crosses only one ground, because the party stops at each leg.
	strides    []stride        // strides are the strides that the party took.
	reachedLeg bool
	afloat     bool
	saves      []int // saves has the DC of each saving throw for a forced march.

	events []Event // Game.apply sets events to the events that came due during the step.

	trails []*Trail
	runs   []*run // runs[i] is the simulation of trails[i].
}

// simulate works out a walk on copies of the running trails. Whatever stops the party stops the clock, and so does
// an event, or a hunter that is noticed or catches up.
func (g *Game) simulate(w walk) step {
	s := step{length: min(w.limit, cmp.Or(w.stamina, w.limit)), afloat: w.afloat, trails: g.runningWith(w.trail)}
	s.length = min(s.length, cmp.Or(g.untilNextEvent(), s.length))
	if tracks := g.activeTracks(); tracks != nil {
		s.trails = append(s.trails, tracks)
	}
	s.runs = make([]*run, len(s.trails))

	// Each trail is simulated by itself. If one stops early, those that ran past it are simulated again.
	for again := true; again; {
		g.simulateParty(&s, &w)
		again = false
		for i, t := range s.trails {
			if t != w.trail && (s.runs[i] == nil || s.runs[i].stop.Length() > s.length) {
				s.runs[i] = g.simulateOther(&s, t, &w)
				again = again || s.runs[i].stop.Length() < s.length
				s.length = s.runs[i].stop.Length()
			}
		}
	}
	for _, stride := range s.strides {
		s.distance += stride.distance()
	}
	return s
}

// simulateParty works out the party's walk, for no longer than the step's length so far.
func (g *Game) simulateParty(s *step, w *walk) {
	ending := &s.ending
	switch {
	case w.trail != nil:
		r := g.runAlongTrail(w, s.length)
		s.runs[slices.Index(s.trails, w.trail)], ending = r, &r.stop.Ending
		s.strides, s.length, s.ground = r.strides, r.stop.Length(), w.trail.Ground
		s.reachedLeg = len(r.Legs) < len(w.trail.Legs)
	case w.speed > 0:
		s.strides, s.ending = w.acrossCountry(g.state.Clock, s.length)
		s.length, s.ground = 0, w.ground
		for _, stride := range s.strides {
			s.length += stride.minutes
		}
	}
	if w.stamina > 0 && s.length == w.stamina && *ending != CaughtUp && *ending != Arrived {
		*ending = Exhausted
	}
	s.ending = *ending
}

// simulateOther works out what the step does to a trail that the party is not following.
func (g *Game) simulateOther(s *step, t *Trail, w *walk) *run {
	r := g.newRun(t)
	if t == g.state.Tracks {
		r.quarry = &partyAsQuarry{began: r.Elapsed, strides: s.strides, tracks: w.tracksOn(s.ground)}
	}
	r.play(s.length)
	return r
}

// apply updates the game with a simulated step. It returns the step with its saves and events added.
func (g *Game) apply(s step) step {
	for i, t := range s.trails {
		t.Truth, t.NewStops = s.runs[i].Truth, append(t.NewStops, s.runs[i].stop)
	}
	g.state.Clock = g.state.Clock.After(s.length)
	g.state.Party.advance(s)
	marching := s.distance > 0 && !s.afloat
	if marching {
		s.saves = g.fatigue().SavesIn(s.length)
	}
	g.fatigue().passTime(s.length, marching)
	s.events = g.triggerDueEvents(s.length)
	for i := range g.state.Animals {
		if a := &g.state.Animals[i]; a.InFight() {
			a.Pass(s.length)
		}
	}
	return s
}

// wasInterrupted reports whether an event or a hunter stopped the clock.
func (s step) wasInterrupted() bool {
	byHunter := func(r *run) bool { return r.Hunter != nil && r.stop.Ending != "" }
	return s.events != nil || slices.ContainsFunc(s.runs, byHunter)
}

// lastStop returns what the latest step did on a running trail.
func (t *Trail) lastStop() Stop { return t.NewStops[len(t.NewStops)-1] }

// wait lets time pass while the party stays where it is.
func (g *Game) wait(length clock.Minutes) step { return g.apply(g.simulate(walk{limit: length})) }

// march moves the party along a trail, or across country if the pursuit is nil. It rolls with r only if the march is
// forced.
func (g *Game) march(on *pursuit, order Order, r dice.Roller) (step, error) {
	if err := g.checkCanGo(on, order); err != nil {
		return step{}, err
	}
	w, march := g.newWalk(on), g.fatigueOn(on)
	w.limit, w.torches, w.stamina = order.For, order.Torches, march.stamina()
	if g.state.Party.OffTrail = on == nil; on != nil {
		w.guess = order.Guess || on.Guessing
	}
	switch {
	case on != nil && on.Ground.Indoors(): // Following a trail indoors does not tire the party.
		w.limit, w.stamina = cmp.Or(order.For, indoorTurn), 0
		return g.apply(g.simulate(w)), nil
	case order.For != 0:
	case march.isMarchDone():
		w.limit = Push
	default:
		w.limit = min(g.state.Clock.UntilLightChanges(), march.marchLeft(), cmp.Or(order.cutoff, clock.Day))
		w.openEnded = true
	}
	s := g.simulate(w)
	if march.rollIfDue(s.length, r) {
		w.stamina = march.stamina()
		s = g.simulate(w)
	}
	s = g.apply(s)
	if on != nil {
		on.Guessing = w.guess && on.Status.isUnderWay() && !on.Ground.Indoors() && !g.isHeld(on)
	}
	return s, nil
}

// campLength returns how long a camp lasts: until dawn, and then as long as a rest still needs. A party that is
// exhausted, or has been halted since dawn, waits just for its rest.
func (g *Game) campLength() clock.Minutes {
	march, now := g.fatigue(), g.state.Clock
	_, exhausted := march.Exhausted()
	sinceDawn := clock.Day - now.Until(now.Dawn)
	if rest := march.RestNeeded(); exhausted || rest > 0 && g.state.Party.March.Halted >= sinceDawn {
		return rest
	}
	return max(now.Until(now.Dawn), march.RestNeeded())
}
