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

	Edition   EditionName   // that the dice were rolled in; empty if that was not stored
	Held      bool          // a roll of theirs has held on this trail
	ReadAfter clock.Minutes // ReadAt in the trail's own time, which setting the clock does not touch
}

// PickedUp reports whether a roll of theirs has ever held on this trail. Only a success earns a reading.
func (a Attempt) PickedUp() bool { return a.Held || a.Reading != 0 || len(a.Learned) > 0 }

// KeepTo forgets dice that were rolled in another edition, as an undo can bring back.
func (a *Attempt) KeepTo(e *Edition) {
	if !e.Owns(a.Edition, max(a.Roll, a.Reading)) {
		a.Retry()
	}
	if a.Roll != 0 {
		a.Edition = e.Name
	}
}

// Owns reports whether a roll belongs to the edition. Where none was stored with it, only its face can tell.
func (e *Edition) Owns(rolledIn EditionName, face int) bool {
	return cmp.Or(rolledIn, e.Name) == e.Name && face <= int(e.Die)
}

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

// A Class says whether a ranger does more damage to a creature. It is empty until the
// creature is read, and in a reading by the first release, which went by its name.
type Class string

// The classes.
const (
	GiantClass Class = "giant"
	OtherClass Class = "other"
)

func classOf(kind Kind) Class {
	if kind.GiantClass {
		return GiantClass
	}
	return OtherClass
}

// A Claim says how a stored attempt is related to the character who is about to roll.
type Claim struct{ SameCharacter, SamePlayer bool }

// HeldTo finds the attempt that stands for a character, or gives -1 if they may roll afresh.
// A player has one roll on a trail, however many characters they make. A DM may roll for each.
func HeldTo(attempts []Claim, byDM bool) int {
	found := -1
	for i, claim := range attempts {
		if claim.SameCharacter {
			return i
		}
		if claim.SamePlayer && !byDM && found < 0 {
			found = i
		}
	}
	return found
}
