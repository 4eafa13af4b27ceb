package chases

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

// rollRound lets a player who was asked for the round roll it from any card of the chase, or by typing it.
func rollRound(c *engine.Context, ch store.Chase) (card.Card, error) {
	c.AnswerAsk(int64(ch.ID), ch.Stamp)
	return running(advance)(c)
}

func advance(c *engine.Context, ch store.Chase) (card.Card, error) {
	edges, typedSecret := ch.Edges(edge.Get(c)), c.IsDM() && !c.Asked() && hasSecretDice(c, ch)
	forMorale := moraleDice(c, ch)
	round := store.Round{Chase: ch.ID, Round: ch.Advance(edge.Get(c), c.Dice, forMorale), Note: note.Get(c)}
	if err := forMorale.Err(); err != nil {
		return card.Card{}, engine.BadDice(err)
	}
	round.TableDice = c.TableDiceUsed()
	c.Tx.AddRounds(round)

	shown, next := card.Card{}, ch.Die.String()
	if ch.Ending == chase.Running {
		c.Tx.SaveChase(&ch)
		shown = roundCard(c, ch, &round)
	} else {
		shown, next = finish(c, ch, &round), endingTitles[ch.Ending]
	}
	if edges.Cancel() {
		shown.Footer = "Opposed edges cancelled"
	}
	if typedSecret { // anyone could read the options of a public reply
		shown.Private, shown.Menus = true, nil
		shown.Buttons = []card.Button{card.PrimaryFor("Post", "chase status", ch.ID)}
		shown.Add("Post shows this round, and not your morale dice.")
	}
	c.SummarizeWith(fmt.Sprintf("%s, round %d: rolled %d, %s → %s", ch.Name, round.Number, round.Kept, round.Die, next),
		round.Note)
	return shown, nil
}

// hasSecretDice reports whether faces were given for a morale check under a secret clock, needed or not.
func hasSecretDice(c *engine.Context, ch store.Chase) bool {
	return !ch.Clock.Shown && len(engine.TableDice.Get(c)) > ch.PursuitDice(edge.Get(c))
}

// moraleDice keeps table dice from telling whether a secret clock called for a check:
// a player's are never used for it, and a DM's are used without a trace.
func moraleDice(c *engine.Context, ch store.Chase) *dice.Table {
	switch {
	case ch.Clock.Shown:
		return c.Dice
	case !c.HasDMRight():
		return dice.NewTable(nil, c.FairDice())
	}
	return c.Dice.Aside(ch.PursuitDice(edge.Get(c)))
}

var rewardWords = map[chase.Reward]card.Text{
	chase.StripEdge:    "ends the lasting edge",
	chase.EdgeQuarry:   "gives the quarry the edge on the next roll",
	chase.EdgePursuers: "gives the pursuers the edge on the next roll",
}

func check(c *engine.Context, ch store.Chase) (card.Card, error) {
	if roundIsPast(c, ch) {
		return card.Card{}, movedOn(c, ch)
	}
	before := ch
	made := store.Check{Chase: ch.ID, AfterRound: ch.Played, Reward: reward.Or(c, chase.NoReward), Note: note.Get(c)}
	made.Check = ch.Check(target.Get(c), modifier.Get(c), made.Reward, c.Dice)
	made.TableDice = c.TableDiceUsed()
	saveEdges(c, &ch)
	c.Tx.AddCheck(&made)

	title := string(card.Either(made.Passed(), "Success", "Failure"))
	summary := fmt.Sprintf("%s, check: %s, %d against %d", ch.Name, title, made.Total(), made.Target)
	if changes := card.Changes(Fields(before), Fields(ch)); changes != "" {
		summary += ", " + changes
	}
	c.SummarizeWith(summary, made.Note)
	shown := chaseCard(c, ch, title, nil, card.Quote(made.Note),
		"🎲 "+checkWords(made.Check)+card.If(!c.IsDM(), card.F(", by %s", c.User.Name)), earned(made, before.Lasting))
	forPursuers := made.Reward == chase.EdgePursuers && playersOf(c, ch).flee
	shown.Tone = toneOf(made.Passed() != forPursuers)
	return shown, nil
}

// saveEdges saves a chase whose edges a check or a plan may have changed.
func saveEdges(c *engine.Context, ch *store.Chase) {
	if ch.Lasting == chase.Neither {
		ch.EdgeReason = ""
	}
	c.Tx.SaveChase(ch)
}

func checkWords(made chase.Check) card.Text {
	sum := card.If(made.Modifier != 0, card.F(" %s = **%d**", card.Signed(made.Modifier), made.Total()))
	return card.F("d20: **%d**%s against %d", made.Roll, sum, made.Target)
}

func earned(made store.Check, lastingEdge chase.Side) card.Text {
	switch {
	case !made.Passed() || made.Reward == chase.NoReward:
		return ""
	case made.Reward != chase.StripEdge:
		return "That " + rewardWords[made.Reward] + "."
	case lastingEdge == chase.Neither:
		return "There was no lasting edge to end."
	}
	return "That ends the lasting edge. Pursuers who follow must make the same check."
}
