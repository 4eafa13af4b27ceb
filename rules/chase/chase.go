// Package chase is the dice ladder of nwaber's Trail Mix, with its exact odds.
package chase

import (
	"spoor/rules/dice"
	"spoor/rules/secret"
)

const (
	rungCount = 5
	// RunToEscape is how many times in a row the die must show its highest face for the quarry to escape.
	RunToEscape = 3
	// DefaultRounds is how long a chase lasts unless the DM gives another limit. This is our own house rule.
	DefaultRounds = 6
)

// Ladder lists the dice from nearest to farthest.
func Ladder() [rungCount]dice.Die {
	return [...]dice.Die{dice.D4, dice.D6, dice.D8, dice.D10, dice.D12}
}

// Rung is a die's place on the Ladder, from 0.
func Rung(d dice.Die) int { return int(d-dice.D4) / 2 }

// An Ending is how a chase finished.
type Ending string

// These are the ways in which a chase can end. Running means that it has not ended.
const (
	Running   Ending = ""
	Caught    Ending = "caught"
	Escaped   Ending = "escaped"
	Safe      Ending = "safe"
	GaveUp    Ending = "gave-up"
	CalledOff Ending = "called-off"
)

// A Clock has the limits that can end a chase apart from its dice: a time limit and morale checks. Rounds are counted
// from the start of the chase, and a round of 0 means never.
type Clock struct {
	SafeIn      int // The quarry reaches the Haven at the end of round SafeIn.
	Haven       string
	MoraleAfter int // The pursuers check morale after this round and each later one.
	Morale      int // The pursuers keep going if the sum of two MoraleDie rolls is at most Morale.
	MoraleDie   dice.Die
}

// HighestMorale returns the morale at which the pursuers never give up.
func (c Clock) HighestMorale() int { return 2 * int(c.MoraleDie) }

// RanOutBy reports whether the quarry reaches its haven by the end of the given round.
func (c Clock) RanOutBy(round int) bool { return c.SafeIn > 0 && round >= c.SafeIn }

func (c Clock) checksMoraleAt(round int) bool { return c.MoraleAfter > 0 && round >= c.MoraleAfter }

// A Chase is the state of a chase between two rounds.
type Chase struct {
	Die     dice.Die // Die is the die for the next roll. It stops changing when the chase ends.
	Played  int      // Played is the number of rounds played.
	Run     int      // Run is how many rolls in a row have shown the die's highest face.
	Lasting Side     // Lasting is the side that has the edge on every roll, or Neither.
	Earned  Edges    // Earned has the edges that apply to the next roll only.
	AnyOne  bool     // AnyOne means that a 1 catches the quarry on any die, not only on the d4.
	Clock   secret.Kept[Clock]
	Ending  Ending
}

// New returns a chase on the d10, with no time limit. The pursuers' morale is the most likely sum of two rolls of
// moraleDie.
func New(moraleDie dice.Die) Chase {
	return Chase{Die: dice.D10, Clock: secret.HideIf(false, Clock{Morale: int(moraleDie) + 1, MoraleDie: moraleDie})}
}

// NextRound returns the number of the round that will be rolled next. The first is 1.
func (c Chase) NextRound() int { return c.Played + 1 }

// SetLimit lets the quarry get away after so many rounds.
func (c *Chase) SetLimit(rounds int) { secret.Inside(&c.Clock).SafeIn = rounds }

// SetDie moves the chase to a die on the ladder. Changing the die resets Run.
func (c *Chase) SetDie(d dice.Die) {
	if d != c.Die {
		c.Die, c.Run = d, 0
	}
}

// A Round records the dice that were rolled in one round of a chase.
type Round struct {
	Number        int
	Die           dice.Die
	Edge          Side
	Kept, Dropped int // Dropped is 0 if neither side had the edge.
	// Morale is the morale roll, if one was made. It is secret whenever the chase's Clock is, so that players cannot
	// tell whether it was rolled.
	Morale secret.Kept[dice.Pair]
}

// Next returns the die for the following round: the smallest die with more faces than the kept roll, up to the d12.
func (r Round) Next() dice.Die { return dieAbove(r.Kept) }

func dieAbove(face int) dice.Die { return min(max(dice.Die(face/2*2+2), dice.D4), dice.D12) }

// Edges returns the edges that apply to the next roll, with an extra edge for the given side.
func (c Chase) Edges(extra Side) Edges { return c.Earned.With(c.Lasting).With(extra) }

// EndsOn returns how the chase would end if the next roll were the given face. It ignores the time limit and morale.
func (c Chase) EndsOn(face int) Ending {
	_, _, ending := applyFace(c.Die, c.Run, face, c.AnyOne)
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
	c.Die, c.Run, c.Ending = applyFace(c.Die, c.Run, round.Kept, c.AnyOne)

	var checked dice.Pair
	switch clock := secret.Inside(&c.Clock); {
	case c.Ending != Running:
	case clock.RanOutBy(c.Played):
		c.Ending = Safe
	case clock.checksMoraleAt(c.Played):
		checked = dice.RollPair(clock.MoraleDie, morale)
		if checked.Sum() > clock.Morale {
			c.Ending = GaveUp
		}
	}
	round.Morale = secret.HideIf(!c.Clock.Shown, checked)
	return round
}

// applyFace returns the die, run and ending that result from rolling a face. It ignores the time limit and morale.
func applyFace(d dice.Die, run, face int, anyOne bool) (next dice.Die, nextRun int, ending Ending) {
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
