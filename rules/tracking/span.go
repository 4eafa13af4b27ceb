package tracking

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strconv"
	"strings"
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
	errSpan  = errors.New("write a time such as 36 (hours), 1.5 hours, 1 day 6 hours, 20 min or 3 turns")
	spanPart = regexp.MustCompile(`^(\d+(?:[.,]\d+)?|[.,]\d+|an? )\s*([a-z]*)[\s,.]*(?:and )?`)
	grouped  = regexp.MustCompile(`^[1-9]\d*,\d{3}$`)
	spoken   = strings.NewReplacer(" ago", "", " old", "", "half an", "0.5", "half a", "0.5", "none", "0", "fresh", "0")
	units    = map[string]Span{
		"s": 1, "sec": 1, "second": 1, "m": Minute, "min": Minute, "minute": Minute, "round": Minute, "turn": 10 * Minute,
		"h": Hour, "hr": Hour, "hour": Hour, "d": Day, "day": Day, "w": 7 * Day, "week": 7 * Day, "month": 30 * Day,
		"y": Year, "year": Year,
	}
)

// ParseSpan reads a time as people type it. A bare number is hours, and a comma
// may be the decimal point.
func ParseSpan(text string) (Span, error) {
	whole := strings.TrimSpace(spoken.Replace(strings.ToLower(text)))
	var seconds float64
	for rest := whole; ; {
		part := spanPart.FindStringSubmatch(rest)
		if part == nil {
			return 0, errSpan
		}
		if grouped.MatchString(part[1]) {
			return 0, errors.New("that comma could mark thousands or a fraction: write 1500 or 1.5")
		}
		unit := max(units[part[2]], units[strings.TrimSuffix(part[2], "s")])
		if part[1] == whole {
			unit = Hour
		}
		if unit == 0 || part[2] == "ms" {
			return 0, errSpan
		}
		amount := 1.0
		if part[1][0] != 'a' {
			amount, _ = strconv.ParseFloat(strings.Replace(part[1], ",", ".", 1), 64) // overflow gives +Inf
		}
		if seconds += amount * float64(unit); seconds > float64(Year) {
			return 0, errors.New("a duration can be at most one year")
		}
		if rest = rest[len(part[0]):]; rest == "" {
			return Span(math.Round(seconds)), nil
		}
	}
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
