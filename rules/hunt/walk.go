package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// hidingPace is the fraction of its speed that the party makes while it hides its tracks. It is a house number,
// taken from the 3.5 SRD.
var hidingPace = tracking.Half

// A walk is what the party does in one step of the clock. With no speed, it stays where it is.
type walk struct {
	limit     clock.Minutes
	openEnded bool          // No length was given, so dusk is a reason to stop.
	stamina   clock.Minutes // how long until the party is exhausted, or 0 for no limit
	speed     Speed         // the party's own, on ground that slows nobody
	hiding    bool
	headCount int // how many leave tracks

	// These apply on a trail.
	trail   *Trail
	rolls   trackerRolls
	guess   bool // The party goes by a road or a guide, and needs neither a roll nor light.
	torches bool

	// These apply off a trail.
	ground tracking.Ground
	toGo   Distance // to the place where the party stops, or 0 if there is none
}

// givenMove returns the move that the DM has given the whole party, or 0. The pursuit is nil off a trail.
func (g *Game) givenMove(on *pursuit) int {
	if on == nil {
		return g.state.Party.Move
	}
	return cmp.Or(on.PartyMove, g.state.Party.Move)
}

// fullMove returns the party's move when it is not hiding its tracks.
func (g *Game) fullMove(on *pursuit) int { return cmp.Or(g.givenMove(on), g.roster.move()) }

// newWalk returns the party as it goes now. The pursuit is nil off a trail.
func (g *Game) newWalk(on *pursuit) walk {
	p := &g.state.Party
	w := walk{
		speed: speedOf(g.fullMove(on)), hiding: p.Hiding, headCount: len(g.roster), ground: p.GroundOrPlain(), toGo: p.ToGo,
	}
	if p.Hiding {
		w.speed = w.speed.Times(hidingPace)
	}
	if on != nil {
		w.trail = on.Trail
		for _, roll := range on.rolls {
			roll.stats.Move = cmp.Or(g.givenMove(on), roll.stats.Move)
			w.rolls = append(w.rolls, roll)
		}
	}
	return w
}

// actualWalk is like newWalk, but on a trail outdoors it has the trackers' speed and the trail's ground.
func (g *Game) actualWalk(on *pursuit) walk {
	w := g.newWalk(on)
	if on != nil && !on.Ground.Indoors() {
		w.speed = min(w.speed, cmp.Or(g.pace(on, g.visibleSpot(on.Trail)).Tracker, w.speed))
		w.ground = on.Ground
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

// nextStride implements follower. Indoors no miles are kept, so following only takes time.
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
	case outdoors && at.dawnOrDusk && !r.clock.IsDay() && (w.openEnded || halted && !r.Ground.Indoors()):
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
		if !w.rolls.anyHolds(r.edition, r.visibleFacts(r.clock).Conditions) {
			r.stop.Ending = Lost
		}
	}
	return r
}

// acrossCountry simulates a walk with no trail to follow.
func (w *walk) acrossCountry(c clock.Clock, limit clock.Minutes) (strides []stride, _ Ending) {
	whole := stride{w.speed.Times(w.ground.SpeedFactor()), limit}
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
