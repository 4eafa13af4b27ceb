// Package mount is control, befriending, morale and wounds, from Alexis Smolensk's "The Pony".
package mount

import (
	"cmp"

	"spoor/rules/bestiary"
	"spoor/rules/dice"
)

// Obedience says whether an animal needs control rolls.
type Obedience string

// The kinds of obedience.
const (
	ByRoll Obedience = "roll"
	Always Obedience = "always" // corral-trained, or intelligent and willing
	Never  Obedience = "never"  // mindless
)

// A Status says whether an animal is with the party. One that is not takes no part in any roll.
type Status string

// The statuses.
const (
	Present Status = ""
	Away    Status = "away"
	Sold    Status = "sold"
	Dead    Status = "dead"
)

// An Animal is all that belongs to the beast, whoever rides it.
type Animal struct {
	HitDice   bestiary.HitDice
	Riding    bestiary.Riding
	Move      int // in inches; 0 if not known
	Flying    bool
	Fly       int // its move in the air, in inches; 0 if it has none of its own
	Modifier  int
	Obeys     Obedience
	Morale    int // lower is braver
	Tamed     bool
	Unbroken  bool
	Devoted   bool // a reaction of 18 has steadied it, which happens once
	InControl bool
	Afoot     bool // its rider was thrown, or missed the saddle
	Status    Status
	Health

	WaitingBond int // earned with nobody in the saddle, and kept for its next rider
}

// A Partnership belongs to one rider and one animal together.
type Partnership struct{ Bond, Practice int }

// New returns an animal as its origin leaves it.
func New(hitDice bestiary.HitDice, riding bestiary.Riding, origin bestiary.Origin) Animal {
	animal := Animal{HitDice: hitDice, Riding: riding, Obeys: ByRoll, Morale: 12, Unbroken: origin == bestiary.Wild}
	if origin == bestiary.Bought {
		animal.Morale, animal.Tamed, animal.InControl = 9, true, true
	}
	return animal
}

// Of returns an animal of a kind. Where the creature does not say, it is bought and an ordinary mount.
// It has the average hit points of its hit dice.
func Of(creature bestiary.Creature) Animal {
	animal := New(creature.HitDice,
		cmp.Or(creature.Riding, bestiary.Ordinary), cmp.Or(creature.Origin, bestiary.Bought))
	animal.Move, animal.Flying, animal.Fly = creature.Move, creature.Flying, creature.Fly
	animal.HitPoints = creature.HitDice.Average()
	if creature.Intelligence == bestiary.Mindless {
		animal.Obeys, animal.InControl = Never, false
	}
	return animal
}

// FlyingMove is the animal's move in the air, in inches, or 0 if it does not fly.
// One that has no flying move of its own flies at its Move.
func (a Animal) FlyingMove() int {
	if !a.Flying {
		return 0
	}
	return cmp.Or(a.Fly, a.Move)
}

// Ridden reports whether the animal takes a rider. One that does not has only morale.
func (a Animal) Ridden() bool { return a.Riding != bestiary.NotRidden }

// Along reports whether the animal goes with the party, ridden or led. An untamed one does so only if it
// always obeys, or while it has a rider who controls it.
func (a Animal) Along(hasRider bool) bool {
	willing := a.Tamed || a.Obeys == Always || hasRider && a.InControl
	return willing && a.Status == Present && !a.Fled && !a.Down()
}

// Carries reports whether a rider, if it has one, is in the saddle and goes where they will.
func (a Animal) Carries() bool {
	return a.Along(true) && a.Ridden() && !a.Afoot && (a.Obeys == Always || a.Obeys == ByRoll && a.InControl)
}

// CheckMorale rolls 2d6 under stress. An animal that holds grows braver, and one
// that fails has fled, and is out of control.
func (a *Animal) CheckMorale(r dice.Roller) (roll dice.Pair, holds bool) {
	roll = dice.RollPair(dice.D6, r)
	holds = roll.Sum() >= a.Morale
	a.Fled = !holds
	if holds {
		a.steady()
	} else {
		a.InControl = false
	}
	return roll, holds
}

// HoldOdds is the probability that the next morale check holds.
func (a Animal) HoldOdds() float64 { return 1 - dice.PairAtMost(dice.D6, a.Morale-1) }

// steady leaves alone a 2 that the DM has set.
func (a *Animal) steady() {
	if a.Morale > 3 {
		a.Morale--
	}
}

// DefaultBond is what a reaction of 18 earns, unless the DM names another bond.
const DefaultBond = 15

// A Reaction is 3d6.
type Reaction [3]int

// Sum adds the three faces.
func (r Reaction) Sum() int { return r[0] + r[1] + r[2] }

// Tames reports whether the reaction is good enough to tame.
func (r Reaction) Tames() bool { return r.Sum() >= 9 }

// Fanatical reports whether the reaction earns a bond.
func (r Reaction) Fanatical() bool { return r.Sum() == 18 }

// Befriend rolls the animal's reaction. A fanatical one sets the partnership's bond.
func (a *Animal) Befriend(p *Partnership, bond int, r dice.Roller) Reaction {
	reaction := Reaction{r.Roll(dice.D6), r.Roll(dice.D6), r.Roll(dice.D6)}
	a.Tamed = a.Tamed || reaction.Tames()
	if reaction.Fanatical() {
		p.Bond = bond
		if !a.Devoted {
			a.Devoted = true
			a.steady()
		}
	}
	return reaction
}

// SeizeModifier applies to the first check of a climb, unless the DM gives another.
const SeizeModifier = -4

// A DexCheck is a d20 at or under a score.
type DexCheck struct{ Roll, Score int }

// Passed reports whether the check succeeded.
func (c DexCheck) Passed() bool { return c.Roll <= c.Score }

// Climb rolls to seize the saddle and, if that succeeds, to get seated. A miss is part of a fight, and bars
// control rolls until a climb succeeds or that fight ends.
func (a *Animal) Climb(dex, modifier int, r dice.Roller) (checks []DexCheck, seated bool) {
	for _, score := range []int{dex + modifier, dex} {
		check := DexCheck{Roll: r.Roll(dice.D20), Score: score}
		checks = append(checks, check)
		a.Afoot = !check.Passed()
		if a.Afoot {
			break
		}
	}
	if a.MissedClimb = a.Afoot; a.MissedClimb || !a.InFight() {
		a.SinceWound = 0
	}
	return checks, !a.Afoot
}
