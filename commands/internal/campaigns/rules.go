package campaigns

import (
	"cmp"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/input"
	"spoor/rules/mount"
	"spoor/store"
)

var (
	edition  = engine.Choice("edition", "Whose tracking roll: ua is AD&D 1e's Unearthed Arcana (ua)", input.Editions)
	strict   = engine.Bool("strict", "Only a DM gives table dice, modifiers, figures and levels, or calls morale")
	exotic   = engine.Int("exotic", "Control modifier for an exotic mount (-20)", input.HouseModifier)
	unbroken = engine.Int("unbroken", "Control modifier for an unbroken mount (-90)", input.HouseModifier)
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
		shown.Add(onTrails,
			card.F("Try it: `/track %s`", card.Text(c.Edition().Example)))
	}
	return shown, nil
}

func ruleFields(c store.Campaign) []card.Field {
	return []card.Field{
		{Label: "edition", Value: string(c.Edition)}, card.Flag("strict", c.Strict),
		{Label: "exotic", Value: strconv.Itoa(c.House.Exotic)}, {Label: "unbroken", Value: strconv.Itoa(c.House.Unbroken)},
	}
}

func rulesCard(c *engine.Context, title string, changes card.Text) card.Card {
	trust := card.Either(c.Campaign.Strict,
		"**Strict**: only a DM may give table dice, modifiers, levels or figures, or call a morale check.",
		"**Trusted**: players may give their own dice and figures, which the cards show.")
	return card.New(card.Neutral, "", title, changes, card.F("Tracking by **%s**", c.Edition().Title), trust,
		card.If(usesMounts(c, c.Tx.Census(c.Campaign.ID)) || c.Given(exotic, unbroken), "Mount control: "+mountRules(c)))
}

func usesMounts(c *engine.Context, census store.Census) bool {
	return census.Mounts > 0 || c.Campaign.House != mount.DefaultHouseRules()
}

func mountRules(c *engine.Context) card.Text {
	return card.F("exotic %s · unbroken %s", card.Signed(c.Campaign.House.Exotic), card.Signed(c.Campaign.House.Unbroken))
}
