package campaigns

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/hunts"
	"spoor/rules/mount"
)

// maxResumeButtons is the most buttons that /campaign show offers for running hunts and chases. More would not fit on
// a phone.
const maxResumeButtons = 10

// showCampaign handles /campaign show. The card has the clock, the settings, and a button for each running hunt or
// chase.
func showCampaign(c *engine.Context) (card.Card, error) {
	shown := card.New(card.Neutral, "", "This campaign")
	lines, buttons := runningLines(c)
	shown.Offer(buttons[:min(len(buttons), maxResumeButtons)]...)
	lines = slices.Concat([]card.Text{huntcards.TimeAndSky(c.Campaign.Clock)}, lines, engine.PendingRolls(c),
		setupLines(c))
	shown.AddPage(lines, c.Route)
	if !c.Pressed {
		aside := c.Aside(func() card.Card { return hunts.NotPosted(c, maxResumeButtons) })
		if aside != nil && aside.Lines != nil {
			shown.Aside = aside
		}
	}
	return shown, nil
}

func runningLines(c *engine.Context) (lines []card.Text, buttons []card.Button) {
	lines, buttons = hunts.Summary(c)
	for _, ch := range c.Tx.RunningChases(c.Home()) {
		line, button := chases.Resume(ch)
		lines, buttons = append(lines, "🏃 "+line), append(buttons, button)
	}
	if elsewhere := c.Tx.ChasesElsewhere(c.Home()); elsewhere > 0 {
		lines = append(lines, card.F("%s running in other channels or threads.", card.Count(elsewhere, "chase")))
	}
	return lines, buttons
}

func setupLines(c *engine.Context) []card.Text {
	census, channels, rules := c.Tx.Census(c.Campaign.ID), c.Tx.Channels(c.Campaign.ID), c.Campaign
	lines := []card.Text{
		card.Facts(
			card.Either(c.DMs() != nil, "DM: "+engine.Names(c.DMs()), "No DM yet: type `/campaign dm`"),
			card.Count(census.Characters, "character"), card.If(census.Mounts > 0, card.Count(census.Mounts, "mount"))),
		card.F("Rules: %s", c.Edition().Title), card.If(rules.Strict, strictLine),
		card.If(rules.House != mount.DefaultHouseRules(), mountRulesLine(c)),
	}
	if len(channels) == 1 {
		return lines
	}
	for row := range slices.Chunk(channels, 20) {
		mentions := card.Each(row, func(id engine.ChannelID) card.Text { return card.F("<#%s>", id) })
		lines = append(lines, "Channels: "+card.Join(" ", mentions...))
	}
	return lines
}
