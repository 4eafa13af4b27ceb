package dice

import (
	"math/rand/v2"
	"testing"
)

func fairDice() Roller { return Fair(rand.NewPCG(1, 2)) }

func TestFairDiceAreUniform(t *testing.T) {
	// Chi-squared at p = 0.001, for one fewer degree of freedom than the die has faces.
	for die, critical := range map[Die]float64{
		D4: 16.27, D6: 20.52, D8: 24.32, D10: 27.88, D12: 31.26, D20: 43.82, D100: 148.23,
	} {
		const each = 2000
		roller, counts := fairDice(), make([]float64, die)
		for range each * int(die) {
			counts[roller.Roll(die)-1]++
		}
		var chi float64
		for _, n := range counts {
			chi += (n - each) * (n - each) / each
		}
		if chi > critical {
			t.Errorf("%s: chi-squared %.1f is over %.1f", die, chi, critical)
		}
	}
}

func TestPairAtMost(t *testing.T) {
	for n, ways := range map[int]float64{1: 0, 2: 1, 7: 21, 8: 26, 11: 35, 12: 36} {
		if got := PairAtMost(D6, n); got != ways/36 {
			t.Errorf("PairAtMost(%d) = %v, want %v in 36", n, got, ways)
		}
	}
}
