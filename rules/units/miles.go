package units

import (
	"errors"
	"fmt"
	"math"
	"regexp"
	"strings"

	"spoor/rules/internal/number"
	"spoor/rules/names"
)

const (
	maxMiles  = 10_000
	kilometre = 1 / 1.609344
	metre     = kilometre / 1000
	foot      = 1.0 / 5280
)

var (
	errMiles = errors.New("write a distance in miles, such as 9 or 9.5")

	mileLabel    = regexp.MustCompile(`^(?:at )?miles? ?`)
	distanceUnit = regexp.MustCompile(`^[ -]?(?:([a-z]{1,20}|')\.?( and a half)?)?$`)
	milesPerUnit = map[string]float64{
		"": 1, "mi": 1, "mile": 1, "league": 3, "km": kilometre, "kilometre": kilometre, "kilometer": kilometre,
		"m": metre, "metre": metre, "meter": metre, "nmi": 1852 * metre,
		"yd": 3 * foot, "yard": 3 * foot, "'": foot, "ft": foot, "foot": foot, "feet": foot,
	}
)

// ParseMiles reads 0 to 10,000 miles, or as much in another unit, and gives thousandths of a mile.
func ParseMiles(text string) (thousandths int, err error) {
	text = mileLabel.ReplaceAllString(names.Plain(text), "")
	switch {
	case strings.HasPrefix(text, "-"):
		return 0, errors.New("a distance cannot be less than 0")
	case number.IsDiceOrRange(text):
		return 0, errors.New("that is dice or a range: roll first, and type the result, such as 9 miles")
	}
	amount, rest, err := number.Cut(text)
	if errors.Is(err, number.ErrMissing) {
		return 0, errMiles
	} else if err != nil {
		return 0, err
	}
	unit := distanceUnit.FindStringSubmatch(rest)
	if unit == nil {
		return 0, errMiles
	}
	if unit[2] != "" {
		amount += 0.5
	}
	each := milesPerUnit[strings.TrimSuffix(unit[1], "s")]
	miles := amount * each
	switch {
	case strings.HasPrefix(unit[1], "hex"):
		return 0, errors.New("each table has its own size of hex: give the miles")
	case each == 0 || unit[1] == "s":
		return 0, fmt.Errorf("a distance is in miles, km, leagues, yards, metres or feet, not %s", unit[1])
	case unit[1] == "m" && amount < 100:
		return 0, errors.New("m could be miles or metres: write the word out")
	case miles > maxMiles:
		return 0, errors.New("a distance can be at most 10,000 miles")
	}
	return int(math.Round(miles * 1000)), nil
}
