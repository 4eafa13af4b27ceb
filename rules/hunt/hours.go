package hunt

import "spoor/rules/clock"

// Travels is the hours in which a quarry or a hunter is on the move. The empty value counts as ByDay.
type Travels string

// The hours of travel. ByDay is a day's march from dawn, and ByNight one from dusk, however long the light lasts.
const (
	ByDay   Travels = "day"
	ByNight Travels = "night"
	Always  Travels = "always"
	Never   Travels = "never"
)

// hours returns how long it is until the traveller next sets out, and for how long it travels in each day.
func (t Travels) hours(s Setting) (setsOutIn, length clock.Minutes) {
	switch t {
	case Never:
		return clock.Day, 0
	case Always:
		return clock.Day, clock.Day
	case ByNight:
		return s.Clock.Until(s.Clock.Dusk), s.Edition.Travel.March
	default:
		return s.Clock.Until(s.Clock.Dawn), s.Edition.Travel.March
	}
}

// now reports whether the traveller is on the move, and for how much longer it is sure to go on or to rest.
func (t Travels) now(s Setting) (moving bool, lasts clock.Minutes) {
	setsOutIn, length := t.hours(s)
	if left := length - (clock.Day - setsOutIn); left > 0 {
		return true, left
	}
	return false, setsOutIn
}

// inADay returns how far a traveller who keeps these hours goes in a day, at a speed.
func (t Travels) inADay(speed Speed, s Setting) Distance {
	_, length := t.hours(s)
	return speed.In(length)
}
