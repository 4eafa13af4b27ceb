// Package help is /help: the buttons that begin a game, and each system's rules with examples to copy.
package help

import (
	"regexp"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/tracking"
)

// Group declares /help. Each topic lists its commands from their declarations.
func Group(groups []engine.Group) engine.Group {
	var choices input.Choices[topicName]
	for _, t := range topicsFor(tracking.Editions()[0]) {
		choices = append(choices, input.Of(t.name, t.label))
	}
	asked := engine.Choice("topic", "What to explain", choices)
	return engine.Standalone(&engine.Command{
		Path: "help", Summary: "How to play, with examples to copy", Example: "topic:chases", ReadOnly: true, Private: true,
		Anywhere: true,
		Options:  []engine.Declared{asked},
		Run: func(c *engine.Context) (card.Card, error) {
			menu := asked.Menu("Topic", card.Route{Path: "help", InPlace: true})
			if !c.Given(asked) && c.Place.Server != "" {
				return frontPage(c, menu), nil
			}
			topics := topicsFor(c.Edition())
			name := asked.Or(c, topics[0].name)
			at := slices.IndexFunc(topics, func(t topic) bool { return t.name == name })
			return topics[at].card(c, groups, menu), nil
		},
	})
}

// frontPage returns the first card of /help. It has a button for each way to begin a game.
func frontPage(c *engine.Context, topics card.Menu) card.Card {
	shown := card.New(card.Neutral, "", "How to play",
		"**Players:** press **My character**, then **Add a mount** if you ride. **Track** rolls to follow a trail.",
		"**The DM:** lay a trail for the party to hunt, send a hunter after them, or start a chase. "+
			"**Try a hunt** lays a goblin trail in one press.",
		"Each card then has buttons for what comes next. Pick a topic for the rules and the commands.",
		privacyLink(c))
	shown.Menus = []card.Menu{topics}
	return shown.With(
		card.ButtonTo("My character", "character set").AsForm(), card.ButtonTo("Add a mount", "mount add").AsForm(),
		card.ButtonTo("Track", "track"), card.ButtonTo("Lay a trail", "trail set").AsForm(),
		card.ButtonTo("Send a hunter", "party hunter").AsForm(), card.ButtonTo("Start a chase", "chase start").AsForm(),
		sampleHuntButton)
}

var quotedCommand = regexp.MustCompile("`/[^`]+`")

func withTappableCommands(line card.Text) card.Text {
	return card.Text(quotedCommand.ReplaceAllStringFunc(string(line), func(quoted string) string {
		return string(card.Command(strings.Trim(quoted, "`")))
	}))
}

// linkEscapes percent-encodes the characters that would end a Markdown link early.
var linkEscapes = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20")

func privacyLink(c *engine.Context) card.Text {
	address := card.Text(linkEscapes.Replace(c.PrivacyURL()))
	return card.If(address != "", card.F("[What this bot stores about you](%s)", address))
}

func (t topic) card(c *engine.Context, groups []engine.Group, menu card.Menu) card.Card {
	shown := card.New(card.Neutral, "", t.label)
	if t.offersHunt && c.Place.Server != "" {
		shown.Add("**Try a hunt** lays a goblin trail. The DM presses **Post**, and a player **Track**, then **Follow**.")
		shown.Offer(sampleHuntButton)
	}
	shown.Add(card.Each(t.lines, withTappableCommands)...)
	shown.Footer = t.credit
	if t.groups != nil {
		shown.Lines = append(shown.Lines, "")
	}
	for _, group := range groups {
		if !slices.Contains(t.groups, group.Name) {
			continue
		}
		for _, command := range group.Typed() {
			shown.Add(card.Command(command.Usage()) + card.If(command.Access.NeedsDM(false), card.DMMark))
		}
	}
	shown.Add(card.If(t.privacy, privacyLink(c)))
	if c.Place.Server != "" {
		shown.Offer(card.Button{Label: "Back", Route: card.Route{Path: "help", InPlace: true}})
	}
	shown.Menus = []card.Menu{menu}
	return shown
}
