package card

import (
	"regexp"
	"strings"
)

// Command writes one of our own command lines, such as "/chase start safe-in:6", with a name that can be tapped.
func Command(line string) Text {
	path, options := line[1:], ""
	if colon := strings.IndexByte(path, ':'); colon >= 0 {
		space := strings.LastIndexByte(path[:colon], ' ')
		path, options = path[:space], " `"+path[space+1:]+"`"
	}
	return Text("</" + path + ":0>" + options)
}

// mention never matches what a user typed, since Plain escapes its colon.
var mention = regexp.MustCompile(`</[a-z -]+:0>`)

// WithCommands replaces the name of each Command with what write makes of its path.
// Only a connector knows how to show one.
func (t Text) WithCommands(write func(path string) Text) Text {
	if !strings.Contains(string(t), "</") {
		return t
	}
	return Text(mention.ReplaceAllStringFunc(string(t), func(found string) string {
		return string(write(found[len("</") : len(found)-len(":0>")]))
	}))
}
