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

// ranks may follow a creature's name without making it another creature.
var ranks = []string{
	"archer", "captain", "champion", "chief", "chieftain", "guard", "jarl", "king", "leader", "lord", "queen", "raider", "scout",
	"shaman", "soldier", "warrior",
}

func isOneOf(text string, known []string) bool {
	keys := names.Singulars(text)
	return slices.ContainsFunc(known, func(name string) bool { return slices.Contains(keys, names.Key(name)) })
}

// Foes lists the giant class. The caller must not change the slice.
func Foes() []string { return foes }

// DamageBonus is what a ranger adds against the creature: their level if it is
// giant class, or else 0. The last words decide, but for a rank: a hill giant
// chief counts, and a giant owl does not. Nor does a half-orc.
func DamageBonus(creature string, level int) int {
	noun, _, _ := strings.Cut(creature, ",") // the monster books' "giant, hill"
	words := strings.Fields(strings.ToLower(noun))
	if last := len(words) - 1; last > 0 && isOneOf(words[last], ranks) {
		words = words[:last]
	}
	if slices.Contains(words, "half") {
		return 0
	}
	for i := range words {
		if isOneOf(strings.Join(words[i:], " "), foes) {
			return level
		}
	}
	return 0
}
