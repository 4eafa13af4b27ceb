package chases

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/store"
)

const buttonsInRow = 5

func status(c *engine.Context) (card.Card, error) {
	all := runningHere(c)
	if len(all) > 1 && c.Route.Target == 0 && !c.Given(which) {
		listed, lines := card.New(card.Neutral, "", "Chases here"), make([]card.Text, len(all))
		for i, ch := range all {
			line, button := TakeUp(ch)
			lines[i] = line
			if len(all) <= buttonsInRow {
				listed.Offer(button)
			}
		}
		listed.AddPage(lines, c.Route)
		listed.Add(card.If(len(all) > buttonsInRow, "See one with `/chase status chase:`."))
		return listed, nil
	}
	ch, err := underWay.Find(c)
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
		shown.Footer = "That round used table dice"
	}
	return shown
}

func peek(c *engine.Context, ch store.Chase) (card.Card, error) {
	return dmCard(c, ch, "Behind the screen"), nil
}
