// Package ranger is the rest of the Unearthed Arcana ranger: giant-class foes and weapon slots.
package ranger

import "spoor/rules/bestiary"

// Foes lists the giant class.
func Foes() []string { return bestiary.GiantClass() }

// BonusAgainst is the damage that a ranger adds: their level if the creature is giant class, or else 0.
func BonusAgainst(creature bestiary.Creature, level int) int {
	if creature.GiantClass {
		return level
	}
	return 0
}
