package discord

import (
	"strings"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// A definition is a command as it is registered. It adds two fields that discordgo v0.28.1 lacks, which apply only to
// global commands.
type definition struct {
	*discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

const (
	inServers, inBotDM = 0, 1
	serverInstall      = 0
)

func definitions(groups []engine.Group, global bool) (all []definition) {
	for _, group := range groups {
		top := &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: group.Name, Description: group.Summary,
		}
		for _, command := range group.Typed() {
			_, sub, nested := strings.Cut(command.Path, " ")
			if !nested {
				top.Description, top.Options = describe(command), optionsOf(command)
				continue
			}
			top.Options = append(top.Options, &discordgo.ApplicationCommandOption{
				Type: discordgo.ApplicationCommandOptionSubCommand,
				Name: sub, Description: describe(command), Options: optionsOf(command),
			})
		}
		defined := definition{ApplicationCommand: top}
		if global {
			defined.Contexts, defined.IntegrationTypes = []int{inServers, inBotDM}, []int{serverInstall}
		}
		all = append(all, defined)
	}
	return all
}

func describe(command *engine.Command) string {
	if command.Access.NeedsDM(false) {
		return command.Summary + card.DMMark
	}
	return command.Summary
}

var optionTypes = map[engine.Kind]discordgo.ApplicationCommandOptionType{
	engine.TextKind:    discordgo.ApplicationCommandOptionString,
	engine.IntKind:     discordgo.ApplicationCommandOptionInteger,
	engine.BoolKind:    discordgo.ApplicationCommandOptionBoolean,
	engine.UserKind:    discordgo.ApplicationCommandOptionUser,
	engine.ChannelKind: discordgo.ApplicationCommandOptionChannel,
	engine.FileKind:    discordgo.ApplicationCommandOptionAttachment,
}

func optionsOf(command *engine.Command) (options []*discordgo.ApplicationCommandOption) {
	for _, declared := range command.Options {
		spec := declared.Spec()
		option := &discordgo.ApplicationCommandOption{
			Type: optionTypes[spec.Kind], Name: spec.Name, Description: spec.Help,
			Required: spec.Required, Autocomplete: spec.Suggests(),
		}
		switch spec.Kind {
		case engine.IntKind:
			// discordgo leaves out a maximum of 0. Dispatch checks the range in any case.
			option.MinValue, option.MaxValue = new(float64(spec.Min)), float64(spec.Max)
		case engine.TextKind:
			option.MaxLength = spec.Max
		case engine.ChannelKind:
			// Channels of every type are offered. A list of types would shut out media channels, which Discord's schema
			// lacks.
		default:
		}
		for _, choice := range spec.Choices {
			// The client matches what is typed or pasted by a choice's name, and never by its value.
			offered := &discordgo.ApplicationCommandOptionChoice{Name: choice.Value, Value: choice.Value}
			option.Choices = append(option.Choices, offered)
		}
		options = append(options, option)
	}
	return options
}
