package hunt

import (
	"slices"

	"spoor/rules/clock"
)

// MaxRemembered is how many stretches, showers or legs a trail remembers. Past that, some are merged.
const MaxRemembered = 50

// A Stretch is a part of the quarry's path that it made at one speed, in the same hours of each day.
// So one Stretch stands for any number of days and camps. It is stored as JSON.
type Stretch struct {
	Since clock.Minutes `json:"since"`
	From  Distance      `json:"from"`
	// The quarry's speed is the distance Covers for every In minutes of travel.
	Covers Distance      `json:"covers"`
	In     clock.Minutes `json:"in"`
	// Each day the quarry starts at minute SetsOut and travels for For minutes. Days are counted in the trail's elapsed
	// time.
	SetsOut clock.Minutes `json:"sets_out"`
	For     clock.Minutes `json:"for"`
}

// minutesTravelledBy counts the minutes of travel before a time, from an arbitrary start.
func (s *Stretch) minutesTravelledBy(t clock.Minutes) clock.Minutes {
	days, rest := divide(t-s.SetsOut, clock.Day)
	return days*s.For + min(rest, s.For)
}

func (s *Stretch) mileAt(t clock.Minutes) Distance {
	return s.From + s.Covers*Distance(s.minutesTravelledBy(t)-s.minutesTravelledBy(s.Since))/Distance(s.In)
}

// reachedAt returns the first minute at which the quarry had come to a mile beyond From.
func (s *Stretch) reachedAt(mile Distance) clock.Minutes {
	if s.Covers == 0 || s.For == 0 {
		return s.Since
	}
	needed := clock.Minutes(((mile-s.From)*Distance(s.In) + s.Covers - 1) / s.Covers)
	days, rest := divide(s.minutesTravelledBy(s.Since)+needed-1, s.For)
	return s.SetsOut + days*clock.Day + rest + 1
}

// divide rounds the quotient down, even if it is negative.
func divide(a, b clock.Minutes) (quotient, rest clock.Minutes) {
	quotient, rest = a/b, a%b
	if rest < 0 {
		return quotient - 1, rest + b
	}
	return quotient, rest
}

// stretchFrom returns a stretch that begins at a time and mile, for a quarry that keeps the given hours.
func (t *Truth) stretchFrom(since clock.Minutes, from Distance, speed Speed, travels Travels, s Setting) Stretch {
	setsOutIn, length := travels.hours(s)
	stretch := Stretch{Since: since, From: from, Covers: Distance(speed), In: 1, For: length}
	if travels != Always && travels != Never {
		stretch.SetsOut = (t.Elapsed + setsOutIn) % clock.Day
	}
	return stretch
}

// extendPath starts a new stretch, unless the last one already describes how the quarry goes on from here.
func (t *Truth) extendPath(speed Speed, s Setting) {
	last, travels := t.Path[len(t.Path)-1], t.travelsAt(t.Elapsed)
	if t.stretchFrom(last.Since, last.From, speed, travels, s) == last && last.mileAt(t.Elapsed) == t.QuarryMile {
		return
	}
	t.cutPathAt(t.QuarryMile)
	t.Path = append(slices.Clip(t.Path), t.stretchFrom(t.Elapsed, t.QuarryMile, speed, travels, s))
	if len(t.Path) > MaxRemembered {
		first, third := t.Path[0], t.Path[2]
		t.Path = t.Path[1:]
		t.Path[0] = nonstopStretch(first.Since, third.Since, first.From, third.From)
	}
}

// cutPathAt forgets the stretches from a mile on. It keeps the first stretch, which gives the trail's age where the
// followers stand.
func (c *Course) cutPathAt(mile Distance) {
	for len(c.Path) > 1 && c.Path[len(c.Path)-1].From >= mile {
		c.Path = c.Path[:len(c.Path)-1]
	}
}

func nonstopStretch(since, until clock.Minutes, from, to Distance) Stretch {
	return Stretch{Since: since, From: from, Covers: to - from, In: max(until-since, 1), For: clock.Day}
}

// reachedAt returns the time at which the quarry first reached a mile, in the trail's elapsed minutes.
func (c *Course) reachedAt(mile Distance) clock.Minutes {
	reached := c.Path[0].Since
	for i := 0; i < len(c.Path) && c.Path[i].From < mile; i++ {
		reached = c.Path[i].reachedAt(mile)
	}
	return min(reached, c.Elapsed)
}

// A Shower is a period of rain, in the trail's elapsed minutes. It is stored as JSON.
type Shower struct {
	From clock.Minutes `json:"from"`
	To   clock.Minutes `json:"to"`
}

// addRain notes that it has rained for the minutes just past.
func (c *Course) addRain(minutes clock.Minutes) {
	if last := len(c.Showers) - 1; last >= 0 && c.Showers[last].To == c.Elapsed-minutes {
		c.Showers[last].To = c.Elapsed
		return
	}
	c.Showers = append(c.Showers, Shower{c.Elapsed - minutes, c.Elapsed})
	if len(c.Showers) > MaxRemembered {
		c.Showers[1].From -= c.Showers[0].To - c.Showers[0].From
		c.Showers = c.Showers[1:]
	}
}

// updateAgeAndRain works out the age and the rain at the followers' mile.
func (t *Truth) updateAgeAndRain() {
	reached := t.reachedAt(t.Mile)
	t.Age, t.Rain = t.Elapsed-reached, t.rainAt(t.Mile, reached)
}

// rainAt returns the rain that has fallen on a mile which the quarry reached at the given time.
func (c *Course) rainAt(mile Distance, reached clock.Minutes) (rain clock.Minutes) {
	if mile <= c.RainTo {
		rain = c.TypedRain
	}
	for _, shower := range c.Showers {
		rain += max(shower.To-max(shower.From, reached), 0)
	}
	return rain
}

// trimPathAndShowers drops the stretches and showers that lie wholly behind the followers. On a hunter's trail it keeps
// them back to where the hunter set out, since calling it off returns the trail to that spot.
func (t *Truth) trimPathAndShowers() {
	rear := t.Mile
	if t.Hunter != nil && len(t.Hunter.Passed) > 0 {
		rear = t.Hunter.Passed[0].Mile
	}
	for len(t.Path) > 1 && t.Path[1].From < rear {
		t.Path = t.Path[1:]
	}
	reached := t.reachedAt(rear)
	for len(t.Showers) > 0 && t.Showers[0].To <= reached {
		t.Showers = t.Showers[1:]
	}
}
