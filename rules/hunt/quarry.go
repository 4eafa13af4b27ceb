package hunt

import (
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A creatureQuarry is any quarry other than the party. It travels during its usual hours until it reaches its lair.
type creatureQuarry struct{}

// IsTravelling reports whether the quarry will go any further, by day or by night.
func (t *Truth) IsTravelling() bool {
	lair, hasLair := t.Lair()
	return t.Travels != Never && !t.Ground.Indoors() && (!hasLair || t.QuarryMile < lair)
}

// travelsAt returns the quarry's hours of travel at the given elapsed time, which must not be in the past.
func (c *Course) travelsAt(elapsed clock.Minutes) Travels {
	if elapsed < c.AlwaysUntil {
		return Always
	}
	return c.Travels
}

// nextStride implements quarry.
func (creatureQuarry) nextStride(r *run, limit clock.Minutes) stride {
	if !r.IsTravelling() {
		return stride{0, limit}
	}
	moving, lasts := r.travelsAt(r.Elapsed).movingNow(r.Setting)
	if limit = min(limit, lasts); !moving {
		return stride{0, limit}
	}
	if r.Elapsed < r.AlwaysUntil {
		limit = min(limit, r.AlwaysUntil-r.Elapsed)
	}
	speed, changesAt := r.quarrySpeedAt(r.QuarryMile, r.Edition)
	s := stride{speed, limit}
	if changesAt > 0 {
		s.minutes = min(limit, speed.minutesFor(changesAt-r.QuarryMile))
	}
	if lair, hasLair := r.Lair(); hasLair {
		return s.upTo(lair - r.QuarryMile)
	}
	return s
}

// quarrySpeedAt returns the quarry's speed at a mile, and the later mile at which that changes, or 0 if it never does.
func (t *Truth) quarrySpeedAt(mile Distance, e *tracking.Edition) (_ Speed, changesAt Distance) {
	factor := t.Ground.SpeedFactor()
	for _, leg := range t.Legs {
		if leg.Ground == "" || leg.Ground.SpeedFactor() == factor {
			continue
		}
		if leg.Mile > mile {
			changesAt = leg.Mile
			break
		}
		factor = leg.Ground.SpeedFactor()
	}
	move, _ := t.Move()
	return LandSpeed(e, move).Times(factor), changesAt
}

// layPath works out the quarry's path ahead of the followers, from the age of the trail where they stand.
func (t *Truth) layPath(s Setting) {
	since, from := t.Elapsed-t.Age, t.Mile
	lateUntil := since + t.lateTravelTime(s)
	t.Path, t.AlwaysUntil = nil, 0
	if lateUntil > t.Elapsed {
		t.AlwaysUntil = lateUntil
	}
	if t.TypedLead != nil {
		t.QuarryMile = from + *t.TypedLead
		t.Path = []Stretch{nonstopStretch(since, t.Elapsed, from, t.QuarryMile)}
	}
	// Each stretch lasts until the ground changes the quarry's speed, its late travel ends, or the present.
	for reachedNow := t.TypedLead != nil; !reachedNow; {
		travels, until := t.Travels, t.Elapsed
		if since < lateUntil {
			travels, until = Always, min(lateUntil, t.Elapsed)
		}
		speed, changesAt := t.quarrySpeedAt(from, s.Edition)
		stretch := t.stretchFrom(since, from, speed, travels, s)
		t.Path = append(t.Path, stretch)
		if changesAt != 0 && stretch.mileAt(until) >= changesAt {
			until = stretch.reachedAt(changesAt)
		} else {
			reachedNow = until == t.Elapsed
		}
		since, from = until, stretch.mileAt(until)
		t.QuarryMile = from
	}
	t.stopAtLair()
}

// lateTravelTime returns how long the quarry went on outside its usual hours, after it passed the followers' spot.
// If the DM has not said when it travels, one that passed at night went on until dawn, and one that passed after
// the day's march went on until dusk. Otherwise it would be found asleep on the spot.
func (t *Truth) lateTravelTime(s Setting) clock.Minutes {
	_, timeOfDay := divide(clock.Minutes(s.Clock.Now)-t.Age, clock.Day)
	s.Clock.Now = clock.Time(timeOfDay)
	if moving, _ := ByDay.movingNow(s); !t.TravelsAssumed || t.Travels != ByDay || moving && s.Clock.IsDay() {
		return 0
	}
	return s.Clock.UntilLightChanges()
}

func (t *Truth) stopAtLair() {
	if lair, ok := t.Lair(); ok && t.QuarryMile > lair {
		t.QuarryMile = lair
		t.cutPathAt(lair)
	}
}
