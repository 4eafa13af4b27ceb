package discord

import (
	"context"
	"fmt"
	"net/http"
	"strings"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
	"spoor/commands/internal/engine"
)

// A definition adds the fields that discordgo v0.28.1 lacks. They apply to global commands only.
type definition struct {
	*discordgo.ApplicationCommand
	Contexts         []int `json:"contexts,omitempty"`
	IntegrationTypes []int `json:"integration_types,omitempty"`
}

const (
	inServers, inBotDM = 0, 1
	serverInstall      = 0
)

// codeEntryPoint refuses a list of commands that leaves out the one that launches the app's Activity.
const codeEntryPoint = 50240

const (
	errNotInServer retry.Fatal = "Spoor is not in the server that DISCORD_GUILD_ID names: " +
		"invite it with the link above, or leave that setting empty"
	errEntryPoint retry.Fatal = "Discord will not replace this app's commands while it has an Activity's " +
		"Entry Point command (code 50240): delete that command, or give Spoor a new app with Activities off"
)

// register replaces the whole list of commands, in one call.
func (c *Connection) register(ctx context.Context) error {
	var app *discordgo.Application
	err := c.api.AsBot(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
		body, err := s.Request(http.MethodGet, discordgo.EndpointOAuth2Application("@me"), nil, within)
		if err == nil {
			err = discordgo.Unmarshal(body, &app)
		}
		return err
	})
	if err != nil {
		return err
	}
	c.config.Log.Info("invite Spoor to a server with this link", "link",
		"https://discord.com/oauth2/authorize?client_id="+app.ID+"&scope=bot%20applications.commands&permissions=0")

	endpoint := discordgo.EndpointApplicationGlobalCommands(app.ID)
	if c.config.GuildID != "" {
		endpoint = discordgo.EndpointApplicationGuildCommands(app.ID, c.config.GuildID)
	}
	all := definitions(c.bot.Families(), c.config.GuildID == "")
	err = c.api.AsBot(ctx, func(s *discordgo.Session, within discordgo.RequestOption) error {
		body, err := s.Request(http.MethodPut, endpoint, all, within)
		c.commandIDs = new(readCommandIDs(body))
		return err
	})
	if err == nil {
		c.config.Log.Info("registered the commands", "count", len(all), "only_in_server", c.config.GuildID)
		return nil
	}
	refusal := rest.RefusalOf(err)
	switch {
	case refusal.Code == codeEntryPoint:
		return errEntryPoint
	case c.config.GuildID != "" && (refusal.Status == http.StatusForbidden || refusal.Status == http.StatusNotFound):
		return errNotInServer
	case refusal.Final():
		return retry.Fatal(fmt.Sprintf("Discord refused Spoor's commands (%s)", refusal))
	}
	return err
}

func definitions(families []engine.Family, global bool) (all []definition) {
	for _, family := range families {
		top := &discordgo.ApplicationCommand{
			Type: discordgo.ChatApplicationCommand, Name: family.Name, Description: family.Summary,
		}
		for _, command := range family.Typed() {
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
		return command.Summary + engine.DMMark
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
			// Every type is offered. No list could name media channels, since Discord's schema lacks their type.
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
