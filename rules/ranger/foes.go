// Package ranger has the Unearthed Arcana ranger's rules other than tracking: the damage bonus against giant-class
// foes, and weapon proficiencies.
package ranger

import "spoor/rules/bestiary"

// BonusAgainst returns a ranger's damage bonus against a creature: their level if it is giant class, and otherwise 0.
func BonusAgainst(creature bestiary.Creature, level int) int {
	if creature.GiantClass {
		return level
	}
	return 0
}
