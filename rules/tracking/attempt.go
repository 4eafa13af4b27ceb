package tracking

import (
	"cmp"

	"spoor/rules/clock"
)

// An Attempt is one tracker's dice on a trail. A die is 0 until it is rolled.
type Attempt struct {
	Roll, Reading int
	Dropped       int // Dropped is the discarded die of a roll with advantage or disadvantage.
	Learned       Findings
	ReadAt        clock.Time // ReadAt is when the tracks were last read.
	Class         Class      // Class says whether the creature that was identified is giant class.

	Edition EditionName // Edition is the edition under which the dice were rolled.
	Held    bool        // Held is true once one of the tracker's rolls has succeeded on this trail.
	// ReadAfter is ReadAt as elapsed time on the trail, which is unaffected by setting the clock.
	ReadAfter clock.Minutes
}

// PickedUp reports whether the tracker has ever succeeded on this trail. Having read the tracks implies an earlier
// success.
func (a Attempt) PickedUp() bool { return a.Held || a.Reading != 0 || len(a.Learned) > 0 }

// Latest returns the attempt that read the tracks most recently. In a tie, it returns the one that learned the most.
func Latest(attempts []Attempt, now clock.Time) (best Attempt) {
	readAt := func(a Attempt) clock.Time { // The clock may have been set back since the reading.
		if a.ReadAt > now {
			return -1
		}
		return a.ReadAt
	}
	for _, a := range attempts {
		order := cmp.Or(int(a.ReadAfter-best.ReadAfter), int(readAt(a)-readAt(best)), len(a.Learned)-len(best.Learned))
		if len(a.Learned) > 0 && (order > 0 || len(best.Learned) == 0) {
			best = a
		}
	}
	return best
}

// Retry clears the attempt's dice so that they can be rolled again. It keeps what the tracker has learned.
func (a *Attempt) Retry() { a.Roll, a.Reading, a.Dropped = 0, 0, 0 }

// A Class says whether a ranger does more damage to a creature. It is empty until the creature is identified.
type Class string

// These are the classes of creature.
const (
	GiantClass Class = "giant"
	OtherClass Class = "other"
)

// Class returns the class of a creature of this kind.
func (kind Kind) Class() Class {
	if kind.GiantClass {
		return GiantClass
	}
	return OtherClass
}
