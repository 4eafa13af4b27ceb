package tracking

import (
	"cmp"

	"spoor/rules/clock"
)

// An Attempt is one tracker's dice on a trail. A die is 0 until it is rolled.
type Attempt struct {
	Roll, Reading int
	Dropped       int // the other die of a roll with an Edge
	Learned       Findings
	ReadAt        clock.Time // when it was learned
	Class         Class      // of the creature that was read

	Edition   EditionName   // that the dice were rolled in
	Held      bool          // a roll of theirs has held on this trail
	ReadAfter clock.Minutes // ReadAt in the trail's own time, which setting the clock does not touch
}

// PickedUp reports whether a roll of theirs has ever held on this trail. Only a success earns a reading.
func (a Attempt) PickedUp() bool { return a.Held || a.Reading != 0 || len(a.Learned) > 0 }

// Latest gives the attempt with the latest reading, and of those the fullest.
func Latest(attempts []Attempt, now clock.Time) (best Attempt) {
	readAt := func(a Attempt) clock.Time { // the clock may have been set back since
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

// Retry forgets the dice, but not what they taught.
func (a *Attempt) Retry() { a.Roll, a.Reading, a.Dropped = 0, 0, 0 }

// A Class says whether a ranger does more damage to a creature. It is empty until the creature is identified.
type Class string

// The classes.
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
