// Package campaigns is /campaign and /forget-me: who runs the table, by which rules, and what becomes of its data.
package campaigns

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/archive"
	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
)

var (
	user     = engine.Member("user", "Who (you)")
	remove   = engine.Bool("remove", "Remove them as a DM")
	channel  = engine.Channel("channel", "A channel of the campaign to join").Required()
	exotic   = engine.Int("exotic", "Control modifier for an exotic mount (-20)", values.HouseModifier)
	unbroken = engine.Int("unbroken", "Control modifier for an unbroken mount (-90)", values.HouseModifier)
	strict   = engine.Bool("strict", "Only a DM gives table dice, modifiers, figures and levels, or calls morale")
	file     = engine.File("file", "A file from /campaign export", archive.MaxUpload).Required()
)

// Family declares /campaign.
var Family = engine.NewFamily("campaign", "This channel's campaign", []*engine.Command{
	{Path: "campaign show", Summary: "The DMs, channels, house rules and what is running", ReadOnly: true, Run: show},
	{
		Path: engine.DMPath, Summary: "Become the DM, or add or remove one",
		Access:  engine.Only("DM or Manage Server; anyone if there is no DM", mayChooseDMs),
		Options: []engine.Declared{user, remove}, Run: setDM,
	},
	{
		Path: "campaign link", Summary: "Join this channel to another channel's campaign", Example: "channel:#general",
		Access:  engine.Only("DM of the other campaign", runsTheOtherCampaign),
		Options: []engine.Declared{channel}, Run: link,
	},
	{
		Path: "campaign rules", Summary: "Set the house rules", Example: "exotic:-10 strict:true", Access: engine.DM,
		Options: []engine.Declared{exotic, unbroken, strict}, Run: setRules,
	},
	{Path: "campaign export", Summary: "Get the whole campaign as a file", Access: engine.DM, ReadOnly: true, Slow: true, Run: export},
	{
		Path: archive.ImportPath, Summary: "Load an exported campaign into an empty one", Example: "file:spoor-campaign.json", Access: engine.DM, Slow: true,
		Options: []engine.Declared{file}, Upload: readImport,
	},
	{Path: "campaign delete", Summary: "Erase the campaign and its history", Access: engine.DM, ReadOnly: true, Private: true, Run: offerDelete},
	{Path: "campaign erase", ButtonOnly: true, Access: engine.DM, Slow: true, Run: eraseCampaign},
}...)

func show(c *engine.Call) (card.Card, error) {
	census, channels := c.Tx.Census(c.Campaign.ID), c.Tx.Channels(c.Campaign.ID)
	lines := []card.Text{
		cmp.Or(card.If(c.DMs() != nil, card.F("DM: %s", engine.Names(c.DMs()))), "No DM yet. If it is you, type `/campaign dm`."),
		card.Facts(card.Count(census.Characters, "character"), card.Count(census.Mounts, "mount")),
		houseRules(c),
	}
	if len(channels) > 1 {
		for row := range slices.Chunk(channels, 20) {
			var mentions []card.Text
			for _, id := range row {
				mentions = append(mentions, card.F("<#%s>", id))
			}
			lines = append(lines, "Channels: "+card.Join(" ", mentions...))
		}
	}
	elsewhere := 0
	for _, ch := range c.Tx.CampaignChases(c.Campaign.ID, true) {
		if ch.Here == c.Place.Here() {
			lines = append(lines, "Chase: "+chases.Line(ch))
		} else {
			elsewhere++
		}
	}
	for _, trail := range c.Tx.PostedTrails(c.Home()) {
		lines = append(lines, card.F("Trail: **%s**", trail.Name))
	}
	if elsewhere > 0 {
		lines = append(lines, card.F("%s running in other channels or threads.", card.Count(elsewhere, "chase")))
	}
	shown := card.New(card.Neutral, "", "This campaign")
	shown.AddPage(lines, c.Route)
	return shown, nil
}

func houseRules(c *engine.Call) card.Text {
	return card.F("House rules: exotic %s · unbroken %s · %s", card.Signed(c.Campaign.House.Exotic), card.Signed(c.Campaign.House.Unbroken),
		cmp.Or(card.If(c.Campaign.Strict, "strict"), "trusted"))
}

func setRules(c *engine.Call) (card.Card, error) {
	title := "House rules"
	if c.Given(exotic, unbroken, strict) {
		rules := &c.Campaign
		exotic.Apply(c, &rules.House.Exotic)
		unbroken.Apply(c, &rules.House.Unbroken)
		strict.Apply(c, &rules.Strict)
		c.Tx.SaveCampaign(rules)
		c.Summarize(fmt.Sprintf("Set the house rules: exotic %d, unbroken %d, strict %t", rules.House.Exotic, rules.House.Unbroken, rules.Strict))
		title = "House rules set"
	}
	return card.New(card.Neutral, "", title,
		card.Step(c.Campaign.House.Exotic, "to control an exotic mount"), card.Step(c.Campaign.House.Unbroken, "to control an unbroken one"),
		cmp.Or(card.If(c.Campaign.Strict, "**Strict**: only a DM may give table dice, modifiers or a mount's figures, change a level, or call a morale check."),
			"**Trusted**: players may give their own dice and figures, which the cards show. To change that: `strict:true`.")), nil
}
