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
	row := x.endingIn(words)
	for _, order := range orders(typed) {
		row = cmp.Or(row, x.slipFor(withoutArticle(wordsOf(order))))
	}
	row = cmp.Or(row, x.namedWithin(words), x.beginningWith(words))
	if row == nil {
		return ""
	}
	return row.Name
}

// slipFor finds the name that is fewest edits away, and no more than one for each four letters, or three in all.
func (x *index) slipFor(words []string) (best *entry) {
	keys := singulars(strings.Join(words, " "))
	keys = keys[:min(len(keys), 2)]
	fewest := min(utf8.RuneCountInString(keys[0])/4, 3) + 1
	for _, row := range x.all() {
		for _, known := range row.keys {
			for _, key := range keys {
				if max(len(key)-len(known), len(known)-len(key)) >= fewest {
					continue
				}
				if edits := names.Slips(key, known); edits < fewest {
					best, fewest = row, edits
				}
			}
		}
	}
	return best
}

// namedWithin finds the longest name among the words, and of those the last: "young red dragon".
func (x *index) namedWithin(words []string) *entry {
	for length := min(len(words), 4); length > 0; length-- {
		for start := len(words) - length; start >= 0; start-- {
			for _, key := range singulars(strings.Join(words[start:start+length], " ")) {
				if row := x.lookup(key); row != nil {
					return row
				}
			}
		}
	}
	return nil
}

// endingIn finds the first name whose last word this is: "bear".
func (x *index) endingIn(words []string) *entry {
	keys := singulars(strings.Join(words, " "))
	for _, row := range x.all() {
		if slices.Contains(keys, row.Name[strings.LastIndexByte(row.Name, ' ')+1:]) {
			return row
		}
	}
	return nil
}

// beginningWith finds the first name that was cut short: "hobgob".
func (x *index) beginningWith(words []string) *entry {
	key := looseKey(strings.Join(words, " "))
	for _, row := range x.all() {
		if len(key) >= 4 && strings.HasPrefix(row.key, key) {
			return row
		}
	}
	return nil
}
