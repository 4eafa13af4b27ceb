package chases

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

func advance(c *engine.Call, ch store.Chase) (card.Card, error) {
	edges := ch.Edges(edge.Get(c))
	forMorale, moraleErr := moraleRoller(c, ch, edges.Net())
	round := store.Round{Chase: ch.ID, Round: ch.Advance(edge.Get(c), c.Dice, forMorale), Note: note.Get(c)}
	if err := moraleErr(); err != nil {
		return card.Card{}, engine.BadDice(err)
	}
	round.TableDice = c.TableDiceUsed()
	c.Tx.SaveChase(&ch)
	c.Tx.AddRounds(round)

	summary := fmt.Sprintf("%s, round %d: %d on the %s", ch.Name, round.Number, round.Kept, round.Die)
	var shown card.Card
	if ch.Ending == chase.Running {
		shown = roundCard(ch, &round)
	} else {
		shown, summary = endCard(ch, c.Tx.Rounds(ch.ID), &round), summary+", "+endings[ch.Ending].title
	}
	if edges.Cancel() {
		shown.Footer = "Opposed edges cancelled"
	}
	c.SummarizeWith(summary, round.Note)
	return shown, nil
}

// moraleRoller keeps table dice from telling whether a secret clock called for a check:
// a player's are never used for it, and a DM's are used without a trace.
func moraleRoller(c *engine.Call, ch store.Chase, edge chase.Side) (dice.Roller, func() error) {
	none := func() error { return nil }
	switch {
	case ch.Clock.Shown:
		return c.Dice, none
	case !c.IsDM():
		return c.FairDice(), none
	}
	pursuitDice := 1
	if edge != chase.Neither {
		pursuitDice = 2
	}
	aside := c.Dice.Aside(pursuitDice)
	return aside, aside.Err
}

var rewardWords = map[chase.Reward]card.Text{
	chase.StripEdge:    "The lasting edge is stripped. Pursuers who follow must make the same check.",
	chase.EdgeQuarry:   "The quarry earns an edge.",
	chase.EdgePursuers: "The pursuers earn an edge.",
}

func check(c *engine.Call, ch store.Chase) (card.Card, error) {
	earns := rewardWords[reward.Get(c)]
	if reward.Get(c) == chase.StripEdge && ch.Lasting == chase.Neither {
		earns = "There was no lasting edge to strip."
	}
	rolled := ch.Check(target.Get(c), modifier.Get(c), reward.Or(c, chase.NoReward), c.Dice)
	if ch.Lasting == chase.Neither {
		ch.EdgeReason = ""
	}
	c.Tx.SaveChase(&ch)

	title, tone := "Failure", card.Bad
	if rolled.Passed() {
		title, tone = "Success", card.Good
	}
	c.SummarizeWith(fmt.Sprintf("%s, check: %s, %d against %d", ch.Name, title, rolled.Total(), rolled.Target), note.Get(c))
	sum := card.If(rolled.Modifier != 0, card.F(" %s = **%d**", card.Signed(rolled.Modifier), rolled.Total()))
	shown := chaseCard(ch, title, nil, card.F("🎲 d20: **%d**%s against %d", rolled.Roll, sum, rolled.Target),
		card.Quote(note.Get(c)), card.If(rolled.Passed(), earns))
	shown.Tone = tone
	return shown, nil
}
