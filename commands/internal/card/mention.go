package card

import (
	"regexp"
	"strings"
)

// Command formats a command line, such as "/chase start safe-in:6", so that users can tap the command's name. The line
// is not escaped, so it must not contain users' text.
func Command(line string) Text {
	path, options := line[1:], ""
	if colon := strings.IndexByte(path, ':'); colon >= 0 {
		space := strings.LastIndexByte(path[:colon], ' ')
		path, options = path[:space], " `"+path[space+1:]+"`"
	}
	return Text("</" + path + ":0>" + options)
}

// mention matches the placeholders that Command writes. It never matches a user's text, because Plain escapes the
// colon.
var mention = regexp.MustCompile(`</[a-z -]+:0>`)

// WithCommands replaces each placeholder from Command with the result of write. Discord and the terminal each pass
// their own write, because they show a command's name differently.
func (t Text) WithCommands(write func(path string) Text) Text {
	if !strings.Contains(string(t), "</") {
		return t
	}
	return Text(mention.ReplaceAllStringFunc(string(t), func(found string) string {
		return string(write(found[len("</") : len(found)-len(":0>")]))
	}))
}
