package characters

import (
	"fmt"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/tracking"
	"spoor/store"
)

var figureWords = map[tracking.Figure]struct {
	example card.Text
	choice  string       // the format of a choice in its menu
	usual   values.Range // the choices
}{
	tracking.Level:    {"level:3", "Level %d", values.Range{Min: 1, Max: 20}},
	tracking.Wisdom:   {"wis:14", "WIS %d", values.Range{Min: 3, Max: 19}},
	tracking.Survival: {"survival:5", "Survival %+d", values.Range{Min: -2, Max: 17}},
}

func needFigure(c *engine.Call, ch store.Character) error {
	e := c.Edition()
	if WithTypedFigures(c, ch.Tracker()).Has(e.Needs) {
		return nil
	}
	return askForFigure(c, card.New(card.Muted, "", "What do you roll on?",
		card.F("In %s tracking takes `%s`, and **%s** has none yet.", e.Title, e.Needs, ch.Name),
		card.F("Add it to the roll, as in `%s`, or save it with `/character set`.", figureWords[e.Needs].example),
		Elsewhere(c)), e.Needs)
}

// askForFigure refuses a roll that lacks a figure. Where a pick is all that it lacks, it offers a menu that rolls.
func askForFigure(c *engine.Call, asking card.Card, figure tracking.Figure) error {
	words := figureWords[figure]
	switch {
	case c.Campaign.Strict && !c.HasDMRight():
		asking.Lines = []card.Text{card.F("This takes `%s`, which under the house rule `strict` only a DM gives.", figure),
			card.F("Ask them for `/character set name:Ilse %s player:`.", words.example)}
		asking.Add(Elsewhere(c))
	case c.Route.Path == "track" && len(c.Route.Args) == 0 && !c.Asked():
		route := card.Route{Path: c.Route.Path, Target: c.Route.Target, Menu: string(figure)}
		menu := card.Menu{Label: "Pick yours, and roll", Route: route}
		for n := words.usual.Min; n <= words.usual.Max; n++ {
			menu.Add(strconv.Itoa(n), fmt.Sprintf(words.choice, n))
		}
		asking.Menus = []card.Menu{menu}
	}
	return engine.RefuseWith(asking)
}
