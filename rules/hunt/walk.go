package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A walk is what the party does in one step of the clock. With no speed, it stays where it is.
type walk struct {
	limit     clock.Minutes
	openEnded bool          // No length was given, so dusk is a reason to stop.
	stamina   clock.Minutes // stamina is the time until the party is exhausted, or 0 for no limit.
	speed     Speed         // speed is the party's speed on this ground, before tracking slows it.
	day       clock.Minutes // day is how long a day's travel lasts.
	ground    tracking.Ground
	afloat    bool
	hiding    bool
	headCount int // headCount is the number of party members who leave tracks.

	// These fields are set only when the party follows a trail.
	trail   *Trail
	rolls   trackerRolls
	guess   bool // The party goes by a road or a guide, and needs neither a roll nor light.
	torches bool

	toGo Distance // toGo is the distance to the party's goal, or 0 if it has none. It is ignored on a trail.
}

// newWalk returns a walk at the party's present speed and on its present ground. The pursuit is nil off a trail.
func (g *Game) newWalk(on *pursuit) walk { return g.walkOver(g.groundUnder(on), on) }

func (g *Game) walkOver(ground tracking.Ground, on *pursuit) walk {
	p, m := &g.state.Party, g.movementOver(ground, on)
	w := walk{
		speed: m.Speed, day: m.Day, ground: ground, afloat: m.Afloat,
		hiding: p.Hiding, headCount: len(g.roster), toGo: p.ToGo,
	}
	if on != nil {
		w.trail = on.Trail
		for _, roll := range on.rolls {
			roll.speed = m.speedOfTracker(g.state.Edition, roll.stats.Move)
			w.rolls = append(w.rolls, roll)
		}
	}
	return w
}

// actualWalk returns the party's walk on the trail that it is following, if any, slowed to the speed of its trackers.
// An empty ground means the party's present ground.
func (g *Game) actualWalk(ground tracking.Ground) walk {
	on := g.pursuitOf(g.followed())
	w := g.walkOver(cmp.Or(ground, g.groundUnder(on)), on)
	if on != nil && !on.Ground.Indoors() {
		w.speed = cmp.Or(w.speedIn(g.state.Edition, g.displayedSpot(on.Trail).Facts.Conditions), w.speed)
	}
	return w
}

// speedIn implements follower.
func (w *walk) speedIn(e *tracking.Edition, c tracking.Conditions) Speed {
	if w.guess {
		return w.speed
	}
	if w.torches {
		c.Light = withTorches(c.Light)
	}
	best, _ := w.rolls.fastest(e, c)
	return min(best, w.speed)
}

// nextStride implements follower. Distance is not counted indoors, so following only takes time.
func (w *walk) nextStride(r *run, ahead stride) stride {
	if r.Ground.Indoors() {
		return stride{0, ahead.minutes}
	}
	return r.longestStride(ahead)
}

// arrive implements follower.
func (w *walk) arrive(r *run, at arrival) Ending {
	r.Status = Following
	if at.leg != nil {
		r.stop.Note, r.stop.AtLair = at.leg.Note, at.leg.Lair
	}
	halted, outdoors := r.speed() == 0, at.after.speed > 0
	switch {
	case at.quarry:
		r.Status = Caught
		return CaughtUp
	case outdoors && at.dawnOrDusk && !r.Clock.IsDay() && (w.openEnded || halted && !r.Ground.Indoors()):
		return Nightfall
	case halted:
		return Lost
	case at.leg != nil:
		return OnTheTrail
	}
	return ""
}

// runAlongTrail simulates a walk along its trail.
func (g *Game) runAlongTrail(w *walk, limit clock.Minutes) *run {
	r := g.newRun(w.trail)
	r.follower = w
	switch {
	case r.Lead() == 0 && !r.Ground.Indoors():
		r.stop.Ending, r.Status = CaughtUp, Caught
	case r.speed() == 0:
		r.stop.Ending = Lost
	}
	r.play(limit)
	r.stop.Ending = cmp.Or(r.stop.Ending, OnTheTrail)
	if w.guess && r.stop.Ending == OnTheTrail && w.rolls.anyRolled() {
		if !w.rolls.anyHolds(r.Edition, r.displayedFacts(r.Clock).Conditions) {
			r.stop.Ending = Lost
		}
	}
	return r
}

// acrossCountry simulates a walk with no trail to follow.
func (w *walk) acrossCountry(c clock.Clock, limit clock.Minutes) (strides []stride, _ Ending) {
	whole := stride{w.speed, limit}
	switch {
	case w.toGo > 0 && whole.distance() >= w.toGo:
		for left := w.toGo; left > 0; left -= strides[len(strides)-1].distance() {
			strides = append(strides, whole.upTo(left))
		}
		return strides, Arrived
	case w.openEnded && c.IsDay() && !c.After(limit).IsDay():
		return []stride{whole}, Nightfall
	}
	return []stride{whole}, OnTheMove
}
