// Package chase is the dice ladder of nwaber's Trail Mix, with its exact odds.
package chase

import (
	"spoor/rules/dice"
	"spoor/rules/secret"
)

const (
	rungs = 5
	// RunToEscape is how many top faces in a row let the quarry get away.
	RunToEscape = 3
	// DefaultRounds is how long a chase lasts unless the DM gives another limit. It is a house number.
	DefaultRounds = 6
)

// Ladder lists the dice from nearest to farthest.
func Ladder() [rungs]dice.Die { return [...]dice.Die{dice.D4, dice.D6, dice.D8, dice.D10, dice.D12} }

// Rung is a die's place on the Ladder, from 0.
func Rung(d dice.Die) int { return int(d-dice.D4) / 2 }

// An Ending is how a chase finished.
type Ending string

// The endings.
const (
	Running   Ending = ""
	Caught    Ending = "caught"
	Escaped   Ending = "escaped"
	Safe      Ending = "safe"
	GaveUp    Ending = "gave-up"
	CalledOff Ending = "called-off"
)

// A Clock ends a chase that the dice do not. Its rounds count from the start, and 0 is never.
type Clock struct {
	SafeIn      int // the round at whose end the quarry reaches the Haven
	Haven       string
	MoraleAfter int // the first round at whose end the pursuers check Morale
	Morale      int // The pursuers go on if two of the MoraleDie come to this or less.
	MoraleDie   dice.Die
}

// HighestMorale returns the morale at which the pursuers never give up.
func (c Clock) HighestMorale() int { return 2 * int(c.MoraleDie) }

// RanOutBy reports whether the quarry would have reached its haven within so many rounds.
// A chase that has played that many cannot be given this clock.
func (c Clock) RanOutBy(round int) bool { return c.SafeIn > 0 && round >= c.SafeIn }

func (c Clock) checksAt(round int) bool { return c.MoraleAfter > 0 && round >= c.MoraleAfter }

// A Chase is the state between two rounds.
type Chase struct {
	Die     dice.Die // the next one to roll; in an ended chase, where it stood
	Played  int      // rounds so far
	Run     int      // top faces in a row
	Lasting Side
	Earned  Edges // for the next roll only
	AnyOne  bool  // a 1 catches on any die
	Clock   secret.Kept[Clock]
	Ending  Ending
}

// New returns a chase on the d10, with no time limit. Its pursuers check morale on two of the given die, against
// the commonest sum of those.
func New(moraleDie dice.Die) Chase {
	return Chase{Die: dice.D10, Clock: secret.HideIf(false, Clock{Morale: int(moraleDie) + 1, MoraleDie: moraleDie})}
}

// NextRound returns the number of the round that will be rolled next. The first is 1.
func (c Chase) NextRound() int { return c.Played + 1 }

// SetLimit lets the quarry get away after so many rounds.
func (c *Chase) SetLimit(rounds int) { secret.Inside(&c.Clock).SafeIn = rounds }

// SetDie puts the chase on a rung. Another die than the present one ends the run of top faces.
func (c *Chase) SetDie(d dice.Die) {
	if d != c.Die {
		c.Die, c.Run = d, 0
	}
}

// A Round is what was rolled in one.
type Round struct {
	Number        int
	Die           dice.Die
	Edge          Side
	Kept, Dropped int // Dropped is 0 without an edge
	// Morale is as secret as the clock, even when it was not rolled.
	Morale secret.Kept[dice.Pair]
}

// Next is the smallest die whose top face is greater than the kept one, or else the d12.
func (r Round) Next() dice.Die { return dieAbove(r.Kept) }

func dieAbove(face int) dice.Die { return min(max(dice.Die(face/2*2+2), dice.D4), dice.D12) }

// Edges are those on the next roll, given one more for that roll alone.
func (c Chase) Edges(extra Side) Edges { return c.Earned.With(c.Lasting).With(extra) }

// EndsOn is how the chase would end if the next round kept this face, leaving the clock aside.
func (c Chase) EndsOn(face int) Ending {
	_, _, ending := step(c.Die, c.Run, face, c.AnyOne)
	return ending
}

// HighestClosingFace is the highest face of the next roll that leads to a smaller die, or on the d4 to a capture.
func (c Chase) HighestClosingFace() int { return int(c.Die) - 3 }

// PursuitDice is how many dice the next round rolls before those of any morale check.
func (c Chase) PursuitDice(extra Side) int {
	if c.Edges(extra).Net() == Neither {
		return 1
	}
	return 2
}

// Advance plays one round of a running chase. The morale check has its own
// Roller, since it may be a secret.
func (c *Chase) Advance(extra Side, pursuit, morale dice.Roller) Round {
	round := Round{Number: c.NextRound(), Die: c.Die, Edge: c.Edges(extra).Net()}
	round.Kept, round.Dropped = round.Edge.roll(c.Die, pursuit)
	c.Played, c.Earned = round.Number, Edges{}
	c.Die, c.Run, c.Ending = step(c.Die, c.Run, round.Kept, c.AnyOne)

	var checked dice.Pair
	switch clock := secret.Inside(&c.Clock); {
	case c.Ending != Running:
	case clock.RanOutBy(c.Played):
		c.Ending = Safe
	case clock.checksAt(c.Played):
		checked = dice.RollPair(clock.MoraleDie, morale)
		if checked.Sum() > clock.Morale {
			c.Ending = GaveUp
		}
	}
	round.Morale = secret.HideIf(!c.Clock.Shown, checked)
	return round
}

// step is what one kept face does, before the clock has its say.
func step(d dice.Die, run, face int, anyOne bool) (next dice.Die, nextRun int, ending Ending) {
	if face == int(d) {
		nextRun = run + 1
	}
	switch {
	case face == 1 && (d == dice.D4 || anyOne):
		ending = Caught
	case face == 12 || nextRun == RunToEscape:
		ending = Escaped
	}
	return dieAbove(face), nextRun, ending
}
