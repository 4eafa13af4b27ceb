package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Follower is a tracker with their one roll, which is 0 if they have not made it.
type Follower struct {
	tracking.Tracker
	Roll int
}

// Followers are all who track one trail together.
type Followers []Follower

// Tried reports whether any of them has rolled.
func (all Followers) Tried() bool {
	return slices.ContainsFunc(all, func(f Follower) bool { return f.Roll != 0 })
}

// Fastest finds the one who would go fastest at a spot. It gives 0 if no roll holds there.
func (all Followers) Fastest(at tracking.Spot) (Speed, tracking.Share) {
	return all.fastest(at.Edition, secret.Inside(&at.Facts).Conditions)
}

func (all Followers) fastest(e *tracking.Edition, c tracking.Conditions) (best Speed, share tracking.Share) {
	for _, f := range all {
		if assessed := e.Assess(c, f.Tracker); assessed.Holds(f.Roll) && SpeedOf(f.Move).Times(assessed.Share) > best {
			best, share = SpeedOf(f.Move).Times(assessed.Share), assessed.Share
		}
	}
	return best, share
}

// CouldFind reports whether a fresh roll by any of them could hold at a spot.
func (all Followers) CouldFind(at tracking.Spot) bool {
	return slices.ContainsFunc(all, func(f Follower) bool {
		assessed := at.Edition.Assess(secret.Inside(&at.Facts).Conditions, f.Tracker)
		return assessed.Possible() && assessed.Lowest <= assessed.Highest
	})
}

// SetSearched notes whether the party has had its search where it stands.
func (h *Hunt) SetSearched(searched bool) { secret.Inside(&h.Truth).Searched = searched }

// A Walk is what the party does in one step. With no Speed it stays put.
type Walk struct {
	For     clock.Minutes // at most
	Open    bool          // no length was given, so dusk is a reason to stop
	Stamina clock.Minutes // how long until they are exhausted; 0 for no limit
	Speed   Speed         // the party's own, before the going
	Hiding  bool
	Heads   int // how many leave tracks

	// On a trail:
	Trail     *Hunt
	Followers Followers
	Guess     bool // it goes by a road or a guide, and needs neither roll nor light
	Torches   bool

	// Off a trail:
	Terrain tracking.Terrain
	ToGo    Distance // to the place that stops it; 0 if there is none
}

func (w *Walk) speedOn(e *tracking.Edition, c tracking.Conditions) Speed {
	if w.Guess {
		return w.Speed
	}
	if w.Torches {
		c.Light = byTorchlight(c.Light)
	}
	best, _ := w.Followers.fastest(e, c)
	return min(best, w.Speed)
}

// plan keeps no miles indoors, where following only takes time.
func (w *Walk) plan(r *run, ahead stride) stride {
	if r.Ground.Indoors() {
		return stride{0, ahead.minutes}
	}
	return r.longestStride(ahead)
}

func (w *Walk) meet(r *run, met landmark) Ending {
	r.Searched = false
	if met.leg != nil {
		r.stop.Note, r.stop.AtLair = met.leg.Note, met.leg.Lair
	}
	halted, outdoors := r.speed() == 0, met.after.speed > 0
	switch {
	case met.quarry:
		r.Caught = true
		return CaughtUp
	case outdoors && met.dawnOrDusk && !r.Clock.IsDay() && (w.Open || halted && !r.Ground.Indoors()):
		return Nightfall
	case halted:
		return Lost
	case met.leg != nil:
		return OnTheTrail
	}
	return ""
}

// follow plays the walk along its trail.
func (w *Walk) follow(world World, limit clock.Minutes) *run {
	r := newRun(*secret.Inside(&w.Trail.Truth), world)
	r.follower = w
	switch {
	case r.Lead() == 0 && !r.Ground.Indoors():
		r.stop.Ending, r.Caught = CaughtUp, true
	case r.speed() == 0:
		r.stop.Ending = Lost
	}
	r.play(limit)
	r.stop.Ending = cmp.Or(r.stop.Ending, OnTheTrail)
	if w.Guess && r.stop.Ending == OnTheTrail && w.Followers.Tried() {
		if best, _ := w.Followers.Fastest(Hunt{secret.Hide(r.Truth)}.InSight(r.World)); best == 0 {
			r.stop.Ending = Lost
		}
	}
	return r
}

// travel plays the walk with no trail to follow.
func (w *Walk) travel(c clock.Clock, limit clock.Minutes) (went []stride, _ Ending) {
	whole := stride{w.Speed.Times(w.Terrain.Going()), limit}
	switch {
	case w.ToGo > 0 && whole.distance() >= w.ToGo:
		for left := w.ToGo; left > 0; left -= went[len(went)-1].distance() {
			went = append(went, whole.upTo(left))
		}
		return went, Arrived
	case w.Open && c.IsDay() && !c.After(limit).IsDay():
		return []stride{whole}, Nightfall
	}
	return []stride{whole}, OnTheMove
}
