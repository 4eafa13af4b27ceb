package commands

import (
	"cmp"
	"fmt"
	"strings"
	"testing"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

func typedCommands() (all []*engine.Command) {
	for _, group := range groups() {
		all = append(all, group.Typed()...)
	}
	return all
}

func TestTheCommandReference(t *testing.T) {
	const marker = "<!-- The rest is generated from the declarations: go test ./commands -update -->\n"
	golden(t, "../docs/commands.md", func(old string) string {
		introduction, _, _ := strings.Cut(old, marker)
		var page strings.Builder
		page.WriteString(introduction + marker)
		for _, command := range typedCommands() {
			fmt.Fprintf(&page, "\n## /%s\n\n%s. Who: %s.\n\n    %s\n", command.Path, command.Summary, who(command.Access),
				command.Usage())
			page.WriteString(formOf(command))
			if len(command.Options) > 0 {
				page.WriteString("\n| Option | Takes | Meaning |\n|---|---|---|\n")
			}
			for _, option := range command.Options {
				spec := option.Spec()
				fmt.Fprintf(&page, "| `%s`%s | %s | %s |\n", spec.Name, optionMarks(spec), takes(spec), spec.Help)
			}
		}
		return page.String()
	})
}

func formOf(command *engine.Command) string {
	if command.Form == nil {
		return ""
	}
	var fields []string
	for _, field := range command.Form.Fields {
		fields = append(fields, "`"+field.Option.Spec().Name+"`")
	}
	return fmt.Sprintf("\nThe form **%s** asks for %s.\n", command.Form.Title, strings.Join(fields, ", "))
}

func who(access engine.Access) string {
	if access.NeedsDM(true) && !access.NeedsDM(false) {
		return access.Who() + " (strict)"
	}
	return access.Who()
}

func optionMarks(spec *engine.Spec) string {
	switch {
	case spec.Required:
		return " (required)"
	case spec.Access.NeedsDM(false):
		return " (DM)"
	case spec.Access.NeedsDM(true):
		return " (strict)"
	}
	return ""
}

func takes(spec *engine.Spec) string {
	var choices []string
	for _, choice := range spec.Choices {
		choices = append(choices, "`"+choice.Value+"`")
	}
	return cmp.Or(strings.Join(choices, ", "), map[engine.Kind]string{
		engine.TextKind: "text", engine.IntKind: input.Range{Min: spec.Min, Max: spec.Max}.String(),
		engine.BoolKind: "true or false",
		engine.UserKind: "a user", engine.ChannelKind: "a channel", engine.FileKind: "a file",
	}[spec.Kind])
}

func TestEveryExampleParses(t *testing.T) {
	tb := newTable(t)
	for _, command := range typedCommands() {
		reply := tb.say("Ann", command.Usage())
		if strings.HasPrefix(reply.Title, "Check the") || reply.Title == "No such option" ||
			reply.Title == "Something is missing" {
			t.Errorf("%s: %s", command.Usage(), shown(reply))
		}
	}
}
