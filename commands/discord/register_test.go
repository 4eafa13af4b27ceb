package discord

import (
	"encoding/json"
	"regexp"
	"testing"
	"unicode/utf8"
)

// A node is a command, an option or a choice, as it goes over the wire.
type node struct {
	Name, Description, Value string
	Type                     int
	Required, Autocomplete   bool
	MaxLength                int `json:"max_length"`
	Options, Choices         []node
}

func (n node) size() int {
	size := utf8.RuneCountInString(n.Name + n.Description + n.Value)
	for _, child := range append(n.Options, n.Choices...) {
		size += child.size()
	}
	return size
}

func (n node) check(t *testing.T, path string) {
	path += " " + n.Name
	need := func(holds bool, rule string) {
		if !holds {
			t.Errorf("%s: %s", path, rule)
		}
	}
	within := func(text string, most int) bool { return text != "" && utf8.RuneCountInString(text) <= most }
	need(regexp.MustCompile(`^[a-z-]{1,32}$`).MatchString(n.Name), "a name is 1 to 32 small letters")
	need(within(n.Description, 100), "a description is 1 to 100 characters")
	need(len(n.Options) <= 25 && len(n.Choices) <= 25, "a list has at most 25")
	need(n.Choices == nil || !n.Autocomplete, "choices exclude autocomplete")
	need(n.Type != 3 || n.Choices != nil || n.MaxLength > 0 && n.MaxLength <= 6000, "free text has a length of at most 6,000")
	for _, choice := range n.Choices {
		need(within(choice.Name, 100) && within(choice.Value, 100), "a choice is 1 to 100 characters")
	}
	seen := map[string]bool{}
	for i, option := range n.Options {
		need(!seen[option.Name], "options have their own names")
		need(i == 0 || !option.Required || n.Options[i-1].Required, "required options come first")
		need((option.Type == 1) == (n.Options[0].Type == 1), "subcommands exclude options")
		seen[option.Name] = true
		option.check(t, path)
	}
}

func TestTheCommandsFitDiscordsLimits(t *testing.T) {
	t.Parallel()
	r := start(t)
	r.Link(0, nil)
	var registered []node
	if err := json.Unmarshal(r.State().Commands, &registered); err != nil || len(registered) != len(r.connection.bot.Families()) {
		t.Fatalf("%d commands, %v", len(registered), err)
	}
	for _, command := range registered {
		if command.check(t, "/"); command.size() > 8000 {
			t.Errorf("/%s has %d characters", command.Name, command.size())
		}
	}
}
