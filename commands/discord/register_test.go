package discord

import (
	"encoding/json"
	"net/http"
	"regexp"
	"strings"
	"testing"
	"unicode/utf8"

	"spoor/commands"
	"spoor/commands/discord/discordtest"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

// A node is a command, an option or a choice, as it goes over the wire.
type node struct {
	Name, Description, Value string
	Type                     int
	Required, Autocomplete   bool
	MaxLength                int   `json:"max_length"`
	ChannelTypes             []int `json:"channel_types"`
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
	freeText := n.Type == 3 && n.Choices == nil
	need(!freeText || n.MaxLength > 0 && n.MaxLength <= 6000, "free text has a length of at most 6,000")
	need(n.ChannelTypes == nil, "a channel may be of any type, stage and media included")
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
	err := json.Unmarshal(r.State().Commands, &registered)
	if err != nil || len(registered) != len(r.connection.bot.Groups()) {
		t.Fatalf("%d commands, %v", len(registered), err)
	}
	for _, command := range registered {
		command.check(t, "/")
		if command.size() > 8000 {
			t.Errorf("/%s has %d characters", command.Name, command.size())
		}
	}
}

func TestAnOptionIsRegisteredAsItIsDeclared(t *testing.T) {
	levels := input.Range{Min: -3, Max: 20}
	for _, c := range []struct {
		option engine.Declared
		want   []string
	}{
		{ground.Required(), []string{`"type":3`, `"required":true`, `"autocomplete":false`}},
		{called, []string{`"type":6`, `"description":"Whom to call"`, `"required":false`}},
		{engine.Int("level", "The level", levels), []string{`"type":4`, `"min_value":-3`, `"max_value":20`}},
	} {
		sent, _ := json.Marshal(optionsOf(&engine.Command{Options: []engine.Declared{c.option}}))
		for _, want := range c.want {
			if !strings.Contains(string(sent), want) {
				t.Errorf("want %s in %s", want, sent)
			}
		}
	}
}

// registering runs a bot whose first tries to register meet the failures.
func registering(t *testing.T, guildID string, failures ...http.HandlerFunc) *rig {
	r := newRig(t, commands.New)
	r.connection.config.GuildID = guildID
	r.Set(func(s *discordtest.State) { s.RegistrationFailures = failures })
	return r.run()
}

func TestARefusedRegistrationSaysWhatToDo(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		guildID string
		failure http.HandlerFunc
		want    string
	}{
		{"", discordtest.Refuse(400, 50240), "Entry Point command (code 50240): delete that command"},
		{"1", discordtest.Refuse(403, 50001), "invite it with the link above"},
		{"", invalidBody, "code 50035, at data.flags BAD_FLAGS"},
	} {
		r := registering(t, c.guildID, c.failure)
		<-r.ended
		if err := r.stop(); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("want %q in %v", c.want, err)
		}
	}
}

func TestAThrottledRegistrationWaitsAsLongAsItIsAsked(t *testing.T) {
	t.Parallel()
	r := registering(t, "", throttle("3600"))
	r.awaitLog("retry_in=1h0m0s")
	if err := r.stop(); err != nil {
		t.Error(err)
	}
}

func TestCommandsAreRegisteredInTheOneServerNamed(t *testing.T) {
	t.Parallel()
	r := registering(t, "1", discordtest.Refuse(502, 0))
	r.awaitLog(`msg="registered the commands"`)
	r.wantToPlay(r.Link(0, nil))
	got := r.State()
	if !strings.HasSuffix(got.Registrations[0], "/guilds/1/commands") {
		t.Errorf("it registered at %q", got.Registrations)
	}
	if strings.Contains(string(got.Commands), `"contexts":`) {
		t.Error("it sent contexts, which only global commands have")
	}
}
