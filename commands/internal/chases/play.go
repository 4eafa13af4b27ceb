package chases

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

// handleAdvance handles /chase advance. If a DM has asked this player to roll the round, the roll counts as their
// answer, whether they pressed a button or typed the command.
func handleAdvance(c *engine.Context, ch store.Chase) (card.Card, error) {
	c.AnswerAsk(int64(ch.ID), ch.Stamp)
	return runningChaseHandler(rollRound)(c)
}

func rollRound(c *engine.Context, ch store.Chase) (card.Card, error) {
	edges, typedSecret := ch.Edges(edge.Get(c)), c.IsDM() && !c.Asked() && hasSecretDice(c, ch)
	forMorale := diceForMoraleCheck(c, ch)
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
		shown, next = finishChase(c, ch, &round), endingTitles[ch.Ending]
	}
	if edges.Cancel() {
		shown.Footer = "Opposed edges cancelled"
	}
	if typedSecret { // A public reply would let anyone read the morale dice that the DM typed.
		shown.Private, shown.Menus = true, nil
		shown.Buttons = []card.Button{card.PrimaryFor("Post", "chase status", ch.ID)}
		shown.Add("Post shows this round, and not your morale dice.")
	}
	c.SummarizeWith(fmt.Sprintf("%s, round %d: rolled %d, %s → %s", ch.Name, round.Number, round.Kept, round.Die, next),
		round.Note)
	return shown, nil
}

// hasSecretDice reports whether the user typed hand-rolled dice for a morale check while the chase's time limit and
// morale are secret. It does not matter whether a check is due.
func hasSecretDice(c *engine.Context, ch store.Chase) bool {
	return !ch.Clock.Shown && len(engine.TableDice.Get(c)) > ch.PursuitDice(edge.Get(c))
}

// diceForMoraleCheck returns the dice to use for the pursuers' morale check. If the chase's clock is public, these are
// the command's ordinary dice. If it is secret, the bot rolls for a player, and a DM's hand-rolled dice are read from
// a separate dice.Table. That way the reply does not reveal whether a check was made.
func diceForMoraleCheck(c *engine.Context, ch store.Chase) *dice.Table {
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

func rollCheck(c *engine.Context, ch store.Chase) (card.Card, error) {
	if roundIsPast(c, ch) {
		return card.Card{}, refuseOutdatedButton(c, ch)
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
		"🎲 "+checkWords(made.Check)+card.If(!c.IsDM(), card.F(", by %s", c.User.Name)), rewardLine(made, before.Lasting))
	forPursuers := made.Reward == chase.EdgePursuers && playerSideOf(c, ch).areQuarry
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

// rewardLine returns a sentence that says what a successful check won, or "" if the check failed or had no reward.
func rewardLine(made store.Check, lastingEdge chase.Side) card.Text {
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
