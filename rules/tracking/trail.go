package tracking

import (
	"maps"

	"spoor/rules/dice"
	"spoor/rules/secret"
)

// Facts are everything that is true of a trail.
type Facts struct {
	Conditions
	Direction, Pace, Build, Riders string
	QuarryMove                     int // 0 for the listed creature's
}

// A Trail holds facts that players learn only through Follow and Standing.
type Trail struct {
	Facts secret.Kept[Facts]
}

// An Attempt is one ranger's dice on a trail. A die is 0 until it is rolled.
type Attempt struct {
	Roll, Reading int
	Learned       Findings
}

// Retry forgets the dice, but not what they taught.
func (a *Attempt) Retry() { a.Roll, a.Reading = 0, 0 }

// An Outcome is how a ranger's one roll compares with the present chance.
type Outcome int

// The outcomes.
const (
	Unrolled Outcome = iota
	Impossible
	Lost
	Found
)

// A Standing is all that anyone may know of how a ranger fares on a trail.
type Standing struct {
	Outcome Outcome
	Speed   Speed // if Found
	Read    bool  // the reading die succeeds
}

// Standing compares an attempt with the trail as it now is, and rolls nothing.
func (t Trail) Standing(a Attempt, level int) Standing {
	facts := secret.Inside(&t.Facts)
	assessed := Assess(facts.Conditions, level)
	switch {
	case !assessed.Possible():
		return Standing{Outcome: Impossible}
	case a.Roll == 0:
		return Standing{Outcome: Unrolled}
	case a.Roll > assessed.Chance:
		return Standing{Outcome: Lost}
	}
	read := a.Reading != 0 && a.Reading <= assessed.Chance && facts.readableAt(level)
	return Standing{Outcome: Found, Speed: speedAt(assessed.Chance, facts.Light), Read: read}
}

// Follow rolls whichever dice the attempt is due, and adds what they teach to it.
// Only a fresh reading die can correct what was learned, so asking again tells no news.
func (t Trail) Follow(a *Attempt, level int, r dice.Roller) Standing {
	facts := secret.Inside(&t.Facts)
	if t.Standing(*a, level).Outcome == Unrolled {
		a.Roll = r.Roll(dice.D100)
	}
	freshReading := a.Reading == 0 && t.Standing(*a, level).Outcome == Found && facts.readableAt(level)
	if freshReading {
		a.Reading = r.Roll(dice.D100)
	}
	standing := t.Standing(*a, level)
	if standing.Read {
		learned := Findings{}
		maps.Copy(learned, a.Learned)
		for clue, finding := range facts.findings(level) {
			if learned[clue] == "" || freshReading && finding != "" {
				learned[clue] = finding
			}
		}
		a.Learned = learned
	}
	return standing
}

// RollLair rolls against a creature's chance to be in its lair.
func RollLair(chance int, r dice.Roller) (roll int, inLair bool) {
	roll = r.Roll(dice.D100)
	return roll, roll <= chance
}
