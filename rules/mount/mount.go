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
	Always Obedience = "always" // The animal is corral-trained, or is intelligent and willing.
	Never  Obedience = "never"  // The animal is mindless.
)

// A Status says whether an animal is with the party. One that is not takes no part in any roll.
type Status string

// These are the statuses of an animal.
const (
	Present Status = ""
	Away    Status = "away"
	Sold    Status = "sold"
	Dead    Status = "dead"
)

// An Animal has the stats and condition of a mount, apart from those that depend on its rider.
type Animal struct {
	HitDice   bestiary.HitDice
	Riding    bestiary.Riding
	Move      int // Move is the land movement rate in inches, or 0 if it is unknown.
	Flying    bool
	Fly       int // Fly is the flying movement rate in inches. If it is 0, a flier uses Move.
	Modifier  int
	Obeys     Obedience
	Morale    int // A lower Morale is braver.
	Tamed     bool
	Unbroken  bool
	Devoted   bool // Devoted is true once a reaction of 18 has improved its morale, which happens only once.
	InControl bool
	Afoot     bool // Afoot is true if the rider was thrown, or failed to climb on.
	Status    Status
	Health

	WaitingBond int // WaitingBond is a bond that was earned with no rider. It goes to the next rider.
}

// A Partnership has the control bonuses that one rider has earned with one animal.
type Partnership struct{ Bond, Practice int }

// New returns an animal whose morale and training depend on whether it was bought, captured or found wild.
func New(hitDice bestiary.HitDice, riding bestiary.Riding, origin bestiary.Origin) Animal {
	animal := Animal{HitDice: hitDice, Riding: riding, Obeys: ByRoll, Morale: 12, Unbroken: origin == bestiary.Wild}
	if origin == bestiary.Bought {
		animal.Morale, animal.Tamed, animal.InControl = 9, true, true
	}
	return animal
}

// Of returns a new animal with a creature's stats and average hit points. Unless the creature says otherwise, it is an
// ordinary mount that was bought.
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

// FlyingMove returns the animal's flying movement rate in inches, or 0 if it does not fly. A flier with no separate
// flying rate uses its Move.
func (a Animal) FlyingMove() int {
	if !a.Flying {
		return 0
	}
	return cmp.Or(a.Fly, a.Move)
}

// Ridden reports whether the animal can be ridden. Other animals make only morale checks.
func (a Animal) Ridden() bool { return a.Riding != bestiary.NotRidden }

// Along reports whether the animal goes with the party, ridden or led. An untamed one does so only if it
// always obeys, or while it has a rider who controls it.
func (a Animal) Along(hasRider bool) bool {
	willing := a.Tamed || a.Obeys == Always || hasRider && a.InControl
	return willing && a.Status == Present && !a.Fled && !a.Down()
}

// Carries reports whether the animal would carry a rider now: it is with the party, is under control, and has not left
// its rider on foot.
func (a Animal) Carries() bool {
	return a.Along(true) && a.Ridden() && !a.Afoot && (a.Obeys == Always || a.Obeys == ByRoll && a.InControl)
}

// CheckMorale rolls a 2d6 morale check. The result holds is true if the animal passes, which improves its morale. If it
// fails, it flees and is out of control.
func (a *Animal) CheckMorale(r dice.Roller) (roll dice.Pair, holds bool) {
	roll = dice.RollPair(dice.D6, r)
	holds = roll.Sum() >= a.Morale
	a.Fled = !holds
	if holds {
		a.improveMorale()
	} else {
		a.InControl = false
	}
	return roll, holds
}

// HoldOdds returns the probability that the animal passes its next morale check.
func (a Animal) HoldOdds() float64 { return 1 - dice.PairAtMost(dice.D6, a.Morale-1) }

// improveMorale makes the animal braver by one point, down to a Morale of 3. A lower value set by the DM is kept.
func (a *Animal) improveMorale() {
	if a.Morale > 3 {
		a.Morale--
	}
}

// DefaultBond is what a reaction of 18 earns, unless the DM names another bond.
const DefaultBond = 15

// A Reaction is the 3d6 that are rolled when someone tries to befriend an animal.
type Reaction [3]int

// Sum adds the three faces.
func (r Reaction) Sum() int { return r[0] + r[1] + r[2] }

// Tames reports whether the reaction is good enough to tame.
func (r Reaction) Tames() bool { return r.Sum() >= 9 }

// Fanatical reports whether the reaction earns a bond.
func (r Reaction) Fanatical() bool { return r.Sum() == 18 }

// Befriend rolls the animal's reaction. A total of 18 sets the partnership's bond.
func (a *Animal) Befriend(p *Partnership, bond int, r dice.Roller) Reaction {
	reaction := Reaction{r.Roll(dice.D6), r.Roll(dice.D6), r.Roll(dice.D6)}
	a.Tamed = a.Tamed || reaction.Tames()
	if reaction.Fanatical() {
		p.Bond = bond
		if !a.Devoted {
			a.Devoted = true
			a.improveMorale()
		}
	}
	return reaction
}

// SeizeModifier applies to the first check of a climb, unless the DM gives another.
const SeizeModifier = -4

// A DexCheck is a Dexterity check. It succeeds if the d20 roll is at most the score.
type DexCheck struct{ Roll, Score int }

// Passed reports whether the check succeeded.
func (c DexCheck) Passed() bool { return c.Roll <= c.Score }

// Climb rolls to seize the saddle and, if that succeeds, to get seated. After a failure, nobody can roll for control
// until a climb succeeds or the fight ends.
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
