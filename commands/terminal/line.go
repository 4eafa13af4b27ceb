package terminal

import (
	"regexp"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

var optionPattern = regexp.MustCompile(`(?i)(?:^|\s)([a-z][a-z-]+):(\s|$)?`)

// command splits a line into its command, if it is one, and the options after it.
func (s *session) command(line string) (_ *engine.Command, path, rest string) {
	rest = strings.TrimPrefix(line, "/")
	for range 2 {
		var word string
		word, rest, _ = strings.Cut(strings.TrimLeft(rest, " "), " ")
		path = strings.TrimSpace(path + " " + strings.ToLower(word))
		if command, ok := s.bot.Command(path); ok {
			return command, path, rest
		}
		if next, _, _ := strings.Cut(strings.TrimLeft(rest, " "), " "); strings.Contains(next, ":") {
			break
		}
	}
	return nil, path, rest
}

type typedOption struct{ name, value string }

// splitOptions splits text such as "ground:soft age:2 days" into options. Text before any name goes to the first
// option, as in /roll d20. An unknown word followed by a colon and a space stays part of the value.
func splitOptions(command *engine.Command, text string) []typedOption {
	options := []typedOption{{name: "text"}}
	if len(command.Options) > 0 {
		options[0].name = command.Options[0].Spec().Name
	}
	start := 0 // where the current option's value begins
	for _, at := range optionPattern.FindAllStringSubmatchIndex(text, -1) {
		name := strings.ToLower(text[at[2]:at[3]])
		if _, declared := command.Option(name); declared || at[4] < 0 && !strings.HasPrefix(text[at[1]:], "//") {
			options[len(options)-1].value = text[start:at[0]]
			options, start = append(options, typedOption{name: name}), at[1]
		}
	}
	options[len(options)-1].value = text[start:]
	return options
}

func (s *session) parse(line string) card.Route {
	command, path, rest := s.command(strings.Join(strings.Fields(line), " "))
	route := card.Route{Path: path, Args: map[string]string{}}
	if command == nil {
		return route
	}
	for _, option := range splitOptions(command, rest) {
		value := strings.TrimSpace(option.value)
		if value == "" {
			continue
		}
		if spec, ok := command.Option(option.name); ok && spec.Kind == engine.UserKind {
			value = engine.UserArg(s.userNamed(strings.TrimPrefix(value, "@")))
		} else if ok && spec.Kind == engine.ChannelKind {
			value = strings.ToLower(strings.TrimPrefix(value, "#"))
		}
		route.Args[option.name] = value
	}
	return route
}
