package discord

import (
	"errors"
	"strconv"
	"strings"
	"unicode/utf8"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

// Limits on a card's text. Together they stay under an embed's 6,000 characters.
const (
	maxHeading     = 256
	maxDescription = 4096
	maxFooter      = 1024
)

var colours = map[card.Tone]int{
	card.Neutral: 0x4a90c2, card.Good: 0x3ba55d, card.Mixed: 0xe6a23c, card.Bad: 0xd83c3e, card.Muted: 0x80848e,
}

// A message is a card in Discord's format. It can be sent more than once, for retries.
type message struct {
	data     discordgo.InteractionResponseData
	files    []card.File
	replaces bool // the message may replace the card whose button was pressed
}

// newMessage converts a card. The message can always be sent, even if drawErr reports that a part was left out.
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
	embed.Description = strings.Join(lines, "\n")
	if utf8.RuneCountInString(embed.Description) > maxDescription {
		const notice = "\n*Too long for a card: the file has all of it.*"
		m.files = append(m.files, card.File{Name: "card.txt", Data: []byte(embed.Description)})
		embed.Description = clip(embed.Description, maxDescription-len(notice)) + notice
	}
	if c.Picture != nil {
		var png []byte
		png, drawErr = c.Picture.PNG()
		if drawErr == nil {
			m.files = append(m.files, card.File{Name: "picture.png", Data: png})
			embed.Image = &discordgo.MessageEmbedImage{URL: "attachment://picture.png"}
		}
	}
	if c.File != nil {
		m.files = append(m.files, *c.File)
	}

	rows, rowsErr := rowsOf(c)
	m.data = discordgo.InteractionResponseData{
		Embeds: []*discordgo.MessageEmbed{embed}, Components: rows, AllowedMentions: noMentions(),
	}
	if c.Private {
		m.data.Flags = discordgo.MessageFlagsEphemeral
	} else if isSnowflake(c.Ping) {
		m.data.Content, m.data.AllowedMentions.Users = "<@"+string(c.Ping)+">", []string{string(c.Ping)}
	}
	return m, errors.Join(drawErr, rowsErr)
}

// noMentions returns the setting that stops a message from pinging anyone. Its list must be empty and not nil, because
// JSON null would allow mentions.
func noMentions() *discordgo.MessageAllowedMentions {
	return &discordgo.MessageAllowedMentions{Parse: []discordgo.AllowedMentionType{}}
}

// isSnowflake reports whether id has the form of a Discord ID. A campaign that was exported from the terminal may have
// user IDs that Discord would refuse.
func isSnowflake(id engine.UserID) bool {
	n, err := strconv.ParseInt(string(id), 10, 64)
	return err == nil && n > 0 && strconv.FormatInt(n, 10) == string(id)
}

// clip shortens text to a limit in code points, which is how Discord counts. It cuts between words if it can.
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
