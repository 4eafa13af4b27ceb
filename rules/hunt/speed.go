package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A footing is all that can change the followers' speed during a run.
type footing struct {
	hoursOld, hoursOfRain tracking.Span
	light                 tracking.Light
	legsAhead             int
}

// speed is how far the followers go in a minute from where they stand.
func (r *run) speed() Distance { return r.speedOn(r.Age, r.Rain) }

func (r *run) speedOn(age, rain tracking.Span) Distance {
	switch {
	case r.Ground.Indoors():
		return 0
	case r.party == nil && r.Hunter.ByScent():
		return perMinute(r.Hunter.Move, fullMove)
	case r.party != nil && r.party.Guess:
		return perMinute(r.party.Move(r.PartyMove), fullMove)
	}
	key := footing{age / tracking.Hour, rain / tracking.Hour, r.light(r.Clock), len(r.Legs)}
	speed, known := r.speeds[key]
	if known {
		return speed
	}
	conditions := r.Conditions
	conditions.Age, conditions.Rain, conditions.Light = age, rain, key.light
	if r.party == nil {
		speed = fastest([]Follower{r.Hunter.Follower}, 0, r.Edition, conditions)
	} else {
		speed = fastest(r.party.Followers, r.PartyMove, r.Edition, conditions)
	}
	if r.speeds == nil {
		r.speeds = map[footing]Distance{}
	}
	r.speeds[key] = speed
	return speed
}

// steadyFor halves a stride until playing it at once is sure to be the same as playing it minute by minute.
func (r *run) steadyFor(stride clock.Minutes, speed Distance) clock.Minutes {
	for stride > 1 && !r.isSteady(stride, speed) {
		stride /= 2
	}
	return stride
}

// isSteady reports whether the followers meet nothing in these minutes, and keep their speed. Age and rain never
// help them, so it is enough that the speed is the same on the freshest and on the stalest trail that they could find.
func (r *run) isSteady(minutes clock.Minutes, speed Distance) bool {
	end := r.Mile + speed*Distance(minutes)
	if end >= r.quarryAfter(minutes) || r.Lead() == 0 || len(r.Legs) > 0 && end >= r.Legs[0].Mile {
		return false
	}
	reached, mostRain := r.reachedAt(end), r.Rain
	if r.Clock.Raining() {
		mostRain += SpanOf(minutes)
	}
	return r.speedOn(SpanOf(r.Elapsed-reached), r.rainAt(end, reached)) == speed &&
		r.speedOn(r.Age+SpanOf(minutes), mostRain) == speed
}
