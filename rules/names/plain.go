package names

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"golang.org/x/text/unicode/norm"
	"golang.org/x/text/width"
)

// Plain normalizes text for the parsers. The result is lower case and singly spaced, with ASCII for full-width
// characters and for each kind of dash and quote mark. A fraction is spelt out after a space, so 1½ is "1 1/2".
//
// Plain does not use NFKC, which would turn 1½ into 11/2, and d6² into d62.
func Plain(text string) string {
	var plain strings.Builder
	for _, r := range width.Fold.String(text) {
		switch {
		case r == '`' || r >= utf8.RuneSelf && strings.ContainsRune("‘’‚‛ʼʹ´′", r):
			plain.WriteByte('\'')
		case r < utf8.RuneSelf:
			plain.WriteRune(r)
		case strings.ContainsRune("“”„‟″ʺ〃", r):
			plain.WriteByte('"')
		case unicode.Is(unicode.Dash, r):
			plain.WriteByte('-')
		case r == '⁄' || r == '∕':
			plain.WriteByte('/')
		case IsFraction(r):
			plain.WriteString(" " + strings.Replace(norm.NFKD.String(string(r)), "⁄", "/", 1))
		case !unicode.In(r, unicode.Cf, unicode.Variation_Selector):
			plain.WriteRune(r)
		}
	}
	return strings.Join(strings.Fields(strings.ToLower(plain.String())), " ")
}

// IsFraction reports whether a character is a whole fraction, such as ½.
func IsFraction(r rune) bool { return '¼' <= r && r <= '¾' || '⅐' <= r && r <= '⅞' }
