package history

import (
	"slices"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/store"
)

// checkOutcome judges what an undo or a redo has just written to a campaign.
// It returns store.ErrBuiltOn if the campaign's rules no longer hold, or a refusal if the user lacks the right.
func checkOutcome(c *engine.Context, campaign store.CampaignID, effect store.Effect) error {
	if err := checkLink(c); err != nil {
		return err
	}
	if !holds(c, campaign, effect) {
		return store.ErrBuiltOn
	}
	return nil
}

// checkLink requires the right of /campaign link if the channel has been moved into a campaign that has other
// channels. Redoing a link does that, and so does undoing one that took the channel out of a shared campaign.
func checkLink(c *engine.Context) error {
	joined, _ := c.Tx.CampaignAt(c.Place)
	switch {
	case joined.ID == c.Campaign.ID || len(c.Tx.Channels(joined.ID)) == 1:
		return nil
	case joined.Closed:
		return engine.ErrClosed
	case !engine.Among(c.User.ID, c.Tx.DMs(joined.ID)):
		return engine.Refuse("That is for the other campaign's DM",
			"It would link this channel to a campaign in which you are not a DM.")
	}
	return nil
}

// holds reports whether an undo or a redo has left the campaign as commands could have: with a DM,
// within its limits, and true to each group's rules.
func holds(c *engine.Context, campaign store.CampaignID, effect store.Effect) bool {
	overfills := func(kind store.Record, most int) bool { return c.Tx.Overfills(effect, campaign, kind, most) }
	dms := len(c.Tx.DMs(campaign))
	return dms > 0 && dms <= input.DMsInCampaign && !overfills(new(store.Creature), input.CreaturesInCampaign) &&
		!overfills(new(store.Mount), input.MountsInCampaign) &&
		!overfills(new(store.Character), input.CharactersInCampaign) &&
		!slices.ContainsFunc(c.Groups(), func(f engine.Group) bool {
			return f.Undo.Holds != nil && !f.Undo.Holds(c, effect)
		})
}
