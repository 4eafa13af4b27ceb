package engine

import (
	"slices"

	"spoor/commands/internal/card"
)

// ErrSeatInPrivate refuses to change a campaign's DMs from a private thread, where the other players would not see it.
var ErrSeatInPrivate = Refuse("Not in a private thread",
	"The whole table must see who its DM is. Type `/campaign dm` in the channel itself, or in a public thread.")

var errNeedsManageServer = Refuse("That takes Manage Server",
	"This campaign has no DM, and it holds secrets that its next DM will see.",
	"Ask someone with Manage Server to name the DM, with `/campaign dm user:`.")

// MayAppointFirstDM returns a refusal if the user may not appoint a DM in a campaign that has none.
func (c *Context) MayAppointFirstDM() error {
	switch {
	case !c.ManagesServer && !c.Host && c.Tx.HoldsSecrets(c.Campaign.ID):
		return errNeedsManageServer
	case c.Place.Private:
		return ErrSeatInPrivate
	}
	return nil
}

// AnnounceDMs tells the channel of new DMs, even if the request's own reply is private.
func (c *Context) AnnounceDMs(newDMs ...User) { c.newDMs = append(c.newDMs, newDMs...) }

// addNewDMNotice adds the names of any new DMs to a public reply. For a private reply, it adds a separate public
// message.
func (c *Context) addNewDMNotice(reply Reply) Reply {
	if len(c.newDMs) == 0 {
		return reply
	}
	line := card.F("**%s** %s", Names(c.newDMs), card.Either(len(c.newDMs) == 1, "is now the DM", "are now the DMs"))
	if dms := c.Tx.DMs(c.Entry.Campaign); len(dms) > len(c.newDMs) {
		others := slices.DeleteFunc(dms, func(dm User) bool { return Among(dm.ID, c.newDMs) })
		line += card.F(", along with %s", Names(others))
	}
	line += "."
	if reply.Private {
		reply.Announcements = []card.Card{card.New(card.Neutral, "", "New DM", line)}
	} else {
		reply.Lines = slices.Concat([]card.Text{line}, reply.Lines)
	}
	return reply
}
