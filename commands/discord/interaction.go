package discord

import (
	"cmp"
	"encoding/json"
	"math/big"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// An interaction is the part of Discord's payload that Spoor reads. discordgo's own
// type lacks the channel, and its accessors panic on a payload that they do not expect.
type interaction struct {
	ID        engine.InteractionID
	AppID     string `json:"application_id"`
	Type      discordgo.InteractionType
	Token     string
	GuildID   engine.ServerID  `json:"guild_id"`
	ChannelID engine.ChannelID `json:"channel_id"`
	Channel   channel
	Member    member
	// User is set only in a direct message. In a server, the user is in Member.
	User    user
	Message struct {
		Flags      discordgo.MessageFlags
		Components json.RawMessage
	}
	Data struct {
		Name       string
		CustomID   string   `json:"custom_id"`
		Values     []string // the values picked from a menu
		Options    []option
		Components []submittedLabel // the fields of a submitted form
		Resolved   struct {
			Users       map[string]user
			Members     map[string]member
			Channels    map[string]channel
			Attachments map[string]struct {
				URL  string
				Size int64
			}
		}
	}
}

type channel struct {
	ID       engine.ChannelID
	Type     discordgo.ChannelType
	ParentID engine.ChannelID `json:"parent_id"`
}

// parent returns the channel that a thread belongs to. It returns "" for any other channel, whose ParentID is only a
// category.
func (c channel) parent() engine.ChannelID {
	if (&discordgo.Channel{Type: c.Type}).IsThread() {
		return c.ParentID
	}
	return ""
}

type user struct {
	ID         engine.UserID
	Username   string
	GlobalName string `json:"global_name"`
}

type member struct {
	User        user
	Nick        string
	Permissions string // a decimal number of any size
}

var manageServerBits = big.NewInt(discordgo.PermissionManageServer | discordgo.PermissionAdministrator)

func (m member) managesServer() bool {
	granted, ok := new(big.Int).SetString(m.Permissions, 10)
	return ok && granted.Sign() > 0 && granted.And(granted, manageServerBits).Sign() != 0
}

func (u user) withDisplayName(m member) engine.User {
	return engine.User{ID: u.ID, Name: cmp.Or(m.Nick, u.GlobalName, u.Username)}
}

type option struct {
	Name    string
	Type    discordgo.ApplicationCommandOptionType
	Value   json.RawMessage
	Focused bool
	Options []option
}

// text returns the option's value as a string. A number or a boolean keeps its JSON form.
func (o option) text() string {
	var text string
	if json.Unmarshal(o.Value, &text) != nil {
		return string(o.Value)
	}
	return text
}

func (i *interaction) place() engine.Place {
	here := cmp.Or(i.ChannelID, i.Channel.ID)
	place := engine.Place{Server: i.GuildID, Channel: here}
	if parent := i.Channel.parent(); parent != "" {
		place.Channel, place.Thread = parent, here
	}
	place.Private = i.Channel.Type == discordgo.ChannelTypeGuildPrivateThread
	return place
}

// request converts the interaction to an engine.Request. For autocomplete, focused names the option being typed.
func (i *interaction) request() (req engine.Request, focused string) {
	req = engine.Request{
		ID: i.ID, Place: i.place(),
		User: cmp.Or(i.Member.User, i.User).withDisplayName(i.Member), ManagesServer: i.Member.managesServer(),
	}
	if i.Type == discordgo.InteractionModalSubmit {
		req.Answers = answersOf(i.Data.Components)
	}
	if i.Type == discordgo.InteractionMessageComponent || i.Type == discordgo.InteractionModalSubmit {
		req.Route, req.Pressed = card.ParseRoute(i.Data.CustomID), true
		if len(i.Data.Values) > 0 {
			req.Route = req.Route.Picked(i.Data.Values[0])
		}
		req.PressedPrivate = i.Message.Flags&discordgo.MessageFlagsEphemeral != 0
		return req, ""
	}

	req.Route = card.Route{Path: i.Data.Name, Args: map[string]string{}}
	options, resolved := i.Data.Options, &i.Data.Resolved
	if len(options) == 1 && options[0].Type == discordgo.ApplicationCommandOptionSubCommand {
		req.Route.Path, options = req.Route.Path+" "+options[0].Name, options[0].Options
	}
	for _, o := range options {
		value := o.text()
		switch o.Type {
		case discordgo.ApplicationCommandOptionUser:
			named := resolved.Users[value]
			named.ID = engine.UserID(value)
			value = engine.UserArg(named.withDisplayName(resolved.Members[value]))
		case discordgo.ApplicationCommandOptionChannel:
			value = cmp.Or(string(resolved.Channels[value].parent()), value)
		case discordgo.ApplicationCommandOptionAttachment:
			value, req.FileSize = resolved.Attachments[value].URL, resolved.Attachments[value].Size
		default:
		}
		req.Route.Args[o.Name] = value
		if o.Focused {
			focused = o.Name
		}
	}
	return req, focused
}
