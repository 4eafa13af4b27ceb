package campaigns

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

func mayChooseDMs(c *engine.Context) error {
	switch {
	case len(c.DMs()) == 0:
		return c.MayAppointFirstDM()
	case !c.ManagesServer && !c.IsDM():
		return c.ForDMOnly("add or remove a DM (so can someone with Manage Server)")
	case c.Place.Private:
		return engine.ErrSeatInPrivate
	}
	return nil
}

func setDM(c *engine.Context) (card.Card, error) {
	named := user.Or(c, c.User)
	c.Entry.Concern(named.ID)
	if remove.Get(c) {
		return removeDM(c, named)
	}
	return addDM(c, named)
}

func addDM(c *engine.Context, named engine.User) (card.Card, error) {
	dms := c.DMs()
	switch {
	case engine.Among(named.ID, dms):
		return dmListCard(c, named, "Already a DM"), nil
	case len(dms) >= input.DMsInCampaign:
		return card.Card{}, engine.Refuse("Too many DMs",
			card.F("A campaign has at most %d. Remove one with `/campaign dm remove:true user:`.", input.DMsInCampaign))
	}
	c.Tx.AddDM(c.Campaign.ID, named)
	c.Summarize("Made " + named.Name + " a DM")
	c.AnnounceDMs(named)
	c.Entry.Undoable = len(dms) > 0 // undo never leaves a campaign without a DM
	shown := card.New(card.Neutral, "", "New DM")
	shown.Add(card.If(len(dms) == 0, "Next: `/help` lays a hunt to try, in one press."))
	return shown, nil
}

func removeDM(c *engine.Context, named engine.User) (card.Card, error) {
	dms := c.DMs()
	if !engine.Among(named.ID, dms) {
		return card.Card{}, engine.Refuse("Not a DM", card.F("%s is not a DM here. `/campaign show` lists them.", named.Name))
	}
	c.Tx.RemoveDM(c.Campaign.ID, named.ID)
	c.Summarize("Removed " + named.Name + " as a DM")
	if len(dms) > 1 {
		return dmListCard(c, named, "No longer a DM"), nil
	}
	// The next DM's undo must not hand the campaign's secrets back to anyone who has left the seat.
	c.Entry.Undoable = false
	c.Tx.SettleDMs(c.Campaign.ID)
	// The card is public, so it does not say whether there are any secrets.
	return card.New(card.Neutral, named.Name, "No longer a DM", "This campaign has no DM now.",
		"If it holds secrets, only someone with Manage Server can name the next DM. To spare a table that, "+
			"name a successor first, with `/campaign dm user:`."), nil
}

func dmListCard(c *engine.Context, named engine.User, title string) card.Card {
	return card.New(card.Neutral, named.Name, title, card.F("DM: %s", engine.Names(c.Tx.DMs(c.Campaign.ID))))
}
