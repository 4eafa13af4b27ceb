package chases

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/names"
	"spoor/store"
)

func status(c *engine.Call) (card.Card, error) {
	all := c.Tx.RunningChases(c.Home())
	if len(all) > 1 && c.Route.Target == 0 && !c.Given(which) {
		lines := make([]card.Text, len(all))
		for i, ch := range all {
			lines[i] = Line(ch)
		}
		listed := card.New(card.Neutral, "", "Chases here")
		listed.AddPage(lines, c.Route)
		listed.Add("See one with `/chase status chase:`.")
		return listed, nil
	}
	ch, err := pick(c, func(store.Home) []store.Chase { return all })
	if err != nil {
		return card.Card{}, err
	}
	return statusCard(c, ch), nil
}

// Line is a running chase in a list.
func Line(ch store.Chase) card.Text {
	line, _ := TakeUp(ch)
	return line
}

func statusCard(c *engine.Call, ch store.Chase) card.Card {
	var last *store.Round
	if round, ok := c.Tx.LastRound(ch.ID); ok {
		last = &round
	}
	if ch.Ending != chase.Running {
		return endCard(ch, c.Tx.Rounds(ch.ID), last)
	}
	shown := chaseCard(ch, "The chase is on", last)
	if last != nil && last.TableDice {
		shown.Footer = "That round used table dice"
	}
	return shown
}

func peek(c *engine.Call) (card.Card, error) {
	ch, err := pick(c, c.Tx.RunningChases)
	if err != nil {
		return card.Card{}, err
	}
	return dmCard(c, ch, "Behind the screen"), nil
}

// everyChase lists the running chases, then those that ended, newest first. A name
// that has been used before is numbered, so that each can be asked for.
func everyChase(c *engine.Call) []store.Chase {
	all := slices.Concat(c.Tx.RunningChases(c.Home()), c.Tx.EndedChases(c.Home()))
	var taken names.Register
	for i := range all {
		all[i].Name = taken.Add(all[i].Name)
	}
	return all
}

func showLog(c *engine.Call) (card.Card, error) {
	ch, err := pick(c, func(home store.Home) []store.Chase {
		if c.Given(which) {
			return everyChase(c)
		}
		if going := c.Tx.RunningChases(home); going != nil {
			return going
		}
		ended := c.Tx.EndedChases(home)
		return ended[:min(1, len(ended))]
	})
	if err != nil {
		return card.Card{}, err
	}
	rounds := c.Tx.Rounds(ch.ID)
	lines := make([]card.Text, len(rounds))
	for i, round := range rounds {
		next := card.If(i < len(rounds)-1 || ch.Ending != chase.Caught && ch.Ending != chase.Escaped, card.F(" → %s", round.Next()))
		lines[i] = card.Facts(card.F("`%2d` %s%s", round.Number, rollWords(round), next),
			moraleDice(round), card.If(round.TableDice, "table dice"), card.Quote(round.Note))
	}
	shown := card.New(endings[ch.Ending].tone, ch.Name, fmt.Sprintf("%s after %s", cmp.Or(endings[ch.Ending].title, "Still running"), card.Count(ch.Played, "round")))
	shown.AddPage(lines, engine.PagesOf(c, "chase log", ch.ID))
	if ch.Ending == chase.Running {
		shown.Add(card.F("**Next die %s**%s", ch.Die, card.If(len(rounds) == 0, ". Play a round with `/chase advance`.")))
	}
	shown.Figure = figure(ch, rounds)
	return shown, nil
}

func moraleDice(round store.Round) card.Text {
	pair, _ := round.Morale.Public()
	return card.If(pair.Sum() > 0, card.F("morale %d + %d", pair[0], pair[1]))
}
