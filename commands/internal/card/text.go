package card

import (
	"fmt"
	"regexp"
	"strings"
)

// Text is Discord markdown. A string constant is trusted as markup. Anything that a user typed must
// become Text through Plain or F, which escape it.
type Text string

// Plain escapes s, so that Discord shows it literally.
func Plain(s string) Text {
	var escaped strings.Builder
	escaped.Grow(len(s))
	for i := range len(s) {
		if isMarkup(s, i) {
			escaped.WriteByte('\\')
		}
		escaped.WriteByte(s[i])
	}
	return Text(escaped.String())
}

// Unmarked returns the text without its markup, for a history entry.
func (t Text) Unmarked() string { return markup.ReplaceAllString(string(t), "$1") }

var markup = regexp.MustCompile(`\\(.)|[*~` + "`]")

// isMarkup reports whether Discord might read the byte s[at] as markup. Styles, mentions, links and emoji codes can
// begin anywhere. Headings, quotes and lists can begin only at the start of s.
func isMarkup(s string, at int) bool {
	rest := s[at+1:]
	switch s[at] {
	case '\\', '*', '_', '~', '|', '`', '[', ']', '<', '@':
		return true
	case ':':
		return rest != "" && rest[0] != ' '
	case '-', '#', '>':
		return at == 0
	case '.':
		return at > 0 && strings.Trim(s[:at], "0123456789") == "" && (rest == "" || rest[0] == ' ')
	}
	return false
}

// F is Sprintf for Text. It escapes every argument that is not a number or a Text.
func F(format Text, args ...any) Text {
	safe := make([]any, len(args))
	for i, arg := range args {
		switch arg.(type) {
		case Text, int, int64, float64:
			safe[i] = arg
		default:
			safe[i] = Plain(fmt.Sprint(arg))
		}
	}
	return Text(fmt.Sprintf(string(format), safe...))
}

// Join joins the parts that are not empty.
func Join(separator Text, parts ...Text) Text {
	var joined strings.Builder
	for _, part := range parts {
		if part != "" && joined.Len() > 0 {
			joined.WriteString(string(separator))
		}
		joined.WriteString(string(part))
	}
	return Text(joined.String())
}

// Facts joins short facts into one line.
func Facts(parts ...Text) Text { return Join(" · ", parts...) }

// If returns text when the condition holds, and otherwise nothing.
func If(condition bool, text Text) Text {
	if condition {
		return text
	}
	return ""
}

// Either returns one wording when the condition holds, and otherwise the other.
func Either(condition bool, yes, no Text) Text { return If(condition, yes) + If(!condition, no) }

// Each formats every item with word.
func Each[T any](items []T, word func(T) Text) (words []Text) {
	for _, item := range items {
		words = append(words, word(item))
	}
	return words
}

// Few limits a list to the length most. If it drops any items, it ends the list with "and 3 more" or the like.
func Few(most int, listed []Text) []Text {
	if len(listed) <= most {
		return listed
	}
	return append(listed[:most-1:most-1], F("and %d more", len(listed)-most+1))
}

// Bold returns a name in bold, escaped.
func Bold(name string) Text { return F("**%s**", name) }

// Signed writes a modifier with its sign.
func Signed(n int) Text { return Text(strings.Replace(fmt.Sprintf("%+d", n), "-", "−", 1)) }

// Count writes a number with its noun, such as "1 round" or "3 rounds".
func Count(n int, noun Text) Text { return F("%d %s%s", n, noun, If(n != 1, "s")) }

// Change formats a number before and after a change, as in "11 → 10". If the two are equal, it shows the number once.
func Change(format Text, before, after int) Text {
	return Join(" → ", If(before != after, F(format, before)), F(format, after))
}

// Percent formats a probability as a percentage with one decimal. It never rounds to 100.0% or 0.0%.
func Percent(p float64) Text {
	switch {
	case p > 0 && p < 0.0005:
		return "\\<0.1%"
	case p < 1 && p >= 0.9995:
		return "\\>99.9%"
	}
	return F("%.1f%%", max(100*p, 0))
}

// Quote puts a user's note in quotation marks, escaped. It returns "" for an empty note.
func Quote(note string) Text { return If(note != "", F("“%s”", note)) }

// Step formats one line of a roll's calculation: a modifier and its reason.
func Step(amount int, reason Text) Text { return F("`%4s` %s", Signed(amount), reason) }
