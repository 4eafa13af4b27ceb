package tracking

import (
	"fmt"

	"spoor/rules/dice"
)

// DefaultMove is a move, in inches, unless a sheet or a list says otherwise.
const DefaultMove = 12

// Clarity is how plain the tracks are. It is empty in an edition that does not say.
type Clarity string

// The degrees of clarity.
const (
	Obvious    Clarity = "obvious"
	Occasional Clarity = "occasional"
	Faint      Clarity = "faint"
)

// StartingDie is the first die of a chase along such tracks. It is a house ruling: the plainer, the nearer.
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

// Of returns that fraction of a move.
func (f Fraction) Of(move int) float64 { return float64(move*f.Parts) / float64(f.Whole) }

// A Rate is how fast a tracker can follow, with the reasons for it.
type Rate struct {
	Fraction  Fraction // of the tracker's own speed
	Tracks    Clarity
	PoorLight bool // The light is poor, in an edition where that slows a tracker.
}
