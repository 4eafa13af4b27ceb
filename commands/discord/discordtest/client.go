package discordtest

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// These are Discord's numbers for the types of a command's options.
const subcommand, text, integer, boolean, member, attachment = 1, 3, 4, 5, 6, 11

// A declaration is a command, a subcommand or an option, as the bot registered it.
type declaration struct {
	Name      string
	Type      int
	Required  bool
	MaxLength int  `json:"max_length"`
	Min       *int `json:"min_value"`
	Max       *int `json:"max_value"`
	Options   []declaration
	Choices   []struct{ Name, Value string }
}

func (r declaration) child(name string) (declaration, bool) {
	at := slices.IndexFunc(r.Options, func(option declaration) bool { return option.Name == name })
	if at < 0 {
		return declaration{}, false
	}
	return r.Options[at], true
}

// CommandID returns the ID that the server gives to a top-level command when the bot registers it.
func CommandID(name string) string { return idOf("/" + name) }

type typedOption struct{ name, value string }

func splitLine(line string) (path string, options []typedOption) {
	parts := optionName.Split(strings.TrimPrefix(line, "/"), -1)
	for i, name := range optionName.FindAllStringSubmatch(line, -1) {
		options = append(options, typedOption{name[1], parts[i+1]})
	}
	return parts[0], options
}

// findCommand looks up the registered command at a path. Before any registration, every path gives a command with no
// options.
func (s *Server) findCommand(path string) (found declaration, err error) {
	s.Set(func(*State) { found.Options = s.registered })
	if found.Options == nil {
		return found, nil
	}
	for word := range strings.FieldsSeq(path) {
		var ok bool
		if found, ok = found.child(word); !ok || found.Type != subcommand { // Top-level commands share this type number.
			return found, fmt.Errorf("/%s is not registered", path)
		}
	}
	return found, nil
}

// Accepts returns an error if Discord's client would refuse a pasted line. The line may be unfinished: it may leave an
// option's value blank, or give no options at all.
func (s *Server) Accepts(line string) error {
	path, options := splitLine(line)
	command, err := s.findCommand(path)
	if err != nil || options == nil {
		return err
	}
	finished := true
	for _, typed := range options {
		option, ok := command.child(typed.name)
		if !ok {
			return fmt.Errorf("/%s has no option %s", path, typed.name)
		}
		if typed.value == "" || strings.HasSuffix(typed.value, "…") {
			finished = false
		} else if _, err := option.read(typed.value); err != nil {
			return err
		}
	}
	for _, option := range command.Options {
		given := slices.ContainsFunc(options, func(typed typedOption) bool { return typed.name == option.Name })
		if finished && option.Required && !given {
			return fmt.Errorf("/%s needs %s", path, option.Name)
		}
	}
	return nil
}

// read returns the value that Discord's client sends for the typed text. A choice must match by its exact name.
func (r declaration) read(typed string) (any, error) {
	for _, choice := range r.Choices {
		if choice.Name == typed {
			return choice.Value, nil
		}
	}
	n, err := strconv.Atoi(typed)
	switch {
	case r.Choices != nil:
		return nil, fmt.Errorf("%q is not a valid choice for %s", typed, r.Name)
	case r.Type == integer && (err != nil || r.Min != nil && n < *r.Min || r.Max != nil && n > *r.Max):
		return nil, fmt.Errorf("%q is not a number that %s takes", typed, r.Name)
	case r.Type == integer:
		return n, nil
	case r.Type == boolean && !strings.EqualFold(typed, "true") && !strings.EqualFold(typed, "false"):
		return nil, fmt.Errorf("%q is not true or false, for %s", typed, r.Name)
	case r.Type == boolean:
		return strings.EqualFold(typed, "true"), nil
	case r.Type == text && r.MaxLength > 0 && utf8.RuneCountInString(typed) > r.MaxLength:
		return nil, fmt.Errorf("%s takes at most %d characters", r.Name, r.MaxLength)
	}
	return typed, nil
}
