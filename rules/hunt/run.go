package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A run simulates some time on its own copy of one trail.
type run struct {
	Truth
	Setting
	quarry   quarry
	follower follower

	stop    Stop
	strides []stride                // strides are the strides that the follower has taken so far.
	speeds  map[speedCacheKey]Speed // speeds caches the follower's speeds on the current leg.
}

// A quarry is whoever leaves a trail: a creature, or the party.
type quarry interface {
	// nextStride returns the quarry's next stride, no longer than the limit. Only part of it may be used.
	nextStride(r *run, limit clock.Minutes) stride
}

// A follower pursues the quarry along a trail. It is the party, a hunter, or a placeholder if nobody follows.
type follower interface {
	// speedIn returns how fast the follower would go in these conditions.
	// More age or more rain must never make it faster.
	speedIn(e *tracking.Edition, c tracking.Conditions) Speed
	// nextStride returns the follower's next stride, which must end no later than the quarry's.
	nextStride(r *run, ahead stride) stride
	// arrive returns an Ending if what the follower has reached stops the clock.
	arrive(r *run, at arrival) Ending
}

// An arrival describes a follower's last stride, and what the follower reached at the end of it.
type arrival struct {
	after      stride
	leg        *Leg
	quarry     bool
	dawnOrDusk bool
}

// noFollower is the follower of a trail on which time only passes.
type noFollower struct{}

func (noFollower) speedIn(*tracking.Edition, tracking.Conditions) Speed { return 0 }
func (noFollower) nextStride(_ *run, ahead stride) stride               { return stride{0, ahead.minutes} }
func (noFollower) arrive(*run, arrival) Ending                          { return "" }

// newRun returns a run in which the quarry travels freely, and any hunter follows it.
func (g *Game) newRun(t *Trail) *run {
	r := &run{
		Truth: t.clone(), Setting: g.setting(), quarry: creatureQuarry{}, follower: noFollower{},
	}
	if r.Hunter != nil {
		r.follower = r.Hunter
	}
	r.stop.Began = r.Clock.Now
	r.addMark(0, r.Clock)
	return r
}

// play advances the simulation until something stops the clock, or until the limit.
func (r *run) play(limit clock.Minutes) {
	for r.stop.Ending == "" && r.stop.Length() < limit {
		sky, played := r.Clock, clock.Minutes(0)
		minutes := min(limit-r.stop.Length(), sky.UntilLightOrRainChanges())
		for r.stop.Ending == "" && played < minutes {
			played += r.playStride(minutes - played)
		}
		r.addMark(played, sky)
	}
	r.trimPathAndShowers()
}

// playStride simulates a span in which the light, the rain and both speeds stay the same, and returns its length.
// In each minute the quarry moves first.
func (r *run) playStride(limit clock.Minutes) clock.Minutes {
	ahead := r.quarry.nextStride(r, limit)
	if ahead.speed > 0 {
		r.extendPath(ahead.speed, r.Setting)
	}
	at, wasDay := arrival{after: r.follower.nextStride(r, ahead)}, r.Clock.IsDay()
	ahead.minutes = at.after.minutes
	r.moveQuarry(ahead)
	if at.after.speed > 0 {
		r.moveFollower(&at)
	}
	at.dawnOrDusk = r.Clock.IsDay() != wasDay
	if at.dawnOrDusk && !r.Ground.Indoors() {
		r.Light = ""
	}
	r.stop.Ending = r.follower.arrive(r, at)
	return ahead.minutes
}

// moveQuarry moves the quarry and the clock, and ages the trail where the follower stands.
func (r *run) moveQuarry(ahead stride) {
	r.QuarryMile += ahead.distance()
	r.Elapsed += ahead.minutes
	r.Age += ahead.minutes
	if r.Clock.Raining() && !r.Ground.Indoors() {
		r.addRain(ahead.minutes)
		r.Rain += ahead.minutes
	}
	r.Clock = r.Clock.After(ahead.minutes)
}

// moveFollower moves the follower, but past neither the quarry nor a leg, and records what it has reached.
func (r *run) moveFollower(at *arrival) {
	from := r.Mile
	r.Mile = min(r.Mile+at.after.distance(), r.QuarryMile)
	if len(r.Legs) > 0 && r.Mile >= r.Legs[0].Mile {
		at.leg, r.Legs = &r.Legs[0], r.Legs[1:]
		r.Mile = at.leg.Mile
		r.enterLeg(*at.leg)
		clear(r.speeds)
	}
	r.updateAgeAndRain()
	at.quarry = r.Mile == r.QuarryMile
	r.strides = append(r.strides, stride{Speed(r.Mile-from) / Speed(at.after.minutes), at.after.minutes})
}

// A speedCacheKey is everything that can change a follower's speed between two legs.
type speedCacheKey struct {
	hoursOld, hoursOfRain int
	light                 tracking.Light
}

// speed returns the follower's speed where it stands.
func (r *run) speed() Speed { return r.speedWith(r.Age, r.Rain) }

func (r *run) speedWith(age, rain clock.Minutes) Speed {
	key := speedCacheKey{int(age / clock.Hour), int(rain / clock.Hour), r.light(r.Clock)}
	speed, known := r.speeds[key]
	if known {
		return speed
	}
	conditions := r.Conditions
	conditions.Age, conditions.Rain, conditions.Light = age, rain, key.light
	speed = r.follower.speedIn(r.Edition, conditions)
	if r.speeds == nil {
		r.speeds = map[speedCacheKey]Speed{}
	}
	r.speeds[key] = speed
	return speed
}

// longestStride returns the follower's next stride. It halves the length until simulating the stride in one go gives
// the same result as simulating each minute.
func (r *run) longestStride(ahead stride) stride {
	s := stride{r.speed(), ahead.minutes}
	if len(r.strides) > 0 {
		s.minutes = min(s.minutes, 2*r.strides[len(r.strides)-1].minutes)
	}
	for s.minutes > 1 && !r.isSteady(s, ahead.speed) {
		s.minutes /= 2
	}
	return s
}

// isSteady reports whether the follower reaches nothing during a stride, and keeps its speed. The speed is sure to
// stay the same if it is the same on the freshest and on the oldest trail that the follower could meet.
func (r *run) isSteady(s stride, ahead Speed) bool {
	end := r.Mile + s.distance()
	if end+r.Hunter.noticeRange() >= r.QuarryMile+(stride{ahead, s.minutes}).distance() || r.Lead() == 0 ||
		len(r.Legs) > 0 && end >= r.Legs[0].Mile {
		return false
	}
	reached, mostRain := r.reachedAt(end), r.Rain
	if r.Clock.Raining() {
		mostRain += s.minutes
	}
	return r.speedWith(r.Elapsed-reached, r.rainAt(end, reached)) == s.speed &&
		r.speedWith(r.Age+s.minutes, mostRain) == s.speed
}
