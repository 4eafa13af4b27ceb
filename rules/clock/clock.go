// Package clock is a campaign's game time: day, night and rain.
package clock

import (
	"fmt"

	"spoor/rules/units"
)

// Minutes is a length of game time.
type Minutes int

// Lengths of game time.
const (
	Hour        Minutes = 60
	Day                 = 24 * Hour
	Year                = 365 * Day // the longest length that may be typed
	LongestStep         = 30 * Day  // the most that a DM may pass at once
	Endless     Minutes = -1        // rain that falls until it is stopped
)

// A Time is the minutes since Day 1 00:00.
type Time int

// Start is the time at which every campaign begins.
const Start = Time(8 * Hour)

// At gives a time of day on a day, of which the first is 1.
func At(day int, at units.TimeOfDay) Time { return Time((day-1)*int(Day) + int(at)) }

// Day counts from 1.
func (t Time) Day() int { return int(t)/int(Day) + 1 }

// OfDay is the time since midnight.
func (t Time) OfDay() units.TimeOfDay { return units.TimeOfDay(int(t) % int(Day)) }

// String gives a form such as Day 2 06:30.
func (t Time) String() string { return fmt.Sprintf("Day %d %s", t.Day(), t.OfDay()) }

// A Clock is the time and the sky. Dawn and Dusk must differ.
type Clock struct {
	Now        Time
	Dawn, Dusk units.TimeOfDay
	Moonlit    bool    // nights have poor light, and are not dark
	RainFor    Minutes // how much longer it rains, or Endless
}

// New returns the clock of a new campaign.
func New() Clock {
	return Clock{Now: Start, Dawn: units.TimeOfDay(6 * Hour), Dusk: units.TimeOfDay(18 * Hour)}
}

// Until is the wait for the next time that it is this time of day, which is a whole day if it is so now.
func (c Clock) Until(at units.TimeOfDay) Minutes {
	return (Minutes(at-c.Now.OfDay())+Day-1)%Day + 1
}

// IsDay reports whether it is dawn, or between dawn and dusk.
func (c Clock) IsDay() bool { return c.Until(c.Dusk) < c.Until(c.Dawn) }

// Daylight is how long a day lasts.
func (c Clock) Daylight() Minutes { return (Minutes(c.Dusk-c.Dawn) + Day) % Day }

// UntilLightChanges is the wait for dawn or dusk, whichever is first.
func (c Clock) UntilLightChanges() Minutes { return min(c.Until(c.Dawn), c.Until(c.Dusk)) }

// UntilSkyChanges is the wait for dawn, dusk or the end of the rain, whichever is first.
func (c Clock) UntilSkyChanges() Minutes {
	if c.RainFor > 0 {
		return min(c.RainFor, c.UntilLightChanges())
	}
	return c.UntilLightChanges()
}

// Raining reports whether rain or snow is falling.
func (c Clock) Raining() bool { return c.RainFor != 0 }

// After returns the clock when some time has passed.
func (c Clock) After(passed Minutes) Clock {
	c.Now += Time(passed)
	if c.RainFor > 0 {
		c.RainFor = max(c.RainFor-passed, 0)
	}
	return c
}
