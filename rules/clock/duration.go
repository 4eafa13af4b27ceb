package clock

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
	"spoor/rules/units"
)

// A Duration is a length of time as a user typed it. The In method converts it to Minutes. The result depends on the
// edition, because a round is a minute in AD&D and 6 seconds in 5e.
type Duration struct {
	// Relative is true if it was typed with a sign, so that it changes another length instead of replacing it.
	Relative bool

	inADnD, inFifth     seconds
	hasRounds, hasTurns bool
}

// seconds is the unit of parsing only. The game itself counts whole minutes.
type seconds int

const (
	fifthRound seconds = 6
	minute     seconds = 60
	hour               = 60 * minute
	day                = 24 * hour
	year               = 365 * day
)

var (
	errDuration    = errors.New("write a time such as 36 (hours), 1.5 hours, 1 day 6 hours, 20 min or 3 turns")
	errDiceOrRange = errors.New("that is dice or a range: roll first, and type the result, such as 3 days")

	unitsByName = map[string]seconds{
		"s": 1, "sec": 1, "second": 1, "m": minute, "min": minute, "minute": minute,
		"turn": 10 * minute, "h": hour, "hr": hour, "hour": hour, "d": day, "day": day, "w": 7 * day, "wk": 7 * day,
		"week": 7 * day, "fortnight": 14 * day, "month": 30 * day, "y": year, "yr": year, "year": year,
	}
	// filler matches words to ignore around a duration, such as "about" and "ago".
	filler = regexp.MustCompile(`^(?:about |for )|[ -](?:ago|old)\b\.?$`)
	// daysThenUnit matches text such as "1d4h", which means a day and four hours. In contrast, "1d4 hours" is a dice
	// roll.
	daysThenUnit  = regexp.MustCompile(`(\dd)(\d+(?:[.,]\d+)?(?:hrs?|[hms])(?:[^a-z]|$))`)
	colonDuration = regexp.MustCompile(`^(\d+):([0-5]\d)(?::([0-5]\d))?(?: ?(?:hours?|hrs?|h))?$`)
	// unitWord matches a unit and the separator after it. It leaves a decimal point that begins the next amount.
	unitWord        = regexp.MustCompile(`^[ -]?([a-z]*)(?:\.+(?:[ ,]|$))?[ ,]*(and |& ?|\+ ?)?`)
	roundWord       = regexp.MustCompile(`(?:^|[^a-z])(?:round|rnd|rd)s?(?:$|[^a-z])`)
	twoDigitMinutes = regexp.MustCompile(`^[0-5]\d$`)
)

// ParseDuration reads a length of time as people type it, up to a year. A bare number is hours, and a comma may
// be the decimal point. It refuses dice, ranges and a sign.
func ParseDuration(text string) (Duration, error) {
	d, err := ParseSignedDuration(text)
	if err != nil || d.Relative {
		_, err = parseSeconds(text, minute) // This error names the sign as the cause.
	}
	return d, err
}

// ParseSignedDuration is like ParseDuration, but allows a leading + or -.
func ParseSignedDuration(text string) (d Duration, err error) {
	text = names.Plain(text)
	unsigned, negative := strings.CutPrefix(text, "-")
	if !negative {
		unsigned = strings.TrimPrefix(text, "+")
	}
	d = Duration{
		Relative: unsigned != text, hasRounds: roundWord.MatchString(text), hasTurns: strings.Contains(text, "turn"),
	}
	d.inADnD, err = parseSeconds(unsigned, minute)
	if d.inFifth = d.inADnD; err == nil && d.hasRounds {
		d.inFifth, err = parseSeconds(unsigned, fifthRound)
	}
	if negative {
		d.inADnD, d.inFifth = -d.inADnD, -d.inFifth
	}
	return d, err
}

// IsZero reports whether no time at all was typed.
func (d Duration) IsZero() bool { return d.inADnD == 0 }

