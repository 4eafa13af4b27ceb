// Package help is /help: a quick start, and each system's rules with examples to copy.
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
			topics := topicsFor(c.Edition())
			name := asked.Or(c, topics[0].name)
			at := slices.IndexFunc(topics, func(t topic) bool { return t.name == name })
			return topics[at].card(c, groups, topics), nil
		},
	})
}

var quotedCommand = regexp.MustCompile("`/[^`]+`")

func tappable(line card.Text) card.Text {
	return card.Text(quotedCommand.ReplaceAllStringFunc(string(line), func(quoted string) string {
		return string(card.Command(strings.Trim(quoted, "`")))
	}))
}

// linkEscapes keep an address from ending its link early.
var linkEscapes = strings.NewReplacer("(", "%28", ")", "%29", " ", "%20")

func (t topic) card(c *engine.Context, groups []engine.Group, topics []topic) card.Card {
	shown := card.New(card.Neutral, "", t.label)
	if t.offersHunt && c.Place.Server != "" {
		shown.Add("**Try a hunt** lays a goblin trail. The DM presses **Post**, and a player **Track**, then **Follow**.")
		shown.Offer(readyHunt)
	}
	shown.Add(card.Each(t.lines, tappable)...)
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
	if t.privacy && c.PrivacyURL() != "" {
		shown.Add(card.F("[What this bot stores about you](%s)", card.Text(linkEscapes.Replace(c.PrivacyURL()))))
	}
	for _, other := range topics {
		if other.name != t.name {
			route := card.Route{Path: "help", InPlace: true}.With("topic", string(other.name))
			shown.Offer(card.Button{Label: other.label, Route: route})
		}
	}
	return shown
}
