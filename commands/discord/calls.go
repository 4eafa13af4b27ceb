package discord

import (
	"bytes"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A call is one HTTP request about an interaction. It must pass the RequestOption on to discordgo.
type call func(*discordgo.Session, *discordgo.Interaction, discordgo.RequestOption) error

// uploads returns the message's files with new readers. Each try needs its own, because sending consumes them.
func (m message) uploads() (files []*discordgo.File) {
	for _, file := range m.files {
		files = append(files, &discordgo.File{Name: file.Name, Reader: bytes.NewReader(file.Data)})
	}
	return files
}

// attachments lists the message's files, which Discord requires in an edit. Even an empty list is sent, or the old
// files would stay.
func (m message) attachments() *[]*discordgo.MessageAttachment {
	listed := make([]*discordgo.MessageAttachment, len(m.files))
	for i, file := range m.files {
		listed[i] = &discordgo.MessageAttachment{ID: strconv.Itoa(i), Filename: file.Name}
	}
	return &listed
}

// isEdit reports whether the message will replace the pressed card. A message that pings someone never does, because
// only a new message can ping.
func (m message) isEdit() bool { return m.replaces && m.data.Content == "" }

// respond sends the message as an interaction's first response, or in place of the card that was pressed.
func (m message) respond(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	return s.InteractionRespond(to, m.response(), within)
}

func (m message) response() *discordgo.InteractionResponse {
	kind := discordgo.InteractionResponseChannelMessageWithSource
	m.data.Files = m.uploads()
	if m.isEdit() {
		kind = discordgo.InteractionResponseUpdateMessage
		m.data.Flags, m.data.Attachments = 0, m.attachments()
	}
	return &discordgo.InteractionResponse{Type: kind, Data: &m.data}
}

// fillIn replaces the placeholder from deferReply with the message.
func (m message) fillIn(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	_, err := s.InteractionResponseEdit(to, &discordgo.WebhookEdit{
		Embeds: &m.data.Embeds, Components: &m.data.Components, AllowedMentions: m.data.AllowedMentions,
		Files: m.uploads(), Attachments: m.attachments(),
	}, within)
	return err
}

// followUp sends the message after the first response.
func (m message) followUp(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	_, err := s.FollowupMessageCreate(to, true, &discordgo.WebhookParams{
		Embeds: m.data.Embeds, Components: m.data.Components, AllowedMentions: m.data.AllowedMentions,
		Content: m.data.Content, Files: m.uploads(), Flags: m.data.Flags,
	}, within)
	return err
}

// deferReply tells Discord that a private reply will come later.
func deferReply(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	return s.InteractionRespond(to, &discordgo.InteractionResponse{
		Type: discordgo.InteractionResponseDeferredChannelMessageWithSource,
		Data: &discordgo.InteractionResponseData{Flags: discordgo.MessageFlagsEphemeral},
	}, within)
}

// deferUpdate acknowledges a pick from a menu without sending a message. The menu's card can then still be edited.
func deferUpdate(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	return s.InteractionRespond(to,
		&discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}, within)
}

// resetMenus edits the card whose menu was used, and sends its controls unchanged. That clears the user's pick.
func (x *exchange) resetMenus(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	edit := map[string]any{"components": x.menuRows, "allowed_mentions": noMentions()}
	_, err := s.Request(http.MethodPatch, discordgo.EndpointInteractionResponseActions(to.AppID, to.Token), edit, within)
	return err
}

// offerChoices answers an autocomplete request. It declares its own response struct, because discordgo's struct
// omits an empty list of choices from the JSON.
func offerChoices(names []string) call {
	var response struct {
		Type discordgo.InteractionResponseType `json:"type"`
		Data struct {
			Choices []discordgo.ApplicationCommandOptionChoice `json:"choices"`
		} `json:"data"`
	}
	response.Type = discordgo.InteractionApplicationCommandAutocompleteResult
	response.Data.Choices = make([]discordgo.ApplicationCommandOptionChoice, len(names))
	for i, name := range names {
		response.Data.Choices[i] = discordgo.ApplicationCommandOptionChoice{Name: name, Value: name}
	}
	return func(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
		_, err := s.Request(http.MethodPost, discordgo.EndpointInteractionResponse(to.ID, to.Token), response, within)
		return err
	}
}
