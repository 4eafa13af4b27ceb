package tracking

import (
	"fmt"
	"math"
)

// DefaultMove is a ranger's move, in inches, unless their sheet says otherwise.
const DefaultMove = 12

// Clarity is how plain the tracks are.
type Clarity string

// The degrees of clarity.
const (
	Obvious    Clarity = "obvious"
	Occasional Clarity = "occasional"
	Faint      Clarity = "faint"
)

// Speed is the share of their move that a ranger makes while tracking.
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

var fractions = map[Speed][2]int{
	{Obvious, false}: {3, 4}, {Obvious, true}: {2, 3},
	{Occasional, false}: {2, 3}, {Occasional, true}: {1, 2},
	{Faint, false}: {1, 2}, {Faint, true}: {1, 4},
}

// String gives the fraction, such as 3/4.
func (s Speed) String() string { return fmt.Sprintf("%d/%d", fractions[s][0], fractions[s][1]) }

// Of is what is left of a move.
func (s Speed) Of(move int) float64 {
	return float64(move*fractions[s][0]) / float64(fractions[s][1])
}

// CatchUp is how long a tracker takes to reach a quarry that keeps moving, to the
// minute. A tracker who is no faster gains only while the quarry rests.
func CatchUp(age Span, tracker, quarry float64) (_ Span, gains bool) {
	if tracker <= quarry {
		return 0, false
	}
	return Span(math.Round(float64(age)*quarry/(tracker-quarry)/float64(Minute))) * Minute, true
}
