package tracking

import (
	"maps"

	"spoor/rules/clock"
	"spoor/rules/dice"
)

// Facts are everything that is true of a trail at one spot.
type Facts struct {
	Conditions
	Direction, Pace, Build, Riders string
	QuarryMove                     int // 0 for its Kind's
}

// A Spot is the part of a trail where its followers stand, at one moment.
type Spot struct {
	Edition *Edition
	Now     clock.Time
	Elapsed clock.Minutes // on the trail
	Facts   Facts
}

// An Outcome is how a tracker's one roll compares with what is needed now.
type Outcome int

// The outcomes.
const (
	Unrolled Outcome = iota
	Impossible
	Lost
	Found
)

// A Standing is all that anyone may know of how a tracker fares on a trail.
type Standing struct {
	Outcome Outcome
	Rate    Rate // if Found
	Read    bool // they can read the tracks here
}

// Standing compares an attempt with the trail as it now is, and rolls nothing.
func (s Spot) Standing(a Attempt, t Tracker) Standing {
	facts := &s.Facts
	t.PickedUp = t.PickedUp || a.PickedUp()
	assessed := s.Edition.Assess(facts.Conditions, t)
	switch {
	case !assessed.Possible():
		return Standing{Outcome: Impossible}
	case a.Roll == 0:
		return Standing{Outcome: Unrolled}
	case !assessed.Holds(a.Roll):
		return Standing{Outcome: Lost}
	}
	read := !s.Edition.Reads || assessed.Holds(a.Reading) && facts.readableAt(t.Level)
	return Standing{Outcome: Found, Rate: assessed.Rate, Read: read}
}

// Roll rolls the attempt's one die if it is still due, and then reads the tracks.
func (s Spot) Roll(a *Attempt, t Tracker, mode RollMode, r dice.Roller) Standing {
	fresh := s.Standing(*a, t).Outcome == Unrolled
	if fresh {
		a.Roll, a.Dropped = s.Edition.Roll(mode, r)
		a.Edition = s.Edition.Name
	}
	return s.read(a, t, r, fresh && !s.Edition.Reads)
}

// Read rolls the reading die at the first success, and adds what the tracks teach to the attempt.
// What was learned changes only with a fresh die or when game time has passed, so asking again tells no news.
func (s Spot) Read(a *Attempt, t Tracker, r dice.Roller) Standing { return s.read(a, t, r, false) }

func (s Spot) read(a *Attempt, t Tracker, r dice.Roller, fresh bool) Standing {
	facts, standing := &s.Facts, s.Standing(*a, t)
	a.Held = a.Held || standing.Outcome == Found
	if s.Edition.Reads && a.Reading == 0 && standing.Outcome == Found && facts.readableAt(t.Level) {
		a.Reading, fresh = r.Roll(s.Edition.Die), true
		standing = s.Standing(*a, t)
	}
	if !standing.Read {
		return standing
	}
	later := a.ReadAt != s.Now || a.ReadAfter != s.Elapsed
	learned := Findings{}
	maps.Copy(learned, a.Learned)
	if later { // an age that was read earlier is no longer true
		delete(learned, Age)
	}
	for clue, finding := range facts.findings(s.Edition, t.Level) {
		if learned[clue] == "" || (fresh || later) && finding != "" {
			learned[clue] = finding
			if clue == What && finding != "" {
				a.Class = facts.Kind.Class()
			}
		}
	}
	a.Learned, a.ReadAt, a.ReadAfter = learned, s.Now, s.Elapsed
	return standing
}
