// Package input says what users may enter. Commands and imported files are held to the same rules.
package input

import (
	"errors"
	"fmt"
	"strconv"
	"strings"

	"spoor/rules/mount"
	"spoor/rules/names"
)

// How many of each thing there may be.
const (
	MountsInCampaign     = 500
	CharactersInCampaign = 200
	CreaturesInCampaign  = 500 // Built-in creatures do not count.
	ChasesInChannel      = 25  // Only running chases count.
	TrailsInChannel      = 25
	DMsInCampaign        = 25
)

// A Range of whole numbers includes both its ends.
type Range struct{ Min, Max int }

// These are the allowed ranges of the numbers that users enter.
var (
	Level          = Range{1, 40}
	Count          = Range{1, 10_000}
	Modifier       = Range{-200, 200}
	Move           = Range{1, 100}
	Dex            = Range{1, 30}
	Wisdom         = Range{1, 30}
	Survival       = Range{-10, 30}
	Day            = Range{1, 100_000}
	Percent        = Range{1, 100}
	Clock          = Range{0, 100} // This counts the rounds of a chase. 0 means never.
	Morale         = Range{2, 12}
	PursuersMorale = Range{2, 20}
	Target         = Range{1, 100}
	Bond           = Range{-100, 100}
	Practice       = Range{0, mount.MaxPractice}
	HitPoints      = Range{0, mount.MaxHitPoints} // 0 means that hit points are not tracked.
	Damage         = Range{1, mount.MaxHitPoints}
	HouseModifier  = Range{-200, 0}
)

// Check returns an error that states the range if n is outside it.
func (r Range) Check(n int) error {
	if n < r.Min || n > r.Max {
		return fmt.Errorf("give a whole number from %s", r)
	}
	return nil
}

func (r Range) String() string { return Grouped(r.Min) + " to " + Grouped(r.Max) }

// Grouped writes a number with commas between its thousands.
func Grouped(n int) string {
	if n < 1000 {
		return strconv.Itoa(n)
	}
	return fmt.Sprintf("%s,%03d", Grouped(n/1000), n%1000)
}

// A Length is the most characters that a text may have.
type Length int

// These are the maximum lengths of a name and of a note.
const (
	Name Length = names.MaxLength
	Note Length = 200
)

// Typed returns the most code points to accept before tidying. That exceeds the limit, to allow for accents and stray
// spaces.
func (l Length) Typed() int { return 3 * int(l) }

// Tidy returns text as it is to be stored, or an error if it is blank or too long.
func (l Length) Tidy(text string) (string, error) {
	tidy := names.Tidy(text)
	switch {
	case len(tidy) > int(l) && names.Length(tidy) > int(l):
		return "", fmt.Errorf("use at most %d characters", l)
	case !strings.ContainsFunc(tidy, func(r rune) bool { return names.Key(string(r)) != "" }):
		return "", errors.New("use at least one character that can be seen")
	}
	return tidy, nil
}
