package ranger

import "spoor/rules/bestiary"

// DamageBonus is BonusAgainst for a creature as the book's list reads its name.
//
// Deprecated: Use [BonusAgainst], which also serves a campaign's own creatures.
func DamageBonus(creature string, level int) int {
	return BonusAgainst(bestiary.Book().Read(creature).Creature, level)
}
