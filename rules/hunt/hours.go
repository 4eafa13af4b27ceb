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

// movingNow reports whether the traveller is moving at the present time. The result lasts is the least time for which
// it will keep moving, or keep resting.
func (t Travels) movingNow(s Setting) (moving bool, lasts clock.Minutes) {
	setsOutIn, length := t.hours(s)
	if left := length - (clock.Day - setsOutIn); left > 0 {
		return true, left
	}
	return false, setsOutIn
}

// dailyDistance returns the distance covered in one day by travelling at the given speed during these hours.
func (t Travels) dailyDistance(speed Speed, s Setting) Distance {
	_, length := t.hours(s)
	return speed.In(length)
}
