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
	QuarryMove                     int // If QuarryMove is 0, Kind.Move is used.
}

// A Spot is the part of a trail where its followers stand, at one moment.
type Spot struct {
	Edition *Edition
	Now     clock.Time
	Elapsed clock.Minutes // Elapsed is how much time has passed on the trail.
	Facts   Facts
}

// An Outcome is how a tracker's one roll compares with what is needed now.
type Outcome int

// These are the outcomes of a tracking attempt.
const (
	Unrolled Outcome = iota
	Impossible
	Lost
	Found
)

// A Standing is a tracker's result at one spot on a trail. It holds no secrets.
type Standing struct {
	Outcome Outcome
	Rate    Rate // Rate is set only if the Outcome is Found.
	Read    bool // Read is true if the tracker can read the tracks here.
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

// Roll makes the tracking roll, unless it has been made already or is impossible. It then reads the tracks.
func (s Spot) Roll(a *Attempt, t Tracker, mode RollMode, r dice.Roller) Standing {
	fresh := s.Standing(*a, t).Outcome == Unrolled
	if fresh {
		a.Roll, a.Dropped = s.Edition.Roll(mode, r)
		a.Edition = s.Edition.Name
	}
	return s.read(a, t, r, fresh && !s.Edition.Reads)
}

// Read adds what the tracks reveal to the attempt, and rolls to read them if that roll is due. Known clues change only
// after a new roll or after game time passes, so repeating a request reveals nothing more.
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
	if later { // An age that was read earlier is now out of date.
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
