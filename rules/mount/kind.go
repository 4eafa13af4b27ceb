package mount

import (
	"cmp"

	"spoor/rules/bestiary"
)

// ChangeKind gives the animal the body of a creature from the bestiary: its hit dice, its movement rates, and how it is
// ridden. The animal keeps its morale, training and wounds. It also keeps its hit points if hitPoints is 0, and its
// obedience unless the old kind or the new one is mindless.
func (a *Animal) ChangeKind(creature bestiary.Creature, hitPoints int) {
	built := Of(creature)
	a.HitDice = cmp.Or(built.HitDice, a.HitDice)
	a.Riding, a.Flying, a.Move, a.Fly = built.Riding, built.Flying, built.Move, built.Fly
	a.SetHitPoints(cmp.Or(hitPoints, a.HitPoints))
	if built.Obeys == Never || a.Obeys == Never {
		a.Obeys = built.Obeys
	}
}

// KeepHitPointsAverage is called after an edit that may have changed the hit dice. If the animal had the average
// hit points of its old dice, and the edit left them alone, it gets the average of its new dice.
func (a *Animal) KeepHitPointsAverage(before Animal) {
	if a.HitPoints == before.HitPoints && before.HitPoints == before.HitDice.Average() {
		a.SetHitPoints(a.HitDice.Average())
	}
}
