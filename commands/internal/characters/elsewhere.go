package characters

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// HowToLink is the advice for something that is not here, when it is not known to be anywhere else.
const HowToLink card.Text = "If it lives in another channel, a DM can join the two with `/campaign link`."

// PointTo tells the user that their thing is in another channel, and how to link the two.
// It gives nothing if the channel is empty.
func PointTo(thing card.Text, channel store.ChannelID) card.Text {
	return card.If(channel != "", card.F("You have a %s in <#%s>. To use it here, that channel's DM types "+
		"`/campaign link` here, and picks that channel.", thing, channel))
}

// Elsewhere names the channel of this server in which the user has a character, if they have none here.
func Elsewhere(c *engine.Context) card.Text {
	return PointTo("character", c.Tx.ChannelOfCharacter(c.Campaign, c.User.ID))
}

// nounFor is noun, but it names the channel in which the user has a character, if there is one.
func nounFor(c *engine.Context) engine.Noun[store.Character] {
	pointing := noun
	if there := Elsewhere(c); there != "" {
		pointing.HowTo = card.Join(" ", howToMake, there)
	}
	return pointing
}
