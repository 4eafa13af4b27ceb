package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A run plays some time on its own copy of one trail.
type run struct {
	Truth
	World
	maker    maker
	follower follower

	stop   Stop
	went   []stride          // the follower's
	speeds map[footing]Speed // the follower's, as worked out so far on this leg
}

// A maker is the band that leaves a trail: a quarry, or the party.
type maker interface {
	// next gives its next stride, of so many minutes at most. Only part of it may be played.
	next(r *run, most clock.Minutes) stride
}

// A follower is the band that is on a trail: the party, or a hunter.
type follower interface {
	// speedOn is how fast it would follow in these conditions, before the going. Age and rain never help it.
	speedOn(e *tracking.Edition, c tracking.Conditions) Speed
	// plan gives its next stride, which ends no later than the maker's.
	plan(r *run, ahead stride) stride
	// meet gives the ending, if what it has met stops the clock.
	meet(r *run, met landmark) Ending
}

// A landmark is what a follower has met at the end of a stride.
type landmark struct {
	after      stride
	leg        *Leg
	quarry     bool
	dawnOrDusk bool
}

// newRun is of a trail on which the quarry travels and any hunter follows.
func newRun(t Truth, w World) *run {
	r := &run{Truth: t, World: w, maker: theQuarry{}}
	r.follower = &r.Hunter
	r.Path, r.Showers, r.Legs, r.Passed = slices.Clone(r.Path), slices.Clone(r.Showers), slices.Clip(r.Legs),
		slices.Clip(r.Passed)
	r.stop.Began = w.Clock.Now
	r.mark(0, w.Clock)
	return r
}

// play runs until something stops the clock, and for limit at most.
func (r *run) play(limit clock.Minutes) {
	for r.stop.Ending == "" && r.stop.Length() < limit {
		sky, played := r.Clock, clock.Minutes(0)
		for minutes := min(limit-r.stop.Length(), sky.UntilSkyChanges()); r.stop.Ending == "" && played < minutes; {
			played += r.playStride(minutes - played)
		}
		r.mark(played, sky)
	}
	r.Caught = r.Caught && r.Lead() == 0
	r.forgetBehind()
}

// playStride plays minutes in which the sky and both bands' speeds stay the same, and returns how many.
// In each of them the maker moves first.
func (r *run) playStride(most clock.Minutes) clock.Minutes {
	ahead := r.maker.next(r, most)
	if ahead.speed > 0 {
		r.extendPath(ahead.speed, r.Clock)
	}
	met, wasDay := landmark{after: r.follower.plan(r, ahead)}, r.Clock.IsDay()
	ahead.minutes = met.after.minutes
	r.pass(ahead)
	if met.after.speed > 0 {
		r.advance(&met)
	}
	met.dawnOrDusk = r.Clock.IsDay() != wasDay
	if met.dawnOrDusk && !r.Ground.Indoors() {
		r.Light = ""
	}
	r.stop.Ending = r.follower.meet(r, met)
	return ahead.minutes
}

// pass moves the maker and ages the trail, with the follower where it is.
func (r *run) pass(ahead stride) {
	r.QuarryMile += ahead.distance()
	r.Elapsed += ahead.minutes
	r.Age += SpanOf(ahead.minutes)
	if r.Clock.Raining() && !r.Ground.Indoors() {
		r.addRain(ahead.minutes)
		r.Rain += SpanOf(ahead.minutes)
	}
	r.Clock = r.Clock.After(ahead.minutes)
}

// advance moves the follower, which passes neither the maker nor a leg in one minute.
func (r *run) advance(met *landmark) {
	from := r.Mile
	r.Mile = min(r.Mile+met.after.distance(), r.QuarryMile)
	if len(r.Legs) > 0 && r.Mile >= r.Legs[0].Mile {
		met.leg, r.Legs = &r.Legs[0], r.Legs[1:]
		r.Mile = met.leg.Mile
		r.enter(*met.leg)
		clear(r.speeds)
	}
	r.survey()
	met.quarry = r.Mile == r.QuarryMile
	r.went = append(r.went, stride{Speed(r.Mile-from) / Speed(met.after.minutes), met.after.minutes})
}

// A footing is all that can change a follower's speed between two legs.
type footing struct {
	hoursOld, hoursOfRain tracking.Span
	light                 tracking.Light
}

// speed is the follower's, where it stands.
func (r *run) speed() Speed { return r.speedOn(r.Age, r.Rain) }

func (r *run) speedOn(age, rain tracking.Span) Speed {
	key := footing{age / tracking.Hour, rain / tracking.Hour, r.light(r.Clock)}
	speed, known := r.speeds[key]
	if known {
		return speed
	}
	conditions := r.Conditions
	conditions.Age, conditions.Rain, conditions.Light = age, rain, key.light
	speed = r.follower.speedOn(r.Edition, conditions).Times(r.Country.Going())
	if r.speeds == nil {
		r.speeds = map[footing]Speed{}
	}
	r.speeds[key] = speed
	return speed
}

// longestStride halves a stride until playing it at once is sure to be the same as playing it minute by minute.
func (r *run) longestStride(ahead stride) stride {
	s := stride{r.speed(), ahead.minutes}
	if len(r.went) > 0 {
		s.minutes = min(s.minutes, 2*r.went[len(r.went)-1].minutes)
	}
	for s.minutes > 1 && !r.isSteady(s, ahead.speed) {
		s.minutes /= 2
	}
	return s
}

// isSteady reports whether the follower meets nothing in a stride, and keeps its speed. For that, it is enough
// that the speed is the same on the freshest and on the stalest trail that it could find.
func (r *run) isSteady(s stride, ahead Speed) bool {
	end := r.Mile + s.distance()
	if end >= r.QuarryMile+(stride{ahead, s.minutes}).distance() || r.Lead() == 0 ||
		len(r.Legs) > 0 && end >= r.Legs[0].Mile {
		return false
	}
	reached, mostRain := r.reachedAt(end), r.Rain
	if r.Clock.Raining() {
		mostRain += SpanOf(s.minutes)
	}
	return r.speedOn(SpanOf(r.Elapsed-reached), r.rainAt(end, reached)) == s.speed &&
		r.speedOn(r.Age+SpanOf(s.minutes), mostRain) == s.speed
}
