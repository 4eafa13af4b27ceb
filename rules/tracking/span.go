package tracking

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
)

// A Span is a length of game time, in seconds.
type Span int

// Units of game time.
const (
	Minute Span = 60
	Hour        = 60 * Minute
	Day         = 24 * Hour
	Year        = 365 * Day // the longest Span
)

var (
	errSpan         = errors.New("write a time such as 36 (hours), 1.5 hours, 1 day 6 hours, 20 min or 3 turns")
	errSpanUnrolled = errors.New("that is dice or a range: roll first, and type the result, such as 3 days")

	spanUnits = map[string]Span{
		"s": 1, "sec": 1, "second": 1, "m": Minute, "min": Minute, "minute": Minute,
		"turn": 10 * Minute, "h": Hour, "hr": Hour, "hour": Hour, "d": Day, "day": Day, "w": 7 * Day, "wk": 7 * Day,
		"week": 7 * Day, "fortnight": 14 * Day, "month": 30 * Day, "y": Year, "yr": Year, "year": Year,
	}
	// The filler that may stand around a time.
	spanFiller = regexp.MustCompile(`^(?:about |for )|[ -](?:ago|old)\b\.?$`)
	// 1d4h is a day and four hours, where 1d4 hours is dice.
	daysThenUnit = regexp.MustCompile(`(\dd)(\d+(?:[.,]\d+)?(?:hrs?|[hms])(?:[^a-z]|$))`)
	onTheClock   = regexp.MustCompile(`^(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?(?:hours?|hrs?|h))?$`)
	// A unit, and what parts it from the next amount. A point before a digit belongs to that amount.
	spanUnit  = regexp.MustCompile(`^[ -]?([a-z]*)(?:\.+(?:[ ,]|$))?[ ,]*(and |& ?|\+ ?)?`)
	roundWord = regexp.MustCompile(`(?:^|[^a-z])(?:round|rnd|rd)s?(?:$|[^a-z])`)
	minutes   = regexp.MustCompile(`^[0-5]\d$`)
)

// ParseSpan reads a time as people type it. A bare number is hours, and a comma may be the decimal point.
// Dice and ranges are refused. A round is a minute: ParseDuration leaves that to the edition.
func ParseSpan(text string) (Span, error) { return parseSpan(text, Minute) }

func parseSpan(text string, round Span) (Span, error) {
	text = daysThenUnit.ReplaceAllString(spanFiller.ReplaceAllString(names.Plain(text), ""), "$1 $2")
	switch {
	case text == "none" || text == "fresh":
		return 0, nil
	case strings.HasPrefix(text, "-"):
		return 0, errors.New("a duration cannot be less than 0")
	case number.Unrolled(text):
		return 0, errSpanUnrolled
	}
	if clock := onTheClock.FindStringSubmatch(text); clock != nil {
		text = fmt.Sprintf("%sh %sm %ss", clock[1], clock[2], cmp.Or(clock[3], "0"))
	}
	seconds, err := addParts(text, round)
	if err != nil {
		return 0, err
	}
	if seconds > float64(Year) {
		return 0, errors.New("a duration can be at most one year")
	}
	return Span(math.Round(seconds)), nil
}

// addParts sums amounts with their units. Only the last may leave its unit out, and only where it is plain.
func addParts(text string, round Span) (seconds float64, _ error) {
	var previous Span
	for joined := false; previous == 0 || text != "" || joined; {
		amount, rest, err := number.Cut(text)
		if errors.Is(err, number.ErrMissing) {
			return 0, errSpan
		} else if err != nil {
			return 0, err
		}
		match := spanUnit.FindStringSubmatch(rest)
		unit := unitNamed(match[1], round)
		switch bare := rest == ""; {
		case bare && previous == 0:
			unit = Hour
		case bare && joined && 0 < amount && amount < 1: // a day and a half
			unit = previous
		case bare && previous == Hour && minutes.MatchString(text): // 1h30
			unit = Minute
		case unit == 0:
			return 0, errSpan
		}
		seconds += amount * float64(unit)
		text, previous, joined = rest[len(match[0]):], unit, match[2] != ""
	}
	return seconds, nil
}

func unitNamed(name string, round Span) Span {
	switch {
	case name == "ms": // milliseconds, not the plural of m
		return 0
	case roundWord.MatchString(name):
		return round
	}
	return max(spanUnits[name], spanUnits[strings.TrimSuffix(name, "s")])
}

// String gives a form that ParseSpan reads back exactly.
func (s Span) String() string {
	var parts []string
	for _, unit := range []struct {
		size Span
		name string
	}{{Day, "day"}, {Hour, "hour"}, {Minute, "minute"}, {1, "second"}} {
		switch n := int(s / unit.size); {
		case n == 1:
			parts = append(parts, "1 "+unit.name)
		case n > 1:
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
		}
		s %= unit.size
	}
	if parts == nil {
		return "0 hours"
	}
	return strings.Join(parts, " ")
}

// A Lapse is a time that replaces another or, typed with a sign, changes it.
type Lapse struct {
	Span     Span // negative if it takes away
	Relative bool
}

func parseLapse(text string, round Span) (Lapse, error) {
	text = names.Plain(text)
	rest, less := strings.CutPrefix(text, "-")
	if !less {
		rest = strings.TrimPrefix(text, "+")
	}
	span, err := parseSpan(rest, round)
	if less {
		span = -span
	}
	return Lapse{Span: span, Relative: rest != text}, err
}

// String gives a form that ParseSignedDuration reads back exactly.
func (l Lapse) String() string {
	switch {
	case l.Span < 0:
		return "-" + (-l.Span).String()
	case l.Relative:
		return "+" + l.Span.String()
	}
	return l.Span.String()
}
