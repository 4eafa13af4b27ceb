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
	Year                = 365 * Day // A typed duration can be at most a Year.
	LongestStep         = 30 * Day  // A DM may advance the clock by at most LongestStep at once.
	Endless     Minutes = -1        // Endless is the length of rain that falls until a DM stops it.
)

// A Time is the minutes since Day 1 00:00.
type Time int

// Start is the time at which every campaign begins.
const Start = Time(8 * Hour)

// At returns the Time for a day and a time of day. The first day is 1.
func At(day int, at units.TimeOfDay) Time { return Time((day-1)*int(Day) + int(at)) }

// Day returns the number of the day. The first day is 1.
func (t Time) Day() int { return int(t)/int(Day) + 1 }

// OfDay is the time since midnight.
func (t Time) OfDay() units.TimeOfDay { return units.TimeOfDay(int(t) % int(Day)) }

// String gives a form such as Day 2 06:30.
func (t Time) String() string { return fmt.Sprintf("Day %d %s", t.Day(), t.OfDay()) }

// A Clock is a campaign's current time, hours of daylight and weather. Dawn and Dusk must differ.
type Clock struct {
	Now        Time
	Dawn, Dusk units.TimeOfDay
	Moonlit    bool    // Moonlit means that nights have poor light instead of darkness.
	RainFor    Minutes // RainFor is how much longer it will rain, or Endless.
}

// New returns the clock of a new campaign.
func New() Clock {
	return Clock{Now: Start, Dawn: units.TimeOfDay(6 * Hour), Dusk: units.TimeOfDay(18 * Hour)}
}

// Until returns how long it is until a time of day next comes. If it is that time now, the result is a whole day.
func (c Clock) Until(at units.TimeOfDay) Minutes {
	return (Minutes(at-c.Now.OfDay())+Day-1)%Day + 1
}

// IsDay reports whether it is dawn, or between dawn and dusk.
func (c Clock) IsDay() bool { return c.Until(c.Dusk) < c.Until(c.Dawn) }

// Daylight returns the time from dawn to dusk.
func (c Clock) Daylight() Minutes { return (Minutes(c.Dusk-c.Dawn) + Day) % Day }

// UntilLightChanges returns the time until dawn or dusk, whichever is first.
func (c Clock) UntilLightChanges() Minutes { return min(c.Until(c.Dawn), c.Until(c.Dusk)) }

// UntilLightOrRainChanges returns the time until dawn, dusk or the end of the rain, whichever is first.
func (c Clock) UntilLightOrRainChanges() Minutes {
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
