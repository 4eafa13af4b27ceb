package history

import (
	"slices"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/store"
)

// checkOutcome validates a campaign after an undo or a redo. It returns store.ErrBuiltOn if the campaign is no longer
// valid, or a refusal if the user lacks the right to make the change.
func checkOutcome(c *engine.Context, campaign store.CampaignID, effect store.Effect) error {
	if err := checkLink(c); err != nil {
		return err
	}
	if !campaignIsValid(c, campaign, effect) {
		return store.ErrBuiltOn
	}
	return nil
}

// checkLink refuses an undo or a redo that has moved this channel into a shared campaign, unless the user is a DM of
// that campaign.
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

// campaignIsValid reports whether a campaign still has a DM, is within its limits, and passes each command group's
// check.
func campaignIsValid(c *engine.Context, campaign store.CampaignID, effect store.Effect) bool {
	overfills := func(kind store.Record, most int) bool { return c.Tx.Overfills(effect, campaign, kind, most) }
	dms := len(c.Tx.DMs(campaign))
	return dms > 0 && dms <= input.DMsInCampaign && !overfills(new(store.Creature), input.CreaturesInCampaign) &&
		!overfills(new(store.Mount), input.MountsInCampaign) &&
		!overfills(new(store.Character), input.CharactersInCampaign) &&
		!slices.ContainsFunc(c.Groups(), func(f engine.Group) bool {
			return f.Undo.Holds != nil && !f.Undo.Holds(c, effect)
		})
}
