package campaigns

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/store"
)

var otherCampaign = engine.Once(func(c *engine.Context) store.Campaign {
	other, _ := c.Tx.CampaignAt(store.Place{Server: c.Place.Server, Channel: channel.Get(c)})
	return other
})

func runsTheOtherCampaign(c *engine.Context) error {
	if engine.Among(c.User.ID, c.Tx.DMs(otherCampaign(c).ID)) {
		return nil
	}
	return engine.Refuse("That is for the other campaign's DM",
		"Ask them to type this here. If it has no DM, type `/campaign dm` there first.")
}

func linkChannel(c *engine.Context) (card.Card, error) {
	target := otherCampaign(c)
	if target.ID == c.Campaign.ID {
		return card.Card{}, engine.Refuse("Already linked",
			"That channel shares this campaign. `/campaign show` lists its channels.")
	}
	if target.Closed {
		return card.Card{}, engine.ErrClosed
	}
	if err := mayLeave(c, target); err != nil {
		return card.Card{}, err
	}
	if len(c.DMs()) == 0 { // the link gives this channel its DMs, who can then read its history
		if err := c.MayAppointFirstDM(); err != nil {
			return card.Card{}, err
		}
		c.AnnounceDMs(c.Tx.DMs(target.ID)...)
	}
	c.Tx.MoveChannel(c.Place.Channel, target.ID)
	c.Entry.Campaign = target.ID
	c.Summarize("Linked a channel to this campaign")
	return card.New(card.Good, "", "Channels linked",
		card.F("This channel now shares the DMs, characters, mounts and house rules of <#%s>.", channel.Get(c)),
		"Trails and chases stay in the channel where they begin."), nil
}

// mayLeave returns a refusal if linking would take this channel from another DM, or lose the data of its present
// campaign.
func mayLeave(c *engine.Context, target store.Campaign) error {
	for _, dm := range c.DMs() {
		if dm.ID != c.User.ID {
			return engine.Refuse("This channel has another DM",
				card.F("%s must first step down here, with `/campaign dm remove:true`.", dm.Name))
		}
	}
	orphans := !c.Tx.ChannelIsEmpty(c.Home())
	if len(c.Tx.Channels(c.Campaign.ID)) == 1 {
		if !c.Tx.CanMerge(c.Campaign.ID) {
			return engine.Refuse("This channel has too much history",
				card.F("At most %s lines can follow it into another campaign.", input.Grouped(store.MostMerged)),
				"Keep them with `/campaign export`, clear them with `/campaign delete`, and then link.")
		}
		orphans = !c.Tx.IsEmpty(c.Campaign.ID) || wouldLoseRules(c.Campaign, target)
	}
	if orphans {
		return engine.Refuse("This channel has a campaign of its own",
			"This channel has characters, mounts, chases, trails, creatures, a hunter, a clock or house rules of its own.",
			"Keep them with `/campaign export`, clear them with `/campaign delete`, and then link.")
	}
	return nil
}

// wouldLoseRules reports whether the campaign own has a setting that differs from both the default and the target's.
func wouldLoseRules(own, target store.Campaign) bool {
	usual := store.NewCampaign(own.Server)
	return differsFromBoth(own.House, usual.House, target.House) ||
		differsFromBoth(own.Strict, usual.Strict, target.Strict) ||
		differsFromBoth(own.Edition, usual.Edition, target.Edition) ||
		differsFromBoth(own.Clock, usual.Clock, target.Clock) ||
		!own.Party.IsNew() && own.Party != target.Party
}

func differsFromBoth[T comparable](own, usual, target T) bool { return own != usual && own != target }
