package chase

import (
	"math"
	"math/rand/v2"
	"testing"

	"spoor/rules/dice"
)

// These were worked out apart from this package.
var reference = []struct {
	chase Chase
	clock Clock
	want  Odds
}{
	{Chase{Die: 4}, Clock{}, Odds{0.978102, 0.021898, 0, 0}},
	{Chase{Die: 6}, Clock{}, Odds{0.974453, 0.025547, 0, 0}},
	{Chase{Die: 8}, Clock{}, Odds{0.974453, 0.025547, 0, 0}},
	{Chase{Die: 10}, Clock{}, Odds{0.963504, 0.036496, 0, 0}},
	{Chase{Die: 12}, Clock{}, Odds{0.875912, 0.124088, 0, 0}},
	{Chase{Die: 12, Lasting: Pursuers}, Clock{}, Odds{0.992574, 0.007426, 0, 0}},
	{Chase{Die: 10, Lasting: Quarry}, Clock{}, Odds{0.509309, 0.490691, 0, 0}},
	{Chase{Die: 10, Run: 2}, Clock{}, Odds{0.875912, 0.124088, 0, 0}},
	{Chase{Die: 10}, Clock{SafeIn: 4}, Odds{0.281333, 0.014558, 0.704109, 0}},
	{Chase{Die: 6, Played: 2}, Clock{SafeIn: 6}, Odds{0.350087, 0.005382, 0.644531, 0}},
	{Chase{Die: 10}, Clock{MoraleAfter: 3, Morale: 8}, Odds{0.386085, 0.017932, 0, 0.595984}},
	{Chase{Die: 12, Lasting: Pursuers}, Clock{SafeIn: 8, MoraleAfter: 5, Morale: 7},
		Odds{0.840065, 0.007402, 0.011066, 0.141467}},
	{Chase{Die: 10, AnyOne: true}, Clock{}, Odds{0.974170, 0.025830, 0, 0}},
}

func forecast(c Chase) Forecast {
	f, _ := c.Forecast().Public()
	return f
}

func distance(a, b Odds) float64 {
	d := a.plus(-1, b)
	return max(math.Abs(d.Caught), math.Abs(d.Escaped), math.Abs(d.Safe), math.Abs(d.GaveUp))
}

func TestOddsMatchTheReferenceToSixPlaces(t *testing.T) {
	for _, r := range reference {
		if got := forecast(clocked(r.chase, r.clock)).Now; distance(got, r.want) > 0.5e-6 {
			t.Errorf("%+v with %+v: %+v, want %+v", r.chase, r.clock, got, r.want)
		}
	}
}

func TestOddsAgreeWithPlay(t *testing.T) {
	const games = 20_000
	roller := dice.Fair(rand.NewPCG(5, 6))
	starts := []Chase{
		clocked(Chase{Die: 8, Earned: Edges{Quarry: true}, Lasting: Pursuers}, Clock{SafeIn: 3}),
		clocked(Chase{Die: 10, Played: 9, Run: 2, Earned: Edges{Quarry: true}}, Clock{MoraleAfter: 2, Morale: 12}),
		clocked(Chase{Die: 10}, Clock{MoraleAfter: 1, Morale: 11, MoraleDie: dice.D10}),
	}
	for _, r := range reference {
		starts = append(starts, clocked(r.chase, r.clock))
	}
	share := map[Ending]Odds{Caught: {Caught: 1}, Escaped: {Escaped: 1}, Safe: {Safe: 1}, GaveUp: {GaveUp: 1}}
	for _, start := range starts {
		f := forecast(start)
		for extra, want := range []Odds{f.Now, f.PursuersEdge, f.QuarryEdge} {
			var got Odds
			for range games {
				c := start
				for side := []Side{Neither, Pursuers, Quarry}[extra]; c.Ending == Running; side = Neither {
					c.Advance(side, roller, roller)
				}
				got = got.plus(1.0/games, share[c.Ending])
			}
			if fourSigma := 2 / math.Sqrt(games); distance(got, want) > fourSigma {
				t.Errorf("%+v, edge %d: played %+v, forecast %+v", start, extra, got, want)
			}
		}
	}
}

func BenchmarkOddsForTheLongestClock(b *testing.B) {
	c := clocked(Chase{Die: dice.D12, Lasting: Quarry}, Clock{MoraleAfter: 100, Morale: 9})
	for b.Loop() {
		c.Forecast()
	}
}
