package tracking

import "spoor/rules/clock"

// An Attempt is one tracker's dice on a trail. A die is 0 until it is rolled.
type Attempt struct {
	Roll, Reading int
	Dropped       int // the other die of a roll with an Edge
	Learned       Findings
	ReadAt        clock.Time // when it was learned
	Class         Class      // of the creature that was read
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
