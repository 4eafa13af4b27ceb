// Package names matches names the way people type them: in any case, spacing,
// accent form or kind of apostrophe.
package names

import (
	"fmt"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/agnivade/levenshtein"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// MaxLength is the most characters that a name may have, as Length counts them.
const MaxLength = 60

// Tidy keeps text as typed, but on one line, singly spaced, and without the
// control characters that could reorder the text around it.
func Tidy(text string) string {
	if isTidyASCII(text) {
		return text
	}
	visible := strings.Map(func(r rune) rune {
		if unicode.IsControl(r) && !unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.Is(unicode.Bidi_Control, r) {
			return -1
		}
		return r
	}, text)
	return strings.Join(strings.Fields(visible), " ")
}

// isTidyASCII reports whether text is ASCII that Tidy would not change. This fast path matters when importing a long
// history.
func isTidyASCII(text string) bool {
	previous := byte(' ')
	for _, b := range []byte(text) {
		if b < ' ' || b > '~' || b == ' ' && previous == ' ' {
			return false
		}
		previous = b
	}
	return previous != ' '
}

// Length counts characters, so that an accented letter is one in either Unicode form.
func Length(text string) int { return utf8.RuneCountInString(norm.NFC.String(text)) }

// Clip shortens text to at most n characters, ending with an ellipsis if anything was cut.
func Clip(text string, n int) string {
	if Length(text) <= n {
		return text
	}
	return string([]rune(norm.NFC.String(text))[:n-1]) + "…"
}

// Key normalizes a name, so that spellings that differ in case, spacing or Unicode form are equal. Keys are stored, so
// changing this function needs a migration.
func Key(name string) string {
	ascii := true
	plain := strings.Map(func(r rune) rune {
		switch {
		case r == '`' || r >= utf8.RuneSelf && strings.ContainsRune("’‘ʼ´′", r):
			return '\''
		case unicode.IsSpace(r) || r >= utf8.RuneSelf && unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			return -1
		}
		ascii = ascii && r < utf8.RuneSelf
		return r
	}, name)
	if ascii {
		return strings.ToLower(plain)
	}
	return norm.NFKC.String(cases.Fold().String(norm.NFKC.String(plain)))
}

// Match returns the indexes of the known names that match typed. An exact match is returned alone. Otherwise it returns
// the names that begin with typed or, failing that, those that differ only in accents and punctuation.
func Match(typed string, known []string) []int {
	var fits []int
	want := Key(typed)
	for i, name := range known {
		key := Key(name)
		if key == want {
			return []int{i}
		}
		if strings.HasPrefix(key, want) {
			fits = append(fits, i)
		}
	}
	want = keyWithoutMarks(typed)
	if fits != nil || want == "" {
		return fits
	}
	for i, name := range known {
		if keyWithoutMarks(name) == want {
			fits = append(fits, i)
		}
	}
	return fits
}

func keyWithoutMarks(name string) string {
	return strings.Map(func(r rune) rune {
		isAccent := '\u0300' <= r && r <= '\u036f'
		if isAccent || unicode.In(r, unicode.P, unicode.Dash) {
			return -1
		}
		return r
	}, norm.NFD.String(Key(name)))
}

// Nearest returns the known name that typed is most likely part of, or a typo for.
func Nearest(typed string, known []string) (string, bool) {
	want, words := Key(typed), spellingOf(typed).words
	length := utf8.RuneCountInString(want)
	// A lower score is a better match. A typo scores its number of edits, and these constants score the other cases.
	const partOf, beginsLike, tooFar = 0, 4, 5
	best, lowest := "", tooFar
	for _, name := range known {
		key := Key(name)
		beginning := string([]rune(key)[:min(length, utf8.RuneCountInString(key))])
		score, allowed := levenshtein.ComputeDistance(want, key), min(1+length/4, 3)
		if differs, _ := Differing(words, key); len(differs) < len(strings.Join(words, "")) {
			score, allowed = EditDistance(want, key), min(max(utf8.RuneCountInString(differs)/4, 1), 3)
		}
		switch {
		case length >= 3 && strings.Contains(key, want):
			score = partOf
		case score <= allowed:
		case length > 3 && (strings.HasPrefix(want, key) || levenshtein.ComputeDistance(want, beginning) == 1):
			score = beginsLike
		default:
			score = tooFar
		}
		if score < lowest {
			best, lowest = name, score
		}
	}
	return best, best != ""
}

// Singulars returns the Key of text, followed by the keys of its possible singular forms.
func Singulars(text string) []string {
	key := Key(text)
	keys := []string{key}
	for _, ending := range [][2]string{
		{"s", ""}, {"es", ""}, {"ies", "y"}, {"ves", "f"}, {"ves", "fe"}, {"magi", "mage"}, {"i", "us"},
	} {
		if stem, ok := strings.CutSuffix(key, ending[0]); ok {
			keys = append(keys, stem+ending[1])
		}
	}
	return keys
}

// A Register makes names unique by numbering duplicates. Its zero value is ready to use.
type Register struct{ uses map[string]int }

// Add returns name, numbered as in "Rex (2)" if the register has it already.
func (r *Register) Add(name string) string {
	if r.uses == nil {
		r.uses = map[string]int{}
	}
	key, free := Key(name), name
	for r.uses[Key(free)] > 0 {
		r.uses[key]++
		number := fmt.Sprintf(" (%d)", r.uses[key])
		free = Clip(name, MaxLength-len(number)) + number
	}
	r.uses[Key(free)] = 1
	return free
}
