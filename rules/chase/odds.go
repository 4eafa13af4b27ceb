package chase

import (
	"spoor/rules/dice"
	"spoor/rules/secret"
)

// Odds are the probabilities of the four endings.
type Odds struct{ Caught, Escaped, Safe, GaveUp float64 }

func (o Odds) plus(weight float64, other Odds) Odds {
	return Odds{
		o.Caught + weight*other.Caught, o.Escaped + weight*other.Escaped,
		o.Safe + weight*other.Safe, o.GaveUp + weight*other.GaveUp,
	}
}

// A Forecast holds the odds as things stand, and with one more edge on the next roll.
type Forecast struct{ Now, PursuersEdge, QuarryEdge Odds }

// A chase is a Markov chain whose states are a rung and a run of top faces.
const states = rungs * RunToEscape

func state(d dice.Die, run int) int { return Rung(d)*RunToEscape + run }

// outlook holds the odds from each state, at some round.
type outlook [states]Odds

// A fan is where one roll can lead from one state.
type fan struct {
	ends   Odds
	goesOn float64
	paths  []path
}

type path struct {
	to     int
	chance float64
}

func fanOut(d dice.Die, run int, edge Side, anyOne bool) fan {
	f := fan{paths: make([]path, 0, rungs+1)}
	for face := 1; face <= int(d); face++ {
		chance := edge.chance(d, face)
		next, nextRun, ending := step(d, run, face, anyOne)
		switch to, last := state(next, nextRun), len(f.paths)-1; {
		case ending == Caught:
			f.ends.Caught += chance
		case ending == Escaped:
			f.ends.Escaped += chance
		case last >= 0 && f.paths[last].to == to:
			f.paths[last].chance += chance
		default:
			f.paths = append(f.paths, path{to, chance})
		}
	}
	f.goesOn = 1 - f.ends.Caught - f.ends.Escaped
	return f
}

// allFans has the fan from every state, by edge and by whether any 1 catches. Each is worked out once.
var allFans = map[Side]map[bool]*[states]fan{
	Neither: fansWith(Neither), Pursuers: fansWith(Pursuers), Quarry: fansWith(Quarry),
}

func fansWith(edge Side) map[bool]*[states]fan {
	byAnyOne := map[bool]*[states]fan{false: {}, true: {}}
	for anyOne, fans := range byAnyOne {
		for _, d := range Ladder() {
			for run := range RunToEscape {
				fans[state(d, run)] = fanOut(d, run, edge, anyOne)
			}
		}
	}
	return byAnyOne
}

// survival is the chance that the clock lets a chase go on after the round, and
// the odds of what ends it otherwise.
func (c Clock) survival(round int) (float64, Odds) {
	switch {
	case c.RanOutBy(round):
		return 0, Odds{Safe: 1}
	case c.checksAt(round):
		holds := dice.PairAtMost(c.MoraleDie, c.Morale)
		return holds, Odds{GaveUp: 1 - holds}
	}
	return 1, Odds{}
}

// odds looks one round ahead, given the clock's verdict on it and the outlook after it.
func (f *fan) odds(survives float64, stopped Odds, after *outlook) Odds {
	odds := f.ends.plus(f.goesOn, stopped)
	for _, p := range f.paths {
		odds = odds.plus(p.chance*survives, after[p.to])
	}
	return odds
}

// Forecast works out the exact odds of a running chase. They assume that a lasting
// edge lasts, and they are as secret as the clock.
func (c Chase) Forecast() secret.Kept[Forecast] {
	clock := secret.Inside(&c.Clock)
	fans := allFans[c.Lasting][c.AnyOne]

	// Work back from the round after which the clock changes nothing more.
	var after outlook
	last := clock.SafeIn
	if last == 0 {
		last = clock.MoraleAfter
		survives, stopped := clock.survival(last)
		after = steadyOutlook(fans, survives, stopped)
	}
	for round := last; round > c.Played+1; round-- {
		survives, stopped := clock.survival(round)
		var before outlook
		for s := range fans {
			before[s] = fans[s].odds(survives, stopped, &after)
		}
		after = before
	}

	survives, stopped := clock.survival(c.Played + 1)
	with := func(extra Side) Odds {
		return allFans[c.Edges(extra).Net()][c.AnyOne][state(c.Die, c.Run)].odds(survives, stopped, &after)
	}
	return secret.HideIf(!c.Clock.Shown, Forecast{with(Neither), with(Pursuers), with(Quarry)})
}

// steadyOutlook solves the chain when every round is like the last, by Gauss-Jordan
// elimination. Every state can reach an ending, so no pivot is zero.
func steadyOutlook(fans *[states]fan, survives float64, stopped Odds) outlook {
	var matrix [states][states]float64
	var odds outlook
	for s, f := range fans {
		matrix[s][s] = 1
		for _, p := range f.paths {
			matrix[s][p.to] -= p.chance * survives
		}
		odds[s] = f.ends.plus(f.goesOn, stopped)
	}
	for pivot := range states {
		for row := range states {
			if row == pivot || matrix[row][pivot] == 0 {
				continue
			}
			factor := -matrix[row][pivot] / matrix[pivot][pivot]
			for column := pivot; column < states; column++ {
				matrix[row][column] += factor * matrix[pivot][column]
			}
			odds[row] = odds[row].plus(factor, odds[pivot])
		}
	}
	for s := range odds {
		odds[s] = Odds{}.plus(1/matrix[s][s], odds[s])
	}
	return odds
}
