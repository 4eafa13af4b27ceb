package units

import (
	"cmp"
	"errors"
	"math"
	"regexp"
	"strings"
)

// A Pace is a speed of travel, such as a boat's. It means the same in every edition.
type Pace struct {
	Thousandths int // Thousandths is the distance per hour or per day, in thousandths of a mile.
	PerDay      bool
}

// String gives the pace to two decimals at most: 2 mph, or 6 miles a day.
func (p Pace) String() string {
	miles := formatDecimal(math.Round(float64(p.Thousandths)/10) / 100)
	switch {
	case !p.PerDay:
		return miles + " mph"
	case miles == "1":
		return "1 mile a day"
	}
	return miles + " miles a day"
}

// Check returns an error if the pace is implausibly slow or fast.
func (p Pace) Check() error {
	if p.PerDay && (p.Thousandths < 1000 || p.Thousandths > 1_000_000) ||
		!p.PerDay && (p.Thousandths < 100 || p.Thousandths > 100_000) {
		return errors.New("a pace is 0.1 to 100 mph, or 1 to 1,000 miles a day")
	}
	return nil
}

var (
	// A pace may be followed by words, or by an aside in brackets.
	typedPace = regexp.MustCompile(`^([^(;]+?) ?(?:(mph|m\.p\.h|kph|kmp?h|knots?|kts?|kn)|` +
		`(?:/ ?|\b(?:per|(?:in )?an?|each|every) )(?:hour|hr|h|(day|d))|(daily))\.?(?:,? [a-z ]+| ?\(.*\))?$`)
	hourlyUnits = map[string]string{
		"kph": "km", "kmh": "km", "kmph": "km",
		"knot": "nmi", "knots": "nmi", "kt": "nmi", "kts": "nmi", "kn": "nmi",
	}
)

// readPace reads 2 mph, 3 km/h, 2 knots or 6 miles a day, from plain text.
// It gives no pace and no error for text that does not look like one.
func readPace(text string) (Pace, error) {
	match := typedPace.FindStringSubmatch(text)
	if match == nil || strings.Contains(match[1], ", ") { // "12, 24 miles a day" begins with a move
		return Pace{}, nil
	}
	thousandths, err := ParseMiles(match[1] + " " + hourlyUnits[match[2]])
	pace := Pace{thousandths, match[3]+match[4] != ""}
	return pace, cmp.Or(err, pace.Check())
}

// Pace returns the pace and true if the user typed a pace, such as 2 mph, instead of a movement rate.
func (m Move) Pace() (Pace, bool) { return m.pace, m.pace != Pace{} }
