package units

import (
	"cmp"
	"fmt"
	"regexp"
)

var (
	// These match a flying rate with the word for flying before it, as in "fly 80 ft." and "Fl 48 (C)", or after it.
	flyBefore = regexp.MustCompile(`\b(?:fly|flying|flight|fl)(?: speed)?(?: of)?[ .:]*(\d.*)`)
	flyAfter  = regexp.MustCompile(`(\d+(?:[.,]\d)? ?[a-z"']*\.?(?: ?\([^()]*\))?) ?\(?(?:fly|flying|flight|fl)\b`)
	// In AD&D a rate after a single slash is for flying, unless a word says otherwise. Two slashes mean swimming.
	flySlash = regexp.MustCompile(`^(?:[^a-z/]|ft|feet|nil|m\b)*/ ?(\d[\d.]* ?(?:["']+|ft\.?|feet|m)?` +
		`(?: ?\([\d'" ]*\))?) ?(?:$|[/,;@*\[]|\(?mc\b|\([a-e]\))`)
)

// flyingRate finds the flying rate in normalized text, or returns zero if there is none. A flying rate with no unit
// takes the unit of first.
func flyingRate(text string, first rate) (fly rate, _ error) {
	for _, pattern := range []*regexp.Regexp{flyBefore, flyAfter, flySlash} {
		match := pattern.FindStringSubmatch(text)
		if match == nil {
			continue
		}
		if moveRange.MatchString(match[1]) {
			return rate{}, errMoveRange
		}
		if _, err := fly.cut(match[1]); err != nil {
			return rate{}, err
		}
		if pattern == flySlash && (fly.unit == inMetres) != (first.unit == inMetres) {
			break // Text such as "30 ft / 9 m" gives one rate in two units.
		}
		fly.unit = cmp.Or(fly.unit, first.unit)
		return fly, nil
	}
	return rate{}, nil
}

// LandAndFly is like In, but returns both the land and the flying movement rate. The flying rate is 0 if none was
// typed.
func (m Move) LandAndFly(scale Scale) (land, fly int, note string, err error) {
	land, note, err = m.In(scale)
	if err != nil || m.fly.amount == 0 {
		return land, 0, note, err
	}
	if fly, _, err = m.fly.in(scale); err != nil {
		return 0, 0, "", err
	}
	note = fmt.Sprintf("that is read as %s, or %s flying", scale.Format(float64(land)), scale.Format(float64(fly)))
	return land, fly, note, nil
}
