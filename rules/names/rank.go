package names

import (
	"cmp"
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
)

// A fit is how well a half-typed text suits a name. Lower is better.
type fit int

const (
	fitsWhole fit = iota
	fitsStart
	fitsWords // Each typed word begins a word of the name, in any order.
	fitsInside
	fitsWithTypo
	noFit
)

// Rank returns the known names that match partly typed text, best first. The order is: an exact match, names that begin
// with the text, names whose words begin with the typed words, and names that contain the text. Typos are allowed only
// if nothing else matches. Aliases match too, and the aliases function may be nil. Ties keep their order.
func Rank(typed string, known []string, aliases func(name string) []string) []string {
	want := spellingOf(typed)
	if want.key == "" {
		return append([]string(nil), known...)
	}
	var byFit [noFit + 1][]string
	for _, judge := range []func(typed, name spelling) fit{fitAsTyped, fitWithTypo} {
		for _, name := range known {
			best := judge(want, spellingOf(name))
			if aliases != nil {
				for _, alias := range aliases(name) {
					best = min(best, judge(want, spellingOf(alias)))
				}
			}
			byFit[best] = append(byFit[best], name)
		}
		if ranked := slices.Concat(byFit[:noFit]...); len(ranked) > 0 {
			return ranked
		}
	}
	return nil
}

// A spelling holds the Key of a whole name, and the Key of each of its words.
type spelling struct {
	key   string
	words []string
}

func spellingOf(name string) spelling {
	words := strings.FieldsFunc(name, func(r rune) bool {
		return unicode.IsSpace(r) || unicode.Is(unicode.Dash, r) || strings.ContainsRune(",()/", r)
	})
	for i, word := range words {
		words[i] = Key(word)
	}
	return spelling{cmp.Or(strings.Join(words, ""), Key(name)), words}
}

func fitAsTyped(typed, name spelling) fit {
	switch {
	case name.key == typed.key:
		return fitsWhole
	case strings.HasPrefix(name.key, typed.key):
		return fitsStart
	case eachWordFits(typed, name, strings.HasPrefix):
		return fitsWords
	case strings.Contains(name.key, typed.key):
		return fitsInside
	}
	return noFit
}

// fitWithTypo rates a match, allowing for typos. The plural of a name counts as an exact match.
func fitWithTypo(typed, name spelling) fit {
	ofTyped, ofName := Differing(typed.words, name.key)
	switch {
	case slices.Contains(Singulars(typed.key), name.key):
		return fitsWhole
	case ofTyped != "" && nearlyBegins(ofName, ofTyped):
		return fitsWords
	case eachWordFits(typed, name, nearlyBegins):
		return fitsWithTypo
	}
	return noFit
}

func eachWordFits(typed, name spelling, fits func(word, typed string) bool) bool {
	for _, part := range typed.words {
		if !slices.ContainsFunc(name.words, func(word string) bool { return fits(word, part) }) {
			return false
		}
	}
	return len(typed.words) > 0
}

// nearlyBegins reports whether word begins with typed, allowing for typos. It allows one typo if four letters were
// typed, and two if eight were.
func nearlyBegins(word, typed string) bool {
	letters, length := []rune(word), utf8.RuneCountInString(typed)
	allowed := min(length/4, 2)
	for end := length - allowed; end <= min(length+allowed, len(letters)); end++ {
		if EditDistance(typed, string(letters[:end])) <= allowed {
			return true
		}
	}
	return false
}

// EditDistance returns the Levenshtein distance between two keys, except that swapping two letters counts as one edit.
func EditDistance(typed, known string) int {
	edits := levenshtein.ComputeDistance(typed, known)
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	if edits == 2 && slices.Equal(letters(typed), letters(known)) {
		return 1
	}
	return edits
}

// Misspelling returns the number of edits between typed and a known name. The result near is true for one or two edits,
// unless the names have nothing in common or differ only in a final number, as "Guard 1" and "Guard 2" do.
func Misspelling(typed, known string) (edits int, near bool) {
	typed, known = Key(typed), Key(known)
	edits = EditDistance(typed, known)
	stem, knownStem := strings.TrimRightFunc(typed, unicode.IsDigit), strings.TrimRightFunc(known, unicode.IsDigit)
	numbered := stem == knownStem && stem != typed && knownStem != known
	longer := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(known))
	return edits, 1 <= edits && edits <= 2 && edits < longer && !numbered
}

// Differing removes the leading and trailing words that a typed name shares with a key, and returns the rest of each.
// Callers compare only those parts, so that "giant shark" does not seem similar to "giant hawk".
func Differing(words []string, key string) (ofWords, ofKey string) {
	for len(words) > 1 {
		if rest, shared := strings.CutPrefix(key, words[0]); shared {
			words, key = words[1:], rest
		} else if rest, shared := strings.CutSuffix(key, words[len(words)-1]); shared {
			words, key = words[:len(words)-1], rest
		} else {
			break
		}
	}
	return strings.Join(words, ""), key
}
