package hunt

import "spoor/rules/clock"

// theQuarry travels in its own hours, at its move times the going, as far as its lair.
type theQuarry struct{}

// Travelling reports whether the quarry will go any further, by day or by night.
func (t *Truth) Travelling() bool {
	lair, hasLair := t.Lair()
	return t.Travels != Never && !t.Ground.Indoors() && (!hasLair || t.QuarryMile < lair)
}

func (theQuarry) next(r *run, most clock.Minutes) stride {
	if !r.Travels.now(r.Clock) || !r.Travelling() {
		return stride{0, most}
	}
	speed, changesAt := r.quarrySpeedAt(r.QuarryMile)
	s := stride{speed, most}
	if changesAt > 0 {
		s.minutes = min(most, speed.minutesFor(changesAt-r.QuarryMile))
	}
	if lair, hasLair := r.Lair(); hasLair {
		return s.upTo(lair - r.QuarryMile)
	}
	return s
}

// quarrySpeedAt gives its speed at a mile, and the later mile at which the going changes, or 0 if it never does.
func (t *Truth) quarrySpeedAt(mile Distance) (_ Speed, changesAt Distance) {
	going := t.Country.Going()
	for _, leg := range t.Legs {
		if leg.Ground == "" || leg.Country.Going() == going {
			continue
		}
		if leg.Mile > mile {
			changesAt = leg.Mile
			break
		}
		going = leg.Country.Going()
	}
	move, _ := t.Move()
	return SpeedOf(move).Times(going), changesAt
}

// lay works out the trail ahead of the followers, from its age underfoot.
func (t *Truth) lay(c clock.Clock) {
	since, from := t.Elapsed-MinutesOf(t.Age), t.Mile
	t.Path = nil
	if t.LeadTyped {
		t.QuarryMile = from + t.TypedLead
		t.Path = []Stretch{evenStretch(since, t.Elapsed, from, t.QuarryMile)}
	}
	for arrived := t.LeadTyped; !arrived; {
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
