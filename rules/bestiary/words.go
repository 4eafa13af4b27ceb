package bestiary

import (
	"slices"
	"strings"
	"unicode"

	"spoor/rules/names"
)

// looseKey is equal for names that differ only in case, spacing and punctuation, such as Ogre-Mage* and ogre mage.
func looseKey(name string) string {
	return strings.Map(func(r rune) rune {
		if unicode.IsPunct(r) {
			return -1
		}
		return r
	}, names.Key(name))
}

// irregularPlurals pairs plural endings with their singulars, for irregular words that names.Singulars does not handle.
var irregularPlurals = [][2]string{{"men", "man"}, {"oxen", "ox"}, {"ae", "a"}, {"opes", "ops"}, {"nges", "nx"}}

// singulars returns the looseKey of a name, followed by the keys of its possible singular forms.
func singulars(name string) []string {
	key := looseKey(name)
	keys := names.Singulars(key)
	for _, ending := range irregularPlurals {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok {
			keys = append(keys, stem+ending[1])
		}
	}
	// This handles plurals such as "birds of prey".
	if noun, rest, ok := strings.Cut(strings.ToLower(name), "s of "); ok {
		keys = append(keys, looseKey(noun+"of"+rest))
	}
	return keys
}

// A vocabulary is a set of words or phrases, keyed by looseKey.
type vocabulary map[string]bool

func vocabularyOf(words ...string) vocabulary {
	known := vocabulary{}
	for _, word := range words {
		known[looseKey(word)] = true
	}
	return known
}

// has reports whether the vocabulary contains the phrase that the words form, or its singular.
func (v vocabulary) has(words ...string) bool {
	return slices.ContainsFunc(singulars(strings.Join(words, " ")), func(key string) bool { return v[key] })
}

var (
	articles = vocabularyOf("a", "an", "the", "some")
	// ranks are titles that do not change the kind of creature: an orc captain is still an orc.
	ranks = vocabularyOf(
		"archer", "bodyguard", "boss", "captain", "champion", "chief", "chieftain", "cleric", "commander", "corporal",
		"elder", "general", "guard", "jarl", "king", "leader", "lieutenant", "lord", "priest", "priestess", "queen",
		"raider", "scout", "sentry", "sergeant", "shaman", "soldier", "spearman", "sub-chief", "veteran", "war chief",
		"warlord", "warrior", "witch doctor",
	)
	// headings are what the books file creatures under, as in "Dinosaur, Triceratops".
	headings = vocabularyOf("cat", "demon", "devil", "dinosaur", "great", "lycanthrope", "man", "nomad", "sphinx")
)

// wordsOf splits a name at spaces and hyphens, and leaves out any other punctuation.
func wordsOf(name string) []string {
	return strings.FieldsFunc(names.Plain(name), func(r rune) bool {
		return r == ' ' || r != '\'' && unicode.IsPunct(r)
	})
}

// partsOf splits a name at the commas and brackets of "Wolf, Dire" and "Giant (Hill)".
func partsOf(name string) (parts []string) {
	for part := range strings.FieldsFuncSeq(names.Plain(name), func(r rune) bool {
		return strings.ContainsRune(",:;()[]", r)
	}) {
		if looseKey(part) != "" {
			parts = append(parts, part)
		}
	}
	return parts
}

// wordOrders returns the possible natural word orders of a name that may be inverted, such as "Wolf, Dire". The name as
// written is among them.
func wordOrders(name string) []string {
	parts := partsOf(name)
	if len(parts) < 2 {
		return []string{name}
	}
	headLast := slices.Concat(parts[1:], parts[:1]) // "Beetle, Giant, Fire" becomes "Giant Fire Beetle".
	backwards := slices.Clone(parts)                // "Horse, War, Heavy" becomes "Heavy War Horse".
	slices.Reverse(backwards)
	all := []string{strings.Join(headLast, " "), strings.Join(backwards, " "), name}
	for len(parts) > 1 && headings.has(parts[0]) {
		parts = parts[1:]
		all = append(all, strings.Join(parts, " "))
	}
	return all
}

func withoutArticle(words []string) []string {
	if len(words) > 1 && articles[words[0]] {
		return words[1:]
	}
	return words
}

// withoutRank drops one rank from the end of the words, or else from their start.
func withoutRank(words []string) (rest []string, dropped bool) {
	for _, length := range []int{2, 1} {
		switch left := len(words) - length; {
		case left < 1:
		case ranks.has(words[left:]...):
			return words[:left], true
		case ranks.has(words[:length]...):
			return words[length:], true
		}
	}
	return words, false
}
