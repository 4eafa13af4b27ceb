package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// MostRemembered is the most stretches, and the most showers, that a trail keeps apart.
const MostRemembered = 50

// A Stretch is a part of the quarry's path that it made at one speed, in the same hours of each day.
// So one Stretch stands for any number of days and camps. It is stored as JSON.
type Stretch struct {
	Since clock.Minutes `json:"since"`
	From  Distance      `json:"from"`
	// It covers so much in so many minutes of travel.
	Covers Distance      `json:"covers"`
	In     clock.Minutes `json:"in"`
	// It sets out so long after each whole day of the trail's time, and travels for so long.
	SetsOut clock.Minutes `json:"sets_out"`
	For     clock.Minutes `json:"for"`
}

// travelledBy counts the minutes of travel before a time, from an arbitrary start.
func (s *Stretch) travelledBy(t clock.Minutes) clock.Minutes {
	days, rest := divide(t-s.SetsOut, clock.Day)
	return days*s.For + min(rest, s.For)
}

func (s *Stretch) mileAt(t clock.Minutes) Distance {
	return s.From + s.Covers*Distance(s.travelledBy(t)-s.travelledBy(s.Since))/Distance(s.In)
}

// reachedAt is the first minute at which the quarry had come to a mile beyond From.
func (s *Stretch) reachedAt(mile Distance) clock.Minutes {
	if s.Covers == 0 || s.For == 0 {
		return s.Since
	}
	needed := clock.Minutes(((mile-s.From)*Distance(s.In) + s.Covers - 1) / s.Covers)
	days, rest := divide(s.travelledBy(s.Since)+needed-1, s.For)
	return s.SetsOut + days*clock.Day + rest + 1
}

// divide rounds down, also below zero.
func divide(a, b clock.Minutes) (quotient, rest clock.Minutes) {
	quotient, rest = a/b, a%b
	if rest < 0 {
		return quotient - 1, rest + b
	}
	return quotient, rest
}

// stretchFrom is the quarry's present way of travelling, as if begun at that time and mile.
func (t *Truth) stretchFrom(since clock.Minutes, from Distance, speed Speed, c clock.Clock) Stretch {
	s := Stretch{Since: since, From: from, Covers: Distance(speed), In: 1}
	switch t.Travels {
	case Never:
	case Always:
		s.For = clock.Day
	case ByNight:
		s.SetsOut, s.For = (t.Elapsed+c.Until(c.Dusk))%clock.Day, clock.Day-c.Daylight()
	default:
		s.SetsOut, s.For = (t.Elapsed+c.Until(c.Dawn))%clock.Day, c.Daylight()
	}
	return s
}

// extendPath starts a new stretch, unless the last one tells truly how the quarry goes on from here.
func (t *Truth) extendPath(speed Speed, c clock.Clock) {
	last := t.Path[len(t.Path)-1]
	if t.stretchFrom(last.Since, last.From, speed, c) == last && last.mileAt(t.Elapsed) == t.QuarryMile {
		return
	}
	t.cutPathAt(t.QuarryMile)
	t.Path = append(slices.Clip(t.Path), t.stretchFrom(t.Elapsed, t.QuarryMile, speed, c))
	if len(t.Path) > MostRemembered {
		first, third := t.Path[0], t.Path[2]
		t.Path = t.Path[1:]
		t.Path[0] = evenStretch(first.Since, third.Since, first.From, third.From)
	}
}

// cutPathAt forgets the stretches from a mile on. The first stays, since it dates the trail underfoot.
func (c *Course) cutPathAt(mile Distance) {
	for len(c.Path) > 1 && c.Path[len(c.Path)-1].From >= mile {
		c.Path = c.Path[:len(c.Path)-1]
	}
}

func evenStretch(since, until clock.Minutes, from, to Distance) Stretch {
	return Stretch{Since: since, From: from, Covers: to - from, In: max(until-since, 1), For: clock.Day}
}

// reachedAt is the first minute at which the quarry had come this far.
func (c *Course) reachedAt(mile Distance) clock.Minutes {
	reached := c.Path[0].Since
	for i := 0; i < len(c.Path) && c.Path[i].From < mile; i++ {
		reached = c.Path[i].reachedAt(mile)
	}
	return min(reached, c.Elapsed)
}

// A Shower is a time of rain. It is stored as JSON.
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
	if len(c.Showers) > MostRemembered {
		c.Showers[1].From -= c.Showers[0].To - c.Showers[0].From
		c.Showers = c.Showers[1:]
	}
}

// survey works out the age and the rain at the followers' mile.
func (t *Truth) survey() {
	reached := t.reachedAt(t.Mile)
	t.Age, t.Rain = SpanOf(t.Elapsed-reached), t.rainAt(t.Mile, reached)
}

// rainAt is the rain that lies on a mile which the quarry reached at that time.
func (c *Course) rainAt(mile Distance, reached clock.Minutes) (rain tracking.Span) {
	if mile <= c.RainTo {
		rain = c.TypedRain
	}
	for _, shower := range c.Showers {
		rain += SpanOf(max(shower.To-max(shower.From, reached), 0))
	}
	return rain
}

// forgetBehind drops what can no longer bear on the trail ahead, or on the way back to where a hunter set out.
func (t *Truth) forgetBehind() {
	rear := t.Mile
	if len(t.Passed) > 0 {
		rear = t.Passed[0].Mile
	}
	for len(t.Path) > 1 && t.Path[1].From < rear {
		t.Path = t.Path[1:]
	}
	reached := t.reachedAt(rear)
	for len(t.Showers) > 0 && t.Showers[0].To <= reached {
		t.Showers = t.Showers[1:]
	}
}

// SpanOf gives minutes of the clock as a Span.
func SpanOf(m clock.Minutes) tracking.Span { return tracking.Span(m) * tracking.Minute }

// MinutesOf gives the whole minutes of a Span.
func MinutesOf(s tracking.Span) clock.Minutes { return clock.Minutes(s / tracking.Minute) }
