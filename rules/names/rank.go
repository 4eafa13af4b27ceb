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
	fitsWords // each typed word begins a word of the name, in any order
	fitsInside
	fitsWithTypo
	fitsNot
)

// Rank lists the known names that a half-typed one may mean, best first: the name itself, names that begin with it,
// names with words that do, and names that hold it. Only if there are none does it forgive a typo. A name also fits
// by its aliases, which may be nil, and equals keep their order.
func Rank(typed string, known []string, aliases func(name string) []string) []string {
	want := spell(typed)
	if want.key == "" {
		return append([]string(nil), known...)
	}
	var byFit [fitsNot + 1][]string
	for _, judge := range []func(typed, name spelling) fit{fitAsTyped, fitWithTypo} {
		for _, name := range known {
			best := judge(want, spell(name))
			if aliases != nil {
				for _, alias := range aliases(name) {
					best = min(best, judge(want, spell(alias)))
				}
			}
			byFit[best] = append(byFit[best], name)
		}
		if ranked := slices.Concat(byFit[:fitsNot]...); len(ranked) > 0 {
			return ranked
		}
	}
	return nil
}

// A spelling is a name's Key, and that of each of its words.
type spelling struct {
	key   string
	words []string
}

func spell(name string) spelling {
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
	return fitsNot
}

// fitWithTypo ranks a plural with the best, since it is no mistake.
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
	return fitsNot
}

func eachWordFits(typed, name spelling, fits func(word, typed string) bool) bool {
	for _, part := range typed.words {
		if !slices.ContainsFunc(name.words, func(word string) bool { return fits(word, part) }) {
			return false
		}
	}
	return len(typed.words) > 0
}

// nearlyBegins allows one typo from the fourth letter on, and two from the eighth.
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

// EditDistance counts the edits between two keys, but only one where two letters have changed places.
func EditDistance(typed, known string) int {
	edits := levenshtein.ComputeDistance(typed, known)
	letters := func(word string) []rune { return slices.Sorted(slices.Values([]rune(word))) }
	if edits == 2 && slices.Equal(letters(typed), letters(known)) {
		return 1
	}
	return edits
}

// Misspelling counts the typos that would make typed a misspelling of a known name, and reports whether they are
// only one or two. Names with nothing in common are not near, however short, and nor are "Guard 1" and "Guard 2".
func Misspelling(typed, known string) (edits int, near bool) {
	typed, known = Key(typed), Key(known)
	edits = EditDistance(typed, known)
	stem, knownStem := strings.TrimRightFunc(typed, unicode.IsDigit), strings.TrimRightFunc(known, unicode.IsDigit)
	numbered := stem == knownStem && stem != typed && knownStem != known
	longer := max(utf8.RuneCountInString(typed), utf8.RuneCountInString(known))
	return edits, 1 <= edits && edits <= 2 && edits < longer && !numbered
}

// Differing gives some words and a key without the whole words that both begin or end with.
// How far apart two names are is judged by what is left, since giant shark and giant hawk are not near.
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
