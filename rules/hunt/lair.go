package hunt

import (
	"cmp"
	"errors"

	"spoor/rules/dice"
	"spoor/rules/secret"
)

// ErrNoLairChance refuses a lair roll for a quarry whose chance to be in its lair is not known.
var ErrNoLairChance = errors.New("the quarry has no chance in lair")

// A LairRoll is a roll against a creature's percent chance to be in its lair.
type LairRoll struct{ Roll, Chance int }

// Found reports whether the trail leads to a lair.
func (l LairRoll) Found() bool { return l.Roll <= l.Chance }

// RollLair rolls whether a trail that the party holds leads to a lair. A chance of 0 means the quarry's listed one.
func (g *Game) RollLair(id TrailID, chance int, r dice.Roller) (none secret.Kept[LairRoll], _ error) {
	t := g.trail(id)
	switch chance = cmp.Or(chance, t.Kind.Lair); {
	case !g.isHeld(g.pursuitOf(t)):
		return none, ErrLost
	case t.Ground.Indoors():
		return none, ErrIndoors
	case chance == 0:
		return none, ErrNoLairChance
	}
	return secret.Hide(LairRoll{r.Roll(dice.D100), chance}), nil
}
