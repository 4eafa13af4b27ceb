package discord

import (
	"bytes"
	"net/http"
	"strconv"

	"github.com/bwmarrin/discordgo"
)

// A call is one request about an interaction. It must pass the option on to discordgo.
type call func(*discordgo.Session, *discordgo.Interaction, discordgo.RequestOption) error

// uploads are new for each try, since sending uses their readers up.
func (m message) uploads() (files []*discordgo.File) {
	for _, file := range m.files {
		files = append(files, &discordgo.File{Name: file.Name, Reader: bytes.NewReader(file.Data)})
	}
	return files
}

// attachments lists the uploads, as an edit must. Even an empty list is sent, or the old files would stay.
func (m message) attachments() *[]*discordgo.MessageAttachment {
	listed := make([]*discordgo.MessageAttachment, len(m.files))
	for i, file := range m.files {
		listed[i] = &discordgo.MessageAttachment{ID: strconv.Itoa(i), Filename: file.Name}
	}
	return &listed
}

// isEdit reports whether a reply that may replace a card will do so. Only a new message can ping.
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

// fillIn sends the message in the place that deferReply kept for it.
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

// deferUpdate answers a pick with nothing, and so keeps the right to edit the card that has the menu.
func deferUpdate(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	return s.InteractionRespond(to,
		&discordgo.InteractionResponse{Type: discordgo.InteractionResponseDeferredMessageUpdate}, within)
}

// redraw gives that card the rows that it has already.
func (x *exchange) redraw(s *discordgo.Session, to *discordgo.Interaction, within discordgo.RequestOption) error {
	edit := map[string]any{"components": x.menuRows, "allowed_mentions": noMentions()}
	_, err := s.Request(http.MethodPatch, discordgo.EndpointInteractionResponseActions(to.AppID, to.Token), edit, within)
	return err
}

// offerChoices answers autocomplete. It has its own type, since discordgo's leaves out an empty list.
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
