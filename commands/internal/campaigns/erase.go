package campaigns

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// ForgetMe declares /forget-me.
var ForgetMe = engine.Alone(
	&engine.Command{
		Path: "forget-me", Summary: "Erase your ID, name, characters and mounts: in this server, or by direct message in all",
		Anywhere: true, ReadOnly: true, Private: true, Run: offerForget,
	},
	&engine.Command{
		Path: "forget-me erase", ButtonOnly: true, Anywhere: true, Slow: true,
		Everywhere: (*store.DB).EraseUserEverywhere, Run: forget,
	},
)

func offerDelete(c *engine.Call) (card.Card, error) {
	if c.Campaign.ID == 0 {
		return card.Card{}, engine.Refuse("Nothing to delete", "This channel has no campaign yet.")
	}
	census := c.Tx.Census(c.Campaign.ID)
	shown := card.New(card.Bad, "", "Delete this campaign?",
		card.F("This erases its %s, %s, chases, trails and history, in %s.",
			card.Count(census.Characters, "character"), card.Count(census.Mounts, "mount"),
			card.Count(len(c.Tx.Channels(c.Campaign.ID)), "channel")),
		"It cannot be undone. `/campaign export` keeps a copy.")
	shown.Offer(card.Button{Label: "Delete", Style: card.Danger, Route: card.To("campaign erase", c.Campaign.ID)})
	return shown, nil
}

func eraseCampaign(c *engine.Call) (card.Card, error) {
	if store.CampaignID(c.Route.Target) != c.Campaign.ID {
		return card.Card{}, engine.Refuse("That campaign is no longer here",
			"It was deleted, or this channel has left it. To erase what is here now, type `/campaign delete` again.")
	}
	c.Tx.StartErasingCampaign(c.Campaign.ID)
	return card.New(card.Muted, "", "Campaign deleted",
		"It is erased, with its history. Any command starts a new one."), nil
}

func offerForget(c *engine.Call) (card.Card, error) {
	reach := card.Either(c.Place.Server == "", "every server", "this server")
	shown := card.New(card.Bad, "", fmt.Sprintf("Forget you in %s?", reach),
		"This erases your ID and name, your characters and mounts, your seat as a DM, "+
			"and every line of history by you or about them.",
		card.If(c.IsDM() && len(c.DMs()) == 1,
			"You are the only DM here. Whoever takes the seat next will see your trails and clocks."),
		card.If(c.Place.Server == "", "That includes servers that you have left. "+
			"Where you are the only DM, whoever takes the seat next will see your trails and clocks."),
		"It cannot be undone.")
	return shown.With(card.Button{Label: "Delete", Style: card.Danger, Route: card.Route{Path: "forget-me erase"}}), nil
}

func forget(c *engine.Call) (card.Card, error) {
	where := "any server"
	if c.Place.Server != "" {
		c.Tx.StartErasingUser(c.Place.Server, c.User.ID)
		where = "this server"
	}
	return card.New(card.Muted, "", "Forgotten",
		card.F("Spoor holds nothing of yours in %s now. Cards that were posted stay in Discord.", where)), nil
}
