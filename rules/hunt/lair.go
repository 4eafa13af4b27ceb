package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// The default lair is two hours' travel ahead of a quarry that has just fled, and two days' marches ahead of any other.
// Both are our own house rules.
const (
	nearLairTravelTime = 2 * clock.Hour
	farLairMarches     = 2
)

// Lair returns the mile at which the quarry stops for good. The result found is false if no lair lies ahead.
func (t *Truth) Lair() (_ Distance, found bool) {
	for _, leg := range t.Legs {
		if leg.Lair {
			return leg.Mile, true
		}
	}
	return 0, false
}

// givenLegs returns the legs ahead without the default lair.
func (t *Truth) givenLegs() []Leg {
	return slices.DeleteFunc(slices.Clone(t.Legs), func(leg Leg) bool { return leg.Lair && t.LairAhead != 0 })
}

// placeDefaultLair puts the default lair ahead of the quarry and of the last leg. Once time has passed on the trail, an
// existing lair moves only if it is no longer ahead of both.
func (t *Truth) placeDefaultLair(e *tracking.Edition) {
	if t.LairAhead == 0 {
		return
	}
	legs, lastLeg := t.givenLegs(), Distance(0)
	if len(legs) > 0 {
		lastLeg = legs[len(legs)-1].Mile
	}
	if lair, found := t.Lair(); found && t.Elapsed > 0 && lair >= t.QuarryMile && lair.tenths() > lastLeg.tenths() {
		return
	}
	if t.Legs = legs; t.Travels == Never || t.Ground.Indoors() {
		return
	}
	from := max(t.QuarryMile, lastLeg)
	speed, _ := t.quarrySpeedAt(from, e)
	t.Legs = append(t.Legs, Leg{Mile: from + stride{speed, t.LairAhead}.distance(), Lair: true})
}

// SetLair puts a trail's lair at a mile. If mile is nil, it removes the lair, even a default one.
func (g *Game) SetLair(id TrailID, mile *Distance) error {
	t := g.trail(id)
	at, found := t.Lair()
	switch {
	case mile != nil:
		at = *mile
	case !found:
		t.LairAhead = 0
		return nil
	default:
		t.LairAhead = 0
	}
	leg, _ := t.LegAt(at)
	leg.Lair = mile != nil
	return g.SetLeg(id, leg)
}

// ErrNoLairChance refuses a lair roll for a quarry whose chance to be in its lair is not known.
var ErrNoLairChance = errors.New("the quarry has no chance in lair")

// A LairRoll is a roll against a creature's percent chance to be in its lair.
type LairRoll struct{ Roll, Chance int }

// Found reports whether the trail leads to a lair.
func (l LairRoll) Found() bool { return l.Roll <= l.Chance }

// RollLair rolls to see whether the party's trail leads to a lair. On a success, it puts the lair a mile ahead of the
// party, with the quarry in it. If chance is 0, the chance from the bestiary is used.
func (g *Game) RollLair(id TrailID, chance int, r dice.Roller) (none secret.Kept[LairRoll], _ error) {
	t := g.trail(id)
	switch chance = cmp.Or(chance, t.Kind.Lair); {
	case t.Status == Ended:
		return none, ErrEnded
	case t.Status == Caught || t.Status == InChase:
		return none, ErrCaught
	case !g.isHeld(g.pursuitOf(t)):
		return none, ErrLost
	case t.Ground.Indoors():
		return none, ErrIndoors
	case chance == 0:
		return none, ErrNoLairChance
	}
	roll := LairRoll{r.Roll(dice.D100), chance}
	if !roll.Found() {
		return secret.Hide(roll), nil
	}
	leg, _ := t.LegAt(t.Mile + Mile)
	leg.Lair = true
	return secret.Hide(roll), t.setLeg(leg, g.setting())
}
