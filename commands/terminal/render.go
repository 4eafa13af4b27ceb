package terminal

import (
	"cmp"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"regexp"
	"strconv"
	"strings"
	"time"
	"unicode/utf8"

	"spoor/commands/internal/card"
)

const (
	margin          = "    "
	choiceSeparator = " · "
	maxColumns      = 80 // the width of the narrowest common terminal
)

func indent(text string) string {
	var indented strings.Builder
	for line := range strings.SplitSeq(text, "\n") {
		indented.WriteString(strings.TrimRight(margin+line, " ") + "\n")
	}
	return indented.String()
}

var toneColours = map[card.Tone]string{
	card.Neutral: "36", card.Good: "32", card.Mixed: "33", card.Bad: "31", card.Muted: "39",
}

func (s *session) render(c card.Card, speaker string) string {
	heading := s.paint("1;"+toneColours[c.Tone], c.Title)
	if c.Subject != "" {
		heading += " — " + c.Subject
	}
	if c.Private {
		heading += s.paint("2", " (only "+speaker+" sees this)")
	}
	if c.Ping != "" && !c.Private {
		heading += s.paint("2", " (pings "+cmp.Or(s.people[c.Ping], "the player")+")")
	}
	lines := []string{heading}
	for _, line := range c.Lines {
		if line != "" {
			lines = append(lines, s.renderMarkdown(line))
		}
	}
	if c.Picture != nil {
		lines = append(lines, c.Picture.Text())
	}
	if c.File != nil {
		lines = append(lines, saveFile(c.File))
	}
	if c.Footer != "" {
		lines = append(lines, s.paint("2", c.Footer))
	}
	if len(c.Buttons) > 0 {
		labels := textsOf(c.Buttons, func(b card.Button) string { return s.paint("7", "["+b.Label+"]") })
		lines = append(lines, strings.Join(labels, " "))
	}
	for _, menu := range c.Menus {
		if len(menu.Choices) > 0 {
			lines = append(lines, s.renderMenu(menu))
		}
	}
	return indent(strings.Join(lines, "\n"))
}

// renderMenu lists a menu's choices beside its name. If the labels do not fit on one line, it lists the values. If
// those do not fit either, it wraps them below the name.
func (s *session) renderMenu(menu card.Menu) string {
	name, choices := "["+menu.Label+" = …]", choiceLabels(menu)
	if !fitsOnLine(name + " " + strings.Join(choices, choiceSeparator)) {
		choices = textsOf(menu.Choices, func(c card.Choice) string { return c.Value })
	}
	beside := " " + strings.Join(choices, choiceSeparator)
	if fitsOnLine(name + beside) {
		return s.paint("7", name) + beside
	}
	lines := []string{s.paint("7", name)}
	for i, choice := range choices {
		if i > 0 && fitsOnLine(lines[len(lines)-1]+choiceSeparator+choice) {
			lines[len(lines)-1] += choiceSeparator + choice
		} else {
			lines = append(lines, "  "+choice)
		}
	}
	return strings.Join(lines, "\n")
}

func fitsOnLine(line string) bool { return utf8.RuneCountInString(margin+line) <= maxColumns }

func (s *session) paint(style, text string) string {
	if !s.styled || os.Getenv("NO_COLOR") != "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// markdownPattern matches the markdown that cards use. Escapes come first, so that an escaped mark is not read as
// markup.
var markdownPattern = regexp.MustCompile(
	"\\\\.|`[^`]*`|\\*\\*(?:\\\\.|[^*\\\\])+\\*\\*|~~|\\*|<t:\\d+:R>|<#(?:\\\\.|[^>\\\\])+>")

// renderMarkdown converts markdown for a terminal. Struck-out text, such as a dropped die, is shown as ~7~.
func (s *session) renderMarkdown(text card.Text) string {
	text = text.WithCommands(func(path string) card.Text { return card.Text("`/" + path + "`") })
	return markdownPattern.ReplaceAllStringFunc(string(text), func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case mark[0] == '`':
			return s.paint("36", strings.Trim(mark, "`"))
		case strings.HasPrefix(mark, "**"):
			return s.paint("1", s.renderMarkdown(card.Text(mark[2:len(mark)-2])))
		case strings.HasPrefix(mark, "<t:"):
			seconds, _ := strconv.ParseInt(mark[3:len(mark)-3], 10, 64) // the pattern has made sure of digits
			return time.Unix(seconds, 0).Format("2006-01-02 15:04")
		case mark[0] == '<':
			return s.renderMarkdown(card.Text(mark[1 : len(mark)-1]))
		case mark == "~~":
			return "~"
		}
		return ""
	})
}

// saveFile writes a card's file in the working folder. If the name is taken, it adds a number to the name.
func saveFile(file *card.File) string {
	stem, ending, _ := strings.Cut(file.Name, ".")
	for n, name := 2, file.Name; ; n, name = n+1, fmt.Sprintf("%s-%d.%s", stem, n, ending) {
		saved, err := os.OpenFile(name, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o600)
		if errors.Is(err, fs.ErrExist) {
			continue
		}
		if err == nil {
			_, err = saved.Write(file.Data)
			err = errors.Join(err, saved.Close())
		}
		if err != nil {
			return "The file could not be saved: " + err.Error()
		}
		return "Saved as " + name
	}
}
