package hunt

import "spoor/rules/clock"

// A freeQuarry travels in its own hours, at its own speed on each ground, as far as its lair.
type freeQuarry struct{}

// IsTravelling reports whether the quarry will go any further, by day or by night.
func (t *Truth) IsTravelling() bool {
	lair, hasLair := t.Lair()
	return t.Travels != Never && !t.Ground.Indoors() && (!hasLair || t.QuarryMile < lair)
}

// nextStride implements quarry.
func (freeQuarry) nextStride(r *run, limit clock.Minutes) stride {
	if !r.Travels.includes(r.clock) || !r.IsTravelling() {
		return stride{0, limit}
	}
	speed, changesAt := r.quarrySpeedAt(r.QuarryMile)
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
func (t *Truth) quarrySpeedAt(mile Distance) (_ Speed, changesAt Distance) {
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
	return speedOf(move).Times(factor), changesAt
}

// layPath works out the quarry's path ahead of the followers, from the age of the trail where they stand.
func (t *Truth) layPath(c clock.Clock) {
	since, from := t.Elapsed-t.Age, t.Mile
	t.Path = nil
	if t.TypedLead != nil {
		t.QuarryMile = from + *t.TypedLead
		t.Path = []Stretch{evenStretch(since, t.Elapsed, from, t.QuarryMile)}
	}
	for arrived := t.TypedLead != nil; !arrived; {
		speed, changesAt := t.quarrySpeedAt(from)
		stretch := t.stretchFrom(since, from, speed, c)
		t.Path, t.QuarryMile = append(t.Path, stretch), stretch.mileAt(t.Elapsed)
		arrived = changesAt == 0 || t.QuarryMile < changesAt
		if !arrived {
			since = stretch.reachedAt(changesAt)
			from = stretch.mileAt(since)
		}
	}
	t.stopAtLair()
}

func (t *Truth) stopAtLair() {
	if lair, ok := t.Lair(); ok && t.QuarryMile > lair {
		t.QuarryMile = lair
		t.cutPathAt(lair)
	}
}
