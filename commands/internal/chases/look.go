package chases

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/store"
)

func showStatus(c *engine.Context) (card.Card, error) {
	all := runningHere(c)
	if len(all) > 1 && c.Route.Target == 0 && !c.Given(whichChase) {
		listed := card.New(card.Neutral, "", "Chases here")
		from, to := listed.AddPage(card.Each(all, func(ch store.Chase) card.Text {
			line, _ := Resume(ch)
			return line
		}), c.Route)
		listed.Menus = []card.Menu{noun.Opener("chase status", whichChase, all[from:to])}
		return listed, nil
	}
	ch, err := chaseFinder.Find(c)
	if err != nil {
		return card.Card{}, err
	}
	return statusCard(c, ch), nil
}

func statusCard(c *engine.Context, ch store.Chase) card.Card {
	var last *store.Round
	if round, ok := c.Tx.LastRound(ch.ID); ok {
		last = &round
	}
	if ch.Ending != chase.Running {
		return endCard(c, ch, last)
	}
	shown := chaseCard(c, ch, "The chase is on", last)
	if last != nil && last.TableDice {
		shown.Footer = "That round used table dice, rolled by hand"
	}
	return shown
}

func showDMCard(c *engine.Context, ch store.Chase) (card.Card, error) {
	screen := dmCard(c, ch, "Behind the screen")
	if ch.Ending == chase.Running {
		addDMControls(c, &screen, ch)
	}
	return screen.With(card.ButtonTo("Undo", "undo")), nil
}
