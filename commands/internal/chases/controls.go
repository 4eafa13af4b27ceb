package chases

import (
	"fmt"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/secret"
	"spoor/store"
)

// addPublicControls adds the buttons and menu to a running chase's public card. At most two of them are for the DM
// alone: Peek, and either the Roll button or the menu that rules on a player's plan.
func addPublicControls(c *engine.Context, on *card.Card, ch store.Chase) {
	plan, hasPlan := c.Tx.PresentPlan(ch)
	awaitsRuling := hasPlan && plan.Ruling == chase.Unruled
	roll := rollButton(ch)
	roll.ForDM = !ch.AnyoneRolls && playersAskedToRoll(c, ch) == nil
	if !awaitsRuling || !roll.ForDM {
		on.Offer(roll)
	}
	if awaitsRuling {
		on.Menus = []card.Menu{rulingMenu(plan, card.DMMark)}
	}
	if !hasPlan && ch.PlanCanHelp(playerSideOf(c, ch).side()) {
		on.Offer(card.ButtonFor("Try something", "chase plan", ch.ID).AsForm())
	}
	on.Offer(card.ButtonFor("Peek", "chase peek", ch.ID))
}

// addDMControls adds the buttons and menus to the DM's private card of a running chase.
func addDMControls(c *engine.Context, on *card.Card, ch store.Chase) {
	roll := rollButton(ch)
	on.Offer(roll)
	if player := playerSideOf(c, ch).solePlayer; player.ID != "" {
		on.Offer(engine.AskButton(roll.Route, player))
	}
	on.Offer(card.Button{Label: "Pursuers' edge + roll", Route: roll.Route.With(edge.Spec().Name, string(chase.Pursuers))},
		card.Button{Label: "Quarry's edge + roll", Route: roll.Route.With(edge.Spec().Name, string(chase.Quarry))})
	if plan, found := c.Tx.PresentPlan(ch); found && plan.Ruling == chase.Unruled {
		on.Menus = append(on.Menus, rulingMenu(plan, ""))
	}
	on.Menus = append(on.Menus, side.Menu("Who has the edge on every roll?", stampedRoute("chase edge", ch)))
	if limits := timeLimitMenu(ch, ch.Clock.Open(c)); limits.Choices != nil {
		on.Menus = append(on.Menus, limits)
	}
}

func rollButton(ch store.Chase) card.Button {
	return card.Button{Label: "Roll", Style: card.Primary, Route: stampedRoute("chase advance", ch)}
}

// stampedRoute returns a button route that carries the chase's stamp (its version number), so the button stops working
// once the chase changes.
func stampedRoute(path string, ch store.Chase) card.Route {
	return card.Route{Path: path, Target: int64(ch.ID), Stamp: int64(ch.Stamp)}
}

// timeLimitMenu returns a menu of time limits, counted from the current round. Each choice shows the odds of capture
// under that limit.
func timeLimitMenu(ch store.Chase, clock chase.Clock) card.Menu {
	menu := safeIn.Menu("Safe in how many rounds?", stampedRoute("chase edit", ch))
	for _, rounds := range []int{2, 3, 4, 5, 6, 8, 10} {
		if clock.SafeIn = ch.Played + rounds; clock.SafeIn > input.Clock.Max {
			break
		}
		ch.Clock = secret.HideIf(false, clock)
		forecast, _ := ch.Forecast().Public()
		menu.Add(strconv.Itoa(rounds), fmt.Sprintf("%d rounds: capture %.0f%%", rounds, 100*forecast.Now.Caught))
	}
	return menu
}
