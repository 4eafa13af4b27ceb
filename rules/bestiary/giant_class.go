package bestiary

import "slices"

var giantClass = []string{
	"bugbear", "cyclopskin", "dune stalker", "ettin", "flind", "giant", "gibberling", "gnoll", "goblin", "grimlock",
	"hobgoblin", "kobold", "meazel", "norker", "ogre", "ogre mage", "ogrillon", "orc", "quaggoth", "tasloi", "troll",
	"xvart",
}

var giantClassWords = vocabularyOf(giantClass...)

// GiantClass names the foes that a ranger does more damage to. Not all of them are in the Book.
func GiantClass() []string { return slices.Clone(giantClass) }

// isGiantClass reports whether a creature's name puts it in the giant class. It looks at the last words, ignoring any
// rank: "hill giant chief" counts, but "giant owl" and "half-orc" do not. In an inverted name such as "Giant, Fog", it
// looks only before the comma.
func isGiantClass(name string) bool {
	parts := partsOf(name)
	if len(parts) == 0 || slices.Contains(wordsOf(name), "half") {
		return false
	}
	for words, more := wordsOf(parts[0]), true; more; words, more = withoutRank(words) {
		for i := max(len(words)-2, 0); i < len(words); i++ {
			if giantClassWords.has(words[i:]...) {
				return true
			}
		}
	}
	return false
}
