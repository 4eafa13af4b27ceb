package mount

import (
	"spoor/rules/clock"
	"spoor/rules/dice"
)

// MaxHitPoints is the most hit points that an animal may have, and the most wounds that are counted.
const MaxHitPoints = 9999

// Health is how an animal has fared in its fights.
type Health struct {
	HitPoints   int  // when unhurt; 0 if they are not kept
	Wounds      int  // never more than the hit points, if those are kept
	HurtInFight bool // this fight's first wound has had its morale check
	MissedClimb bool // the latest climb of this fight failed, so nobody can roll for control
	Fled        bool
	SinceWound  clock.Minutes // since the latest wound or missed climb of this fight
}

// InFight reports whether anything is waiting for the animal's fight to end.
func (h Health) InFight() bool { return h.HurtInFight || h.MissedClimb }

// Left is the hit points that remain. It means nothing unless they are kept.
func (h Health) Left() int { return h.HitPoints - h.Wounds }

// Down reports whether the animal has no hit points left.
func (h Health) Down() bool { return h.HitPoints > 0 && h.Left() == 0 }

// SetHitPoints changes the hit points when unhurt. Lowering them wounds nobody: what is left stays, if it fits.
func (h *Health) SetHitPoints(hitPoints int) {
	if 0 < hitPoints && hitPoints < h.HitPoints {
		h.Wounds = max(hitPoints-h.Left(), 0)
	}
	h.HitPoints = hitPoints
	h.wound(0)
}

// wound returns the damage that was left over.
func (h *Health) wound(damage int) (excess int) {
	h.Wounds = min(h.Wounds+damage, MaxHitPoints)
	if h.HitPoints > 0 {
		excess = max(-h.Left(), 0)
	}
	h.Wounds -= excess
	return excess
}

// Rest ends the fight, and heals up to so many wounds.
func (h *Health) Rest(healing int) {
	*h = Health{HitPoints: h.HitPoints, Wounds: max(h.Wounds-healing, 0)}
}

// FightEndsAfter is the game time without a wound or a missed climb that ends a fight.
const FightEndsAfter = clock.Hour

// Pass lets game time go by, which may end the fight. An animal that has fled stays away.
func (a *Animal) Pass(minutes clock.Minutes) {
	if a.SinceWound += minutes; !a.InFight() || a.SinceWound >= FightEndsAfter {
		a.HurtInFight, a.MissedClimb, a.SinceWound = false, false, 0
	}
}

// A Wound is what some damage did.
type Wound struct {
	Excess  int  // damage beyond the last hit point
	Checked bool // it called for a morale check, whose dice are Roll
	Roll    dice.Pair
}

// Hurt deals damage. The first wound of a fight calls for a morale check, unless it leaves the animal down.
func (a *Animal) Hurt(damage int, r dice.Roller) Wound {
	wound := Wound{Excess: a.wound(damage)}
	wound.Checked = !a.HurtInFight && !a.Down()
	a.HurtInFight, a.SinceWound = true, 0
	if wound.Checked {
		wound.Roll, _ = a.CheckMorale(r)
	}
	return wound
}
