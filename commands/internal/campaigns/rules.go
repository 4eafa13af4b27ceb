package campaigns

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/input"
	"spoor/rules/mount"
	"spoor/store"
)

var (
	edition  = engine.Choice("edition", "The rules for tracking and travel (AD&D 1e's Unearthed Arcana)", input.Editions)
	strict   = engine.Bool("strict", "Only a DM may enter hand-rolled dice, modifiers and figures, or call for morale")
	exotic   = engine.Int("exotic", "Control modifier for an exotic mount, such as a bear (-20)", input.HouseModifier)
	unbroken = engine.Int("unbroken", "Control modifier for a mount that is not yet broken in (-90)", input.HouseModifier)
)

func setRules(c *engine.Context) (card.Card, error) {
	if !c.Given(edition, strict, exotic, unbroken) {
		return rulesCard(c, "House rules", ""), nil
	}
	before, rules := c.Campaign, &c.Campaign
	strict.Apply(c, &rules.Strict)
	exotic.Apply(c, &rules.House.Exotic)
	unbroken.Apply(c, &rules.House.Unbroken)
	var onTrails card.Text
	var aside *card.Card
	if name := edition.Or(c, before.Edition); name != before.Edition {
		onTrails, aside = hunts.ChangeEdition(c, name.Rules())
	}
	c.Tx.SaveCampaign(rules)
	changes := cmp.Or(card.Changes(ruleFields(before), ruleFields(*rules)), "no change")
	c.Summarize("Set the house rules: " + changes)
	shown := rulesCard(c, "House rules set", card.Plain(changes))
	if rules.Edition != before.Edition {
		shown.Aside = aside
		shown.Add(onTrails, card.F("Try it: `/track %s`", card.Text(c.Edition().Example)))
	}
	return shown, nil
}

func ruleFields(c store.Campaign) []card.Field {
	return []card.Field{
		{Label: "edition", Value: c.Edition.Rules().Title}, card.Flag("strict", c.Strict),
		card.Words("exotic mounts", string(card.Signed(c.House.Exotic))),
		card.Words("unbroken mounts", string(card.Signed(c.House.Unbroken))),
	}
}

func rulesCard(c *engine.Context, title string, changes card.Text) card.Card {
	usesMounts := c.Tx.Census(c.Campaign.ID).Mounts > 0 || c.Campaign.House != mount.DefaultHouseRules()
	return card.New(card.Neutral, "", title, changes, card.F("Tracking by **%s**", c.Edition().Title),
		card.Either(c.Campaign.Strict, strictLine,
			"**Trusted**: players may enter dice that they rolled by hand, and their own figures. The cards show them."),
		card.If(usesMounts || c.Given(exotic, unbroken), mountRulesLine(c)))
}

const strictLine card.Text = "**Strict**: only a DM may enter dice rolled by hand, modifiers, levels or figures, " +
	"or call a morale check."

func mountRulesLine(c *engine.Context) card.Text {
	return card.F("Rolls to control a mount take %s if it is exotic, and %s until it is broken in.",
		card.Signed(c.Campaign.House.Exotic), card.Signed(c.Campaign.House.Unbroken))
}
