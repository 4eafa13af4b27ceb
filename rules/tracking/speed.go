package tracking

import (
	"fmt"

	"spoor/rules/dice"
)

// DefaultMove is the movement rate, in inches, of a character or creature that has none given.
const DefaultMove = 12

// Clarity is how plain the tracks are. It is empty in an edition that does not say.
type Clarity string

// The degrees of clarity.
const (
	Obvious    Clarity = "obvious"
	Occasional Clarity = "occasional"
	Faint      Clarity = "faint"
)

// StartingDie returns the first die of a chase along tracks of this clarity. By our own house rule, clearer tracks
// start the pursuers closer.
func (c Clarity) StartingDie() dice.Die {
	switch c {
	case Obvious:
		return dice.D8
	case Faint:
		return dice.D12
	default:
		return dice.D10
	}
}

// A Fraction is an exact ratio, such as a part of a speed.
type Fraction struct{ Parts, Whole int }

// Common fractions.
var (
	Full    = Fraction{1, 1}
	Half    = Fraction{1, 2}
	Quarter = Fraction{1, 4}
)

// String returns a form such as 3/4, or "full".
func (f Fraction) String() string {
	if f.Parts == f.Whole {
		return "full"
	}
	return fmt.Sprintf("%d/%d", f.Parts, f.Whole)
}

// Of multiplies a movement rate by the fraction.
func (f Fraction) Of(move int) float64 { return float64(move*f.Parts) / float64(f.Whole) }

// A Rate is how fast a tracker can follow, with the reasons for it.
type Rate struct {
	Fraction  Fraction // Fraction is the share of the tracker's full speed.
	Tracks    Clarity
	PoorLight bool // The light is poor, in an edition where that slows a tracker.
}
