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

// A Share is the part of their move that a tracker makes.
type Share struct{ Parts, Whole int }

// String gives the fraction, such as 3/4, or "full".
func (s Share) String() string {
	if s.Parts == s.Whole {
		return "full"
	}
	return fmt.Sprintf("%d/%d", s.Parts, s.Whole)
}

// Of is what is left of a move.
func (s Share) Of(move int) float64 { return float64(move*s.Parts) / float64(s.Whole) }

// Speed is what slows a tracker.
type Speed struct {
	Tracks    Clarity
	PoorLight bool
}

func speedAt(chance int, light Light) Speed {
	speed := Speed{Tracks: Faint, PoorLight: light == PoorLight || light == Darkness}
	if chance > 70 {
		speed.Tracks = Obvious
	} else if chance > 30 {
		speed.Tracks = Occasional
	}
	return speed
}

var sharesUA = map[Speed]Share{
	{Obvious, false}: {3, 4}, {Obvious, true}: {2, 3},
	{Occasional, false}: {2, 3}, {Occasional, true}: {1, 2},
	{Faint, false}: {1, 2}, {Faint, true}: {1, 4},
}

func (s Speed) share() Share { return sharesUA[s] }
