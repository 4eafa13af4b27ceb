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

const maxMiles = 10_000

var (
	errMiles = errors.New("write a distance in miles, such as 9 or 9.5")

	mileLabel = regexp.MustCompile(`^(?:at )?miles? ?`)
	mileUnit  = regexp.MustCompile(`^[ -]?(?:(?:miles?|mi)\.?( and a half)?)?$`)
	otherUnit = regexp.MustCompile(`^ ?([a-z]{1,20})\.?$`)
)

// ParseMiles reads a distance of 0 to 10,000 miles, and gives it in thousandths of a mile.
func ParseMiles(text string) (thousandths int, err error) {
	text = mileLabel.ReplaceAllString(names.Plain(text), "")
	switch {
	case strings.HasPrefix(text, "-"):
		return 0, errors.New("a distance cannot be less than 0")
	case number.Unrolled(text):
		return 0, errors.New("that is dice or a range: roll first, and type the result, such as 9 miles")
	}
	miles, rest, err := number.Cut(text)
	if errors.Is(err, number.ErrMissing) {
		return 0, errMiles
	} else if err != nil {
		return 0, err
	}
	unit := mileUnit.FindStringSubmatch(rest)
	if unit == nil {
		if other := otherUnit.FindStringSubmatch(rest); other != nil {
			return 0, fmt.Errorf("a distance is in miles, not %s", other[1])
		}
		return 0, errMiles
	}
	if unit[1] != "" {
		miles += 0.5
	}
	if miles > maxMiles {
		return 0, errors.New("a distance can be at most 10,000 miles")
	}
	return int(math.Round(miles * 1000)), nil
}
