package terminal

import (
	"context"
	"slices"
	"strings"
	"unicode/utf8"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// complete extends a half-typed line as far as it is unambiguous, and lists the possible completions.
func (s *session) complete(ctx context.Context, line string) (completed string, choices []string) {
	req, typed := s.request(line)
	begun, choices := s.continuations(ctx, req, typed)
	fitting := slices.DeleteFunc(choices, func(choice string) bool { return !beginsWith(choice, begun) })
	if len(fitting) == 0 {
		return line, nil
	}
	shared := fitting[0]
	for _, choice := range fitting {
		for !strings.HasPrefix(choice, shared) || !utf8.ValidString(shared) {
			shared = shared[:len(shared)-1]
		}
	}
	if len(shared) < len(begun) {
		return line, fitting
	}
	return strings.TrimSuffix(line, begun) + shared, fitting
}

// continuations returns the word or value that is being typed, and the candidates for completing it.
func (s *session) continuations(
	ctx context.Context, req engine.Request, typed string,
) (begun string, choices []string) {
	command, path, rest := s.command(typed)
	if strings.HasPrefix(typed, "[") {
		return typed, s.controlCompletions(req.User.ID, typed)
	}
	if command == nil || strings.HasSuffix(strings.ToLower(typed), path) && rest == "" {
		for _, group := range s.bot.Groups() {
			for _, known := range group.Typed() {
				choices = append(choices, "/"+known.Path+" ")
			}
		}
		return typed, choices
	}

	options := splitOptions(command, rest)
	last := options[len(options)-1]
	if spec, ok := command.Option(last.name); ok && len(options) > 1 {
		req.Route = card.Route{Path: path, Args: map[string]string{last.name: last.value}}
		// An option that accepts new names suggests the typed text itself. Drop that, since it completes nothing.
		suggested := slices.DeleteFunc(s.bot.Suggest(ctx, req, last.name), func(name string) bool {
			return name == strings.TrimSpace(last.value)
		})
		for _, value := range append(suggested, fixedValues(spec)...) {
			if beginsWith(value, last.value) {
				choices = append(choices, value+" ")
			}
		}
		if choices != nil || !strings.Contains(last.value, " ") {
			return last.value, choices
		}
	}
	for _, option := range command.Options {
		if name := option.Spec().Name + ":"; !strings.Contains(" "+rest, " "+name) {
			choices = append(choices, name)
		}
	}
	return rest[strings.LastIndex(rest, " ")+1:], choices
}

// controlCompletions finds the newest card with a control that begins with typed, and lists that card's buttons and
// menus. A menu's choices are listed once its "=" has been typed.
func (s *session) controlCompletions(user engine.UserID, typed string) []string {
	for _, p := range s.visible(user) {
		choices := textsOf(p.buttons, func(b card.Button) string { return "[" + b.Label + "]" })
		for _, menu := range p.menus {
			opening := "[" + menu.Label + " = "
			if !strings.Contains(typed, "=") {
				choices = append(choices, opening)
				continue
			}
			for _, choice := range menu.Choices {
				choices = append(choices, opening+choice.Label+"]")
			}
		}
		if slices.ContainsFunc(choices, func(choice string) bool { return beginsWith(choice, typed) }) {
			return choices
		}
	}
	return nil
}

func beginsWith(text, typed string) bool {
	return strings.HasPrefix(strings.ToLower(text), strings.ToLower(typed))
}

func fixedValues(spec *engine.Spec) (fixed []string) {
	if spec.Kind == engine.BoolKind {
		return []string{"true", "false"}
	}
	for _, choice := range spec.Choices {
		fixed = append(fixed, choice.Value)
	}
	return fixed
}
