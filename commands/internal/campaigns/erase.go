package campaigns

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// ForgetMe declares /forget-me.
var ForgetMe = engine.Standalone(
	&engine.Command{
		Path: "forget-me", Summary: "Erase your ID, name, characters and mounts: in this server, or by direct message in all",
		Anywhere: true, ReadOnly: true, Private: true, Run: offerForget,
	},
	&engine.Command{
		Path: "forget-me erase", ButtonOnly: true, Anywhere: true, ReadOnly: true, Slow: true,
		Erase: (*store.DB).EraseUser, Run: showForgotten,
	},
)

func offerDelete(c *engine.Context) (card.Card, error) {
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

func eraseCampaign(c *engine.Context) (card.Card, error) {
	if store.CampaignID(c.Route.Target) != c.Campaign.ID {
		return card.Card{}, engine.Refuse("That campaign is no longer here",
			"It was deleted, or this channel has left it. To erase what is here now, type `/campaign delete` again.")
	}
	c.Tx.StartErasingCampaign(c.Campaign.ID)
	return card.New(card.Muted, "", "Campaign deleted",
		"It is erased, with its history. Any command starts a new one."), nil
}

// whatStaysLines tell the user which data /forget-me does not erase. They are shown before and after the erasure.
var whatStaysLines = []card.Text{
	"The table keeps its trails, chases and creatures, with any text that you gave them. " +
		"A mount that you had from a DM goes back to them. " +
		"Your changes to what stays remain in the history, under “(forgotten)”.",
	"Posted cards, exported files and the host's backups stay as they are.",
}

func offerForget(c *engine.Context) (card.Card, error) {
	const nameSuccessor = "name a successor first, with `/campaign dm user:`. " +
		"If a campaign with no DM holds secrets, only someone with Manage Server can name the next DM."
	reach := card.Either(c.Place.Server == "", "every server", "this server")
	shown := card.New(card.Bad, "", fmt.Sprintf("Forget you in %s?", reach),
		"This erases your ID and name, your characters, mounts and plans, your role as a DM, and your rolls.",
		card.If(c.Place.Server == "", "That includes servers that you have left."))
	shown.Add(whatStaysLines...)
	shown.Add(card.If(c.Tx.IsOnlyDM(c.Place.Server, c.User.ID), "You are the only DM of a campaign, so "+nameSuccessor),
		"It cannot be undone.")
	return shown.With(card.Button{Label: "Delete", Style: card.Danger, Route: card.Route{Path: "forget-me erase"}}), nil
}

func showForgotten(c *engine.Context) (card.Card, error) {
	where := card.Either(c.Place.Server == "", "in any server", "in this server")
	shown := card.New(card.Muted, "", "Forgotten",
		card.F("Spoor no longer has your ID, name, characters or mounts %s.", where))
	shown.Add(whatStaysLines...)
	return shown, nil
}
