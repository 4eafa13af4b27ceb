// Package ranger is the rest of the Unearthed Arcana ranger: giant-class foes and weapon slots.
package ranger

import (
	"slices"
	"strings"

	"spoor/rules/names"
)

var foes = []string{
	"bugbear", "cyclopskin", "dune stalker", "ettin", "flind", "giant", "gibberling", "gnoll", "goblin", "grimlock",
	"hobgoblin", "kobold", "meazel", "norker", "ogre", "ogre mage", "ogrillon", "orc", "quaggoth", "tasloi", "troll", "xvart",
}

// Foes lists the giant class. The caller must not change the slice.
func Foes() []string { return foes }

// DamageBonus is what a ranger adds against the creature: their level if it is
// giant class, or else 0. The last words decide, so a hill giant counts and a giant
// owl does not. Nor does a half-orc.
func DamageBonus(creature string, level int) int {
	noun, _, _ := strings.Cut(creature, ",") // the monster books' "giant, hill"
	words := strings.Fields(strings.ToLower(noun))
	if slices.Contains(words, "half") {
		return 0
	}
	for i := range words {
		keys := names.Singulars(strings.Join(words[i:], ""))
		if slices.ContainsFunc(foes, func(foe string) bool { return slices.Contains(keys, strings.ReplaceAll(foe, " ", "")) }) {
			return level
		}
	}
	return 0
}
