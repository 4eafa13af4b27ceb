package discord

import (
	"bytes"
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
)

// Discord's limits are met here, and nowhere else. Together they stay under an embed's 6,000 characters.
const (
	maxHeading     = 256
	maxDescription = 4096
	maxFooter      = 1024
	rowButtons     = 5
)

var (
	colours = map[card.Tone]int{card.Neutral: 0x4a90c2, card.Good: 0x3ba55d, card.Mixed: 0xe6a23c, card.Bad: 0xd83c3e, card.Muted: 0x80848e}
	styles  = map[card.Style]discordgo.ButtonStyle{
		card.Secondary: discordgo.SecondaryButton, card.Primary: discordgo.PrimaryButton, card.Danger: discordgo.DangerButton,
	}
)

// A message is a card ready to send, as often as need be.
type message struct {
	data  discordgo.InteractionResponseData
	files []card.File
}

// newMessage draws the card's figure. If that fails, the message is whole without it.
func newMessage(c card.Card) (m message, drawErr error) {
	embed := &discordgo.MessageEmbed{Title: clip(c.Title, maxHeading), Color: colours[c.Tone]}
	if c.Subject != "" {
		embed.Author = &discordgo.MessageEmbedAuthor{Name: clip(c.Subject, maxHeading)}
	}
	if c.Footer != "" {
		embed.Footer = &discordgo.MessageEmbedFooter{Text: clip(c.Footer, maxFooter)}
	}
	lines := make([]string, len(c.Lines))
	for i, line := range c.Lines {
		lines[i] = string(line)
	}
	if embed.Description = strings.Join(lines, "\n"); utf8.RuneCountInString(embed.Description) > maxDescription {
		const notice = "\n*Too long for a card: the file has all of it.*"
		m.files = append(m.files, card.File{Name: "card.txt", Data: []byte(embed.Description)})
		embed.Description = clip(embed.Description, maxDescription-len(notice)) + notice
	}
	if c.Figure != nil {
		var png []byte
		if png, drawErr = c.Figure.PNG(); drawErr == nil {
			m.files = append(m.files, card.File{Name: "picture.png", Data: png})
			embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://picture.png"}
		}
	}
	if c.File != nil {
		m.files = append(m.files, *c.File)
	}

	// Empty lists, not nil ones: null would keep a replaced card's buttons, or allow mentions.
	m.data = discordgo.InteractionResponseData{
		Embeds: []*discordgo.MessageEmbed{embed}, Components: []discordgo.MessageComponent{},
		AllowedMentions: &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}},
	}
	for buttons := range slices.Chunk(c.Buttons, rowButtons) {
		var row discordgo.ActionsRow
		for _, button := range buttons {
			row.Components = append(row.Components, discordgo.Button{Label: button.Label, Style: styles[button.Style], CustomID: button.Route.String()})
		}
		m.data.Components = append(m.data.Components, row)
	}
	if c.Private {
		m.data.Flags = discordgo.MessageFlagsEphemeral
	}
	return m, drawErr
}

// clip counts code points, as Discord does, and ends on a whole word where it can.
func clip(text string, most int) string {
	if utf8.RuneCountInString(text) <= most {
		return text
	}
	kept := string([]rune(text)[:most-1])
	if space := strings.LastIndexAny(kept, " \n"); space > len(kept)-20 {
		kept = kept[:space]
	}
	return kept + "…"
}

// uploads are new for each try, since sending uses their readers up.
func (m message) uploads() (files []*discordgo.File) {
	for _, file := range m.files {
		files = append(files, &discordgo.File{Name: file.Name, Reader: bytes.NewReader(file.Data)})
	}
	return files
}

func (m message) response(replaces bool) *discordgo.InteractionResponse {
	m.data.Files = m.uploads()
	if !replaces {
		return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseChannelMessageWithSource, Data: &m.data}
	}
	// Without an empty list, the old picture would stay beside the new one.
	m.data.Flags, m.data.Attachments = 0, &[]*discordgo.MessageAttachment{}
	return &discordgo.InteractionResponse{Type: discordgo.InteractionResponseUpdateMessage, Data: &m.data}
}

func (m message) edit() *discordgo.WebhookEdit {
	return &discordgo.WebhookEdit{Embeds: &m.data.Embeds, Components: &m.data.Components, AllowedMentions: m.data.AllowedMentions, Files: m.uploads()}
}

func suggestions(names []string) *discordgo.InteractionResponse {
	data := &discordgo.InteractionResponseData{}
	for _, name := range names {
		data.Choices = append(data.Choices, &discordgo.ApplicationCommandOptionChoice{Name: name, Value: name})
	}
	return &discordgo.InteractionResponse{Type: discordgo.InteractionApplicationCommandAutocompleteResult, Data: data}
}
