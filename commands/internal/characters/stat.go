package characters

import (
	"fmt"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/tracking"
	"spoor/store"
)

var statWords = map[tracking.Stat]struct {
	example card.Text
	choice  string      // the format of a choice in its menu
	usual   input.Range // the choices
}{
	tracking.Level:    {"level:3", "Level %d", input.Range{Min: 1, Max: 20}},
	tracking.Wisdom:   {"wis:14", "WIS %d", input.Range{Min: 3, Max: 19}},
	tracking.Survival: {"survival:5", "Survival %+d", input.Range{Min: -2, Max: 17}},
}

func needStat(c *engine.Context, ch store.Character) error {
	e := c.Edition()
	if WithTypedStats(c, ch.Tracker()).Has(e.Needs) {
		return nil
	}
	return askForStat(c, card.New(card.Muted, "", "What do you roll on?",
		card.F("In %s tracking takes `%s`, and **%s** has none yet.", e.Title, e.Needs, ch.Name),
		card.F("Add it to the roll, as in `%s`, or save it with `/character set`.", statWords[e.Needs].example),
		Elsewhere(c)), e.Needs)
}

// askForStat refuses a roll that lacks a stat. Where a pick is all that it lacks, it offers a menu that rolls.
func askForStat(c *engine.Context, asking card.Card, stat tracking.Stat) error {
	words := statWords[stat]
	switch {
	case c.Campaign.Strict && !c.HasDMRight():
		asking.Lines = []card.Text{card.F("This takes `%s`, which under the house rule `strict` only a DM gives.", stat),
			card.F("Ask them for `/character set name:Ilse %s player:`.", words.example)}
		asking.Add(Elsewhere(c))
	case c.Route.Path == "track" && len(c.Route.Args) == 0 && !c.Asked():
		route := card.Route{Path: c.Route.Path, Target: c.Route.Target, Menu: string(stat)}
		menu := card.Menu{Label: "Pick yours, and roll", Route: route}
		for n := words.usual.Min; n <= words.usual.Max; n++ {
			menu.Add(strconv.Itoa(n), fmt.Sprintf(words.choice, n))
		}
		asking.Menus = []card.Menu{menu}
	}
	return engine.RefuseWith(asking)
}
