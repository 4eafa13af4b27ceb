package bestiary

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"spoor/rules/names"
)

// nearest names the creature that an unlisted name most likely means, or gives "" if none is near.
func (x *index) nearest(typed string) string {
	words := withoutArticle(wordsOf(typed))
	row := cmp.Or(x.endingIn(words)...)
	for _, order := range orders(typed) {
		row = cmp.Or(row, x.correctTypo(withoutArticle(wordsOf(order))))
	}
	row = cmp.Or(row, x.namedWithin(words), x.beginningWith(words))
	if row == nil {
		return ""
	}
	return row.Name
}

// correctTypo finds the name that is fewest edits away, if so few can be a typo.
func (x *index) correctTypo(words []string) (best *entry) {
	keys := singulars(strings.Join(words, " "))
	keys = keys[:min(len(keys), 2)]
	fewest := 4
	for _, row := range x.all() {
		for _, known := range row.keys {
			for _, key := range keys {
				if max(len(key)-len(known), len(known)-len(key)) >= fewest {
					continue
				}
				if edits := names.EditDistance(key, known); edits < fewest && edits <= editsAllowed(words, key, known) {
					best, fewest = row, edits
				}
			}
		}
	}
	return best
}

// editsAllowed is one for each four letters of the words that differ: a giant goat is no giant bat.
// A short word must have its first letter right: a wizard is no lizard.
func editsAllowed(words []string, key, known string) int {
	first := slices.Clip(words[:max(len(words)-1, 0)])
	last := strings.TrimPrefix(key, looseKey(strings.Join(first, ""))) // as the key has it, which may be singular
	typed, known := names.Differing(append(first, last), known)
	letters := utf8.RuneCountInString(typed)
	switch {
	case letters < 8 && typed != "" && !strings.HasPrefix(known, typed[:1]):
		return 0
	case len(typed) == 3 && known == typed[:1]+typed[2:]+typed[1:2]: // night hga
		return 1
	}
	return letters / 4
}

// namedWithin finds the longest name among the words, and of those the last: "young red dragon", "wolf pack".
// If the last word is a kind of creature, the name must end with it: a wolf spider is no wolf.
func (x *index) namedWithin(words []string) *entry {
	mustEnd := len(words) > 0 && x.endingIn(words[len(words)-1:]) != nil
	for length := min(len(words), 4); length > 0; length-- {
		for start := len(words) - length; start >= 0 && (!mustEnd || start+length == len(words)); start-- {
			for _, key := range singulars(strings.Join(words[start:start+length], " ")) {
				if row := x.lookup(key); row != nil {
					return row
				}
			}
		}
	}
	return nil
}

// endingIn lists the longer names whose last word or words these are: "bear", "green dragon".
func (x *index) endingIn(words []string) (rows []*entry) {
	keys := singulars(strings.Join(words, " "))
	for _, row := range x.all() {
		for _, end, more := strings.Cut(row.Name, " "); more; _, end, more = strings.Cut(end, " ") {
			if slices.Contains(keys, strings.ReplaceAll(end, " ", "")) {
				rows = append(rows, row)
				break
			}
		}
	}
	return rows
}

// beginningWith finds the first name that was cut short in its last word, past its middle: "hobgob".
func (x *index) beginningWith(words []string) *entry {
	key := looseKey(strings.Join(words, " "))
	for _, row := range x.all() {
		lacks := len(row.key) - len(key)
		lastWord := len(row.Name) - 1 - strings.LastIndexByte(row.Name, ' ')
		if len(key) >= 4 && lacks < min(len(key), lastWord) && strings.HasPrefix(row.key, key) {
			return row
		}
	}
	return nil
}
