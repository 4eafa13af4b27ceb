package engine

import (
	"maps"
	"slices"
	"strings"

	"spoor/commands/internal/card"
)

// parse checks the typed options against the command's declaration, and returns them trimmed. A blank option is treated
// as left out.
func (c *Command) parse(typed map[string]string) (map[string]string, error) {
	args := make(map[string]string, len(typed))
	var known []string
	for _, option := range c.Options {
		spec := option.Spec()
		known = append(known, spec.Name)
		text := strings.TrimSpace(typed[spec.Name])
		if text == "" {
			if spec.Required {
				return nil, Refuse("Something is missing", card.F("`/%s` needs `%s`: %s.", c.Path, spec.Name, spec.Help),
					c.exampleLine())
			}
			continue
		}
		if err := spec.check(text); err != nil {
			return nil, badOption(c, spec.Name, text, err)
		}
		args[spec.Name] = text
	}
	for _, name := range slices.Sorted(maps.Keys(typed)) {
		if !slices.Contains(known, name) {
			return nil, Refuse("No such option",
				card.Join(" ", card.F("`/%s` has no option %s.", c.Path, Echo(name)), DidYouMean(name, known)), c.exampleLine())
		}
	}
	return args, nil
}

func badOption(c *Command, name, text string, err error) error {
	exampleHasOption := strings.Contains(c.Usage(), " "+name+":")
	return Refuse("Check the "+name, card.F("%s won't do for `%s`: %s.", Echo(text), name, err),
		card.If(exampleHasOption, c.exampleLine()))
}

func (c *Command) exampleLine() card.Text { return card.F("For example: `%s`", card.Text(c.Usage())) }

func (b *Bot) unknownCommand(req Request) error {
	if req.Pressed {
		return Refuse("That button no longer works", "`/help` lists the commands.")
	}
	var known []string
	var siblings []card.Text
	for _, group := range b.groups {
		for _, command := range group.Typed() {
			known = append(known, "/"+command.Path)
			if group.Name == req.Route.Path {
				siblings = append(siblings, card.F("`/%s`", command.Path))
			}
		}
	}
	if siblings != nil {
		return Refuse("Which command?", card.Join(", ", siblings...))
	}
	return Refuse("No such command", DidYouMean("/"+req.Route.Path, known), "`/help` lists the commands.")
}