// In returns the duration to the nearest minute, for the edition that uses the given units. Unless the meaning is
// obvious, the note says how it was read, as in "a round is 6 seconds, so that is 1 minute". The card must show the
// note.
func (d Duration) In(scale units.Scale) (_ Minutes, note string) {
	length, round := d.inADnD, minute
	if scale == units.Feet {
		length, round = d.inFifth, fifthRound
	}
	rounded, exact := Minutes(math.Round(float64(length)/float64(minute))), length.String()
	if d.Relative && length >= 0 {
		exact = "+" + exact
	}
	switch {
	case d.hasRounds:
		note = fmt.Sprintf("a round is %s, so that is %s", round, exact)
	case d.hasTurns && scale == units.Feet: // Players of 5e know a turn as part of a round.
		note = "a turn is 10 minutes, so that is " + exact
	}
	if length%minute != 0 && rounded != 0 {
		note = cmp.Or(note, "that is "+exact) + ", which counts as " + rounded.String()
	}
	return rounded, note
}

func parseSeconds(text string, round seconds) (seconds, error) {
	text = daysThenUnit.ReplaceAllString(filler.ReplaceAllString(names.Plain(text), ""), "$1 $2")
	switch {
	case text == "none" || text == "fresh":
		return 0, nil
	case strings.HasPrefix(text, "-"):
		return 0, errors.New("a duration cannot be less than 0")
	case number.IsDiceOrRange(text):
		return 0, errDiceOrRange
	}
	if clock := colonDuration.FindStringSubmatch(text); clock != nil {
		text = fmt.Sprintf("%sh %sm %ss", clock[1], clock[2], cmp.Or(clock[3], "0"))
	}
	total, err := sumParts(text, round)
	if err != nil {
		return 0, err
	}
	if total > float64(year) {
		return 0, errors.New("a duration can be at most one year")
	}
	return seconds(math.Round(total)), nil
}

// sumParts adds up a series of amounts with units, and returns seconds. The last amount may omit its unit if the
// meaning is clear, as in "1h30".
func sumParts(text string, round seconds) (total float64, _ error) {
	var previous seconds
	for joined := false; previous == 0 || text != "" || joined; {
		amount, rest, err := number.Cut(text)
		if errors.Is(err, number.ErrMissing) {
			return 0, errDuration
		} else if err != nil {
			return 0, err
		}
		match := unitWord.FindStringSubmatch(rest)
		unit := unitNamed(match[1], round)
		switch bare := rest == ""; {
		case bare && previous == 0:
			unit = hour
		case bare && joined && 0 < amount && amount < 1: // a day and a half
			unit = previous
		case bare && previous == hour && twoDigitMinutes.MatchString(text): // 1h30
			unit = minute
		case unit == 0:
			return 0, errDuration
		}
		total += amount * float64(unit)
		text, previous, joined = rest[len(match[0]):], unit, match[2] != ""
	}
	return total, nil
}

func unitNamed(name string, round seconds) seconds {
	switch {
	case name == "ms": // This means milliseconds. It is not the plural of "m".
		return 0
	case roundWord.MatchString(name):
		return round
	}
	return max(unitsByName[name], unitsByName[strings.TrimSuffix(name, "s")])
}

// String returns a form such as "1 day 6 hours", which ParseSignedDuration reads back.
func (m Minutes) String() string { return (seconds(m) * minute).String() }

func (s seconds) String() string {
	if s < 0 {
		return "-" + (-s).String()
	}
	var parts []string
	for _, unit := range []struct {
		size seconds
		name string
	}{{day, "day"}, {hour, "hour"}, {minute, "minute"}, {1, "second"}} {
		switch n := int(s / unit.size); {
		case n == 1:
			parts = append(parts, "1 "+unit.name)
		case n > 1:
			parts = append(parts, fmt.Sprintf("%d %ss", n, unit.name))
		}
		s %= unit.size
	}
	return cmp.Or(strings.Join(parts, " "), "0 hours")
}
