package tracking

import (
	"cmp"
	"fmt"
	"math"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
)

// This file keeps what the first release exported, when there was one edition, one creature list and no clock.

// Listed fills in the traces and rarity that were left to the creature list.
//
// Deprecated: Set [Conditions.Kind].
func (c Conditions) Listed() Conditions {
	kind := c.WithKind().Kind
	c.Traces, c.Rarity = cmp.Or(c.Traces, kind.Traces), cmp.Or(c.Rarity, kind.Rarity)
	return c
}

// Assess works out the chance for a ranger of the given level, by Unearthed Arcana.
//
// Deprecated: Use [Edition.Assess].
func Assess(c Conditions, level int) Assessment { return assessUA(c.WithKind(), Tracker{Level: level}) }

// A Trail is a Spot by Unearthed Arcana, in a campaign whose clock has never moved.
type Trail struct {
	Facts secret.Kept[Facts]
}

func (t Trail) spot() Spot {
	facts := secret.Inside(&t.Facts)
	facts.Conditions = facts.WithKind()
	return Spot{Edition: unearthedArcana, Now: clock.Start, Facts: t.Facts}
}

// Standing compares an attempt with the trail, and rolls nothing.
//
// Deprecated: Use [Spot.Standing].
func (t Trail) Standing(a Attempt, level int) Standing {
	return t.spot().Standing(a, Tracker{Level: level})
}

// Follow rolls whichever dice the attempt is due, and adds what they teach to it.
//
// Deprecated: Use [Spot.Roll].
func (t Trail) Follow(a *Attempt, level int, r dice.Roller) Standing {
	spot := t.spot()
	spot.Now = a.ReadAt
	return spot.Roll(a, Tracker{Level: level}, "", r)
}

// String gives the fraction by Unearthed Arcana, such as 3/4.
func (s Speed) String() string { return fmt.Sprintf("%d/%d", s.share().Parts, s.share().Whole) }

// Of is what is left of a move by Unearthed Arcana.
//
// Deprecated: Use [Share.Of].
func (s Speed) Of(move int) float64 { return s.share().Of(move) }

// CatchUp is how long a tracker takes to reach a quarry that never rests, to the minute.
//
// Deprecated: Use the forecast of the package hunt, which knows of camps, rain and legs.
func CatchUp(age Span, tracker, quarry float64) (_ Span, gains bool) {
	if tracker <= quarry {
		return 0, false
	}
	return Span(math.Round(float64(age)*quarry/(tracker-quarry)/float64(Minute))) * Minute, true
}

// ParseLapse is ParseSignedDuration where a round is a minute.
func ParseLapse(text string) (Lapse, error) { return parseLapse(text, Minute) }
