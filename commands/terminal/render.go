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
	margin         = "    "
	betweenChoices = " · "
	columns        = 80 // of the narrowest usual terminal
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
			lines = append(lines, s.unmark(line))
		}
	}
	if c.Picture != nil {
		lines = append(lines, c.Picture.Text())
	}
	if c.File != nil {
		lines = append(lines, save(c.File))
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

// renderMenu lists the choices beside the menu's name: by label, or by value if that is too wide, or else below it.
func (s *session) renderMenu(menu card.Menu) string {
	name, choices := "["+menu.Label+" = …]", choiceLabels(menu)
	if !fits(name + " " + strings.Join(choices, betweenChoices)) {
		choices = textsOf(menu.Choices, func(c card.Choice) string { return c.Value })
	}
	beside := " " + strings.Join(choices, betweenChoices)
	if fits(name + beside) {
		return s.paint("7", name) + beside
	}
	lines := []string{s.paint("7", name)}
	for i, choice := range choices {
		if i > 0 && fits(lines[len(lines)-1]+betweenChoices+choice) {
			lines[len(lines)-1] += betweenChoices + choice
		} else {
			lines = append(lines, "  "+choice)
		}
	}
	return strings.Join(lines, "\n")
}

func fits(line string) bool { return utf8.RuneCountInString(margin+line) <= columns }

func (s *session) paint(style, text string) string {
	if !s.styled || os.Getenv("NO_COLOR") != "" {
		return text
	}
	return "\x1b[" + style + "m" + text + "\x1b[0m"
}

// marks matches the markdown that cards use, escapes first.
var marks = regexp.MustCompile("\\\\.|`[^`]*`|\\*\\*(?:\\\\.|[^*\\\\])+\\*\\*|~~|\\*|<t:\\d+:R>|<#(?:\\\\.|[^>\\\\])+>")

// unmark turns markdown into what a terminal shows. A dropped die is ~7~.
func (s *session) unmark(text card.Text) string {
	text = text.WithCommands(func(path string) card.Text { return card.Text("`/" + path + "`") })
	return marks.ReplaceAllStringFunc(string(text), func(mark string) string {
		switch {
		case mark[0] == '\\':
			return mark[1:]
		case mark[0] == '`':
			return s.paint("36", strings.Trim(mark, "`"))
		case strings.HasPrefix(mark, "**"):
			return s.paint("1", s.unmark(card.Text(mark[2:len(mark)-2])))
		case strings.HasPrefix(mark, "<t:"):
			seconds, _ := strconv.ParseInt(mark[3:len(mark)-3], 10, 64) // the pattern has made sure of digits
			return time.Unix(seconds, 0).Format("2006-01-02 15:04")
		case mark[0] == '<':
			return s.unmark(card.Text(mark[1 : len(mark)-1]))
		case mark == "~~":
			return "~"
		}
		return ""
	})
}

// save writes a card's file in the working folder, and never over another.
func save(file *card.File) string {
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
