package mount

import (
	"spoor/rules/clock"
	"spoor/rules/dice"
)

// MaxHitPoints is the most hit points that an animal may have, and the most wounds that are counted.
const MaxHitPoints = 9999

// Health is how an animal has fared in its fights.
type Health struct {
	HitPoints   int  // HitPoints is the maximum, or 0 if hit points are not tracked.
	Wounds      int  // Wounds is the damage taken. It never exceeds tracked HitPoints.
	HurtInFight bool // HurtInFight is true once the animal has been wounded in this fight.
	MissedClimb bool // MissedClimb is true if the latest climb in this fight failed.
	Fled        bool
	SinceWound  clock.Minutes // SinceWound is the time since the latest wound or failed climb in this fight.
}

// InFight reports whether the animal is in a fight, which a wound or a failed climb starts.
func (h Health) InFight() bool { return h.HurtInFight || h.MissedClimb }

// Left returns the remaining hit points. It is meaningless if HitPoints is 0.
func (h Health) Left() int { return h.HitPoints - h.Wounds }

// Down reports whether the animal has no hit points left.
func (h Health) Down() bool { return h.HitPoints > 0 && h.Left() == 0 }

// SetHitPoints changes the maximum hit points. Lowering the maximum keeps the remaining hit points, up to the new
// maximum.
func (h *Health) SetHitPoints(hitPoints int) {
	if 0 < hitPoints && hitPoints < h.HitPoints {
		h.Wounds = max(hitPoints-h.Left(), 0)
	}
	h.HitPoints = hitPoints
	h.addWounds(0)
}

// addWounds applies damage, and returns the amount by which it exceeded the remaining hit points.
func (h *Health) addWounds(damage int) (excess int) {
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

// A Wound is the result of dealing damage to an animal.
type Wound struct {
	Excess  int  // Excess is the damage beyond the last hit point.
	Checked bool // Checked is true if the wound caused a morale check. Roll then has its dice.
	Roll    dice.Pair
}

// Hurt deals damage. The first wound of a fight calls for a morale check, unless it leaves the animal down.
func (a *Animal) Hurt(damage int, r dice.Roller) Wound {
	wound := Wound{Excess: a.addWounds(damage)}
	wound.Checked = !a.HurtInFight && !a.Down()
	a.HurtInFight, a.SinceWound = true, 0
	if wound.Checked {
		wound.Roll, _ = a.CheckMorale(r)
	}
	return wound
}
