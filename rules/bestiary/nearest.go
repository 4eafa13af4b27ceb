package bestiary

import (
	"cmp"
	"slices"
	"strings"
	"unicode/utf8"

	"spoor/rules/names"
)

// nearest returns the name of the creature that an unknown name most likely means, or "" if no name is similar.
func (x *index) nearest(typed string) string {
	words := withoutArticle(wordsOf(typed))
	row := cmp.Or(x.endingIn(words)...)
	for _, order := range wordOrders(typed) {
		row = cmp.Or(row, x.correctTypo(withoutArticle(wordsOf(order))))
	}
	row = cmp.Or(row, x.namedWithin(words), x.beginningWith(words))
	if row == nil {
		return ""
	}
	return row.Name
}

// correctTypo returns the creature with the most similar name, or nil if the difference is too large to be a typo.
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

// editsAllowed returns how many edits can count as a typo. It allows one for every four letters in the words that
// differ, so "giant goat" does not match "giant bat". A short word must start with the right letter, so "wizard" does
// not match "lizard".
func editsAllowed(words []string, key, known string) int {
	first := slices.Clip(words[:max(len(words)-1, 0)])
	// Take the last word from the key, where it may have been made singular.
	last := strings.TrimPrefix(key, looseKey(strings.Join(first, "")))
	typed, known := names.Differing(append(first, last), known)
	letters := utf8.RuneCountInString(typed)
	switch {
	case letters < 8 && typed != "" && !strings.HasPrefix(known, typed[:1]):
		return 0
	// The last two letters are swapped, as in "night hga".
	case len(typed) == 3 && known == typed[:1]+typed[2:]+typed[1:2]:
		return 1
	}
	return letters / 4
}

// namedWithin finds the longest creature name inside the words, such as "wolf" in "wolf pack". Later names win a tie.
// If the last word is itself a kind of creature, the name must include it, so "wolf spider" does not match "wolf".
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

// endingIn returns the creatures whose names end with the given words and have more words before them. For example,
// "bear" finds "cave bear".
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

// beginningWith finds the first creature whose name the words abbreviate, as "hobgob" does "hobgoblin". More than half
// of the name must be typed, and only its last word may be cut short.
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
