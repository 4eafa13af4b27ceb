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
const stateCount = rungCount * RunToEscape

func stateIndex(d dice.Die, run int) int { return Rung(d)*RunToEscape + run }

// oddsByState holds the odds of each ending from every state, at one round.
type oddsByState [stateCount]Odds

// A rollOutcomes describes what one roll can do from one state: end the chase, or lead to other states.
type rollOutcomes struct {
	endings        Odds
	continueChance float64
	transitions    []transition
}

type transition struct {
	to     int
	chance float64
}

func outcomesOfRoll(d dice.Die, run int, edge Side, anyOne bool) rollOutcomes {
	f := rollOutcomes{transitions: make([]transition, 0, rungCount+1)}
	for face := 1; face <= int(d); face++ {
		chance := edge.chance(d, face)
		next, nextRun, ending := applyFace(d, run, face, anyOne)
		switch to, last := stateIndex(next, nextRun), len(f.transitions)-1; {
		case ending == Caught:
			f.endings.Caught += chance
		case ending == Escaped:
			f.endings.Escaped += chance
		case last >= 0 && f.transitions[last].to == to:
			f.transitions[last].chance += chance
		default:
			f.transitions = append(f.transitions, transition{to, chance})
		}
	}
	f.continueChance = 1 - f.endings.Caught - f.endings.Escaped
	return f
}

// allOutcomes holds the outcomes of a roll from every state. It is keyed by the side with the edge, and then by
// Chase.AnyOne.
var allOutcomes = map[Side]map[bool]*[stateCount]rollOutcomes{
	Neither: outcomesWithEdge(Neither), Pursuers: outcomesWithEdge(Pursuers), Quarry: outcomesWithEdge(Quarry),
}

func outcomesWithEdge(edge Side) map[bool]*[stateCount]rollOutcomes {
	byAnyOne := map[bool]*[stateCount]rollOutcomes{false: {}, true: {}}
	for anyOne, outcomes := range byAnyOne {
		for _, d := range Ladder() {
			for run := range RunToEscape {
				outcomes[stateIndex(d, run)] = outcomesOfRoll(d, run, edge, anyOne)
			}
		}
	}
	return byAnyOne
}

// survival returns the probability that neither the time limit nor morale ends the chase after a round. It also returns
// the odds of those two endings.
func (c Clock) survival(round int) (float64, Odds) {
	switch {
	case c.RanOutBy(round):
		return 0, Odds{Safe: 1}
	case c.checksMoraleAt(round):
		holds := dice.PairAtMost(c.MoraleDie, c.Morale)
		return holds, Odds{GaveUp: 1 - holds}
	}
	return 1, Odds{}
}

// odds returns the odds of each ending before this roll. The arguments survives and stopped come from Clock.survival,
// and after has the odds from each state in the next round.
func (f *rollOutcomes) odds(survives float64, stopped Odds, after *oddsByState) Odds {
	odds := f.endings.plus(f.continueChance, stopped)
	for _, p := range f.transitions {
		odds = odds.plus(p.chance*survives, after[p.to])
	}
	return odds
}

// Forecast works out the exact odds of a running chase. It assumes that any lasting edge stays to the end. The odds are
// secret if the chase's Clock is.
func (c Chase) Forecast() secret.Kept[Forecast] {
	clock := secret.Inside(&c.Clock)
	outcomes := allOutcomes[c.Lasting][c.AnyOne]

	// Work backwards from the time limit, or else from the first morale check, after which all rounds are alike.
	var after oddsByState
	last := clock.SafeIn
	if last == 0 {
		last = clock.MoraleAfter
		survives, stopped := clock.survival(last)
		after = steadyStateOdds(outcomes, survives, stopped)
	}
	for round := last; round > c.Played+1; round-- {
		survives, stopped := clock.survival(round)
		var before oddsByState
		for s := range outcomes {
			before[s] = outcomes[s].odds(survives, stopped, &after)
		}
		after = before
	}

	survives, stopped := clock.survival(c.Played + 1)
	with := func(extra Side) Odds {
		return allOutcomes[c.Edges(extra).Net()][c.AnyOne][stateIndex(c.Die, c.Run)].odds(survives, stopped, &after)
	}
	return secret.HideIf(!c.Clock.Shown, Forecast{with(Neither), with(Pursuers), with(Quarry)})
}

// steadyStateOdds solves the Markov chain for a chase whose rounds are all alike, using Gauss-Jordan elimination. Every
// state can reach an ending, so no pivot is zero.
func steadyStateOdds(outcomes *[stateCount]rollOutcomes, survives float64, stopped Odds) oddsByState {
	var matrix [stateCount][stateCount]float64
	var odds oddsByState
	for s, f := range outcomes {
		matrix[s][s] = 1
		for _, p := range f.transitions {
			matrix[s][p.to] -= p.chance * survives
		}
		odds[s] = f.endings.plus(f.continueChance, stopped)
	}
	for pivot := range stateCount {
		for row := range stateCount {
			if row == pivot || matrix[row][pivot] == 0 {
				continue
			}
			factor := -matrix[row][pivot] / matrix[pivot][pivot]
			for column := pivot; column < stateCount; column++ {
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
