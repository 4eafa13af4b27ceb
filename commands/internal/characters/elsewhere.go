package characters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// HowToLink is advice for a user who names something that this campaign lacks. It suggests linking two channels.
const HowToLink card.Text = "If it lives in another channel, a DM can join the two with `/campaign link`."

// PointTo returns a line that says which channel has the user's character or mount, and how to link that channel. The
// line is empty if the channel ID is empty.
func PointTo(thing card.Text, channel store.ChannelID) card.Text {
	return card.If(channel != "", card.F("You have a %s in <#%s>. To use it here, that channel's DM types "+
		"`/campaign link` here, and picks that channel.", thing, channel))
}

// Elsewhere returns a line that points to another channel in which the user has a character. The line is empty if
// there is no such channel, or if the user has a character here.
func Elsewhere(c *engine.Context) card.Text {
	return PointTo("character", c.Tx.ChannelOfCharacter(c.Campaign, c.User.ID))
}

// nounFor returns a copy of noun whose advice names the channel in which the user has a character, if there is one.
func nounFor(c *engine.Context) engine.Noun[store.Character] {
	pointing := noun
	if there := Elsewhere(c); there != "" {
		pointing.HowTo = card.Join(" ", howToMake, there)
	}
	return pointing
}
