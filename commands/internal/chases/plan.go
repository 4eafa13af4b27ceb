package chases

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/names"
	"spoor/store"
)

// planToWrite returns the plan that the user may fill in: a blank one, or their own if the DM has not ruled on it yet.
// It returns a refusal if the chase has ended, if this round has any other plan, or if the players already have the
// edge.
func planToWrite(c *engine.Context, ch store.Chase) (store.Plan, error) {
	if ch.Ending != chase.Running {
		return store.Plan{}, refuseOutdatedButton(c, ch)
	}
	plan, found := c.Tx.PresentPlan(ch)
	written := card.If(c.Given(planText), card.F("You wrote: %s", card.Quote(planText.Get(c))))
	if found && (plan.Ruling != chase.Unruled || plan.Player.ID != c.User.ID) {
		return plan, engine.Refuse("One plan a round", planWords(plan), "Try yours after the next roll.", written)
	}
	if !ch.PlanCanHelp(playerSideOf(c, ch).side()) {
		return plan, engine.Refuse("Your side has the edge already",
			"A plan can only win the edge for the next roll, and a second edge adds nothing.", written)
	}
	return plan, nil
}

// openPlanForm prepares the form in which a player writes a plan, and fills in any plan that they are rewording. It
// ties the form to the current round, even if the button was on an older card.
func openPlanForm(c *engine.Context) (engine.Values, error) {
	ch, err := chaseFinder.Find(c)
	if err != nil {
		return nil, err
	}
	c.Route.Round = nextRound(ch)
	plan, err := planToWrite(c, ch)
	values := engine.Values{}
	values.Set(planText, plan.Text)
	if plan.Bonus != 0 {
		values.Set(planBonus, fmt.Sprint(plan.Bonus))
	}
	return values, err
}

func proposePlan(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, err := planToWrite(c, ch)
	if err != nil {
		return card.Card{}, err
	}
	if roundIsPast(c, ch) {
		return card.Card{}, refuseOutdatedButton(c, ch)
	}
	plan.Chase, plan.Player, plan.Text = ch.ID, c.User, planText.Get(c)
	plan.Plan = chase.Plan{AfterRound: ch.Played, Bonus: planBonus.Get(c), Effect: chase.NoReward}
	plan.Name = names.Clip(c.User.Name, int(input.Name))
	if character, ok := c.Tx.ActiveCharacter(c.Campaign.ID, c.User.ID); ok {
		plan.Name = character.Name
	}
	c.Tx.SavePlan(&plan)
	c.SummarizeWith(ch.Name+": a plan of "+plan.Name, plan.Text)

	shown := card.New(card.Mixed, plan.Name, "A plan", card.Quote(plan.Text),
		card.If(plan.Bonus != 0, card.F("Bonus to a check: %s", card.Signed(plan.Bonus))),
		"If it works, that "+effectWords(ch.PlanReward(playerSideOf(c, ch).side()))+".", edgeExplanation)
	shown.Footer = "The DM rules on it before the next roll, or it lapses"
	addPublicControls(c, &shown, ch)
	if dms := c.DMs(); len(dms) > 0 && !c.IsDM() {
		shown.Ping = dms[0].ID
	}
	return shown, nil
}

// rulingMenu returns the menu with which a DM rules on a player's plan. The menu carries the plan's stamp (its version
// number), so it stops working once the plan is reworded or ruled on.
func rulingMenu(plan store.Plan, mark string) card.Menu {
	menu := ruling.Menu("Ruling on the plan"+mark, card.To("chase ruling", plan.Chase))
	menu.Route.Stamp = int64(plan.Stamp)
	return menu
}

func ruleOnPlan(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, found := c.Tx.PresentPlan(ch)
	if !found || ch.Lapsed(plan.Plan) || plan.Ruling != chase.Unruled || c.Outdated(plan.Stamp) {
		return card.Card{}, refuseOutdatedButton(c, ch)
	}
	ch.Rule(&plan.Plan, playerSideOf(c, ch).side(), ruling.Get(c))
	switch {
	case plan.AwaitsCheck():
		c.Tx.SavePlan(&plan)
		return c.AskToRoll(plan.Player, card.To("chase plan-check", ch.ID))
	case plan.Ruling == chase.Works:
		return savePlanResult(c, ch, plan, card.Good, "The plan works"), nil
	}
	return savePlanResult(c, ch, plan, card.Muted, "The plan does not work"), nil
}

// planToCheck loads the plan whose check a player has been asked to roll.
func planToCheck(c *engine.Context, ch store.Chase) (store.Plan, error) {
	plan, found := c.Tx.PresentPlan(ch)
	if !found || ch.Lapsed(plan.Plan) || !plan.AwaitsCheck() || roundIsPast(c, ch) {
		return plan, refuseOutdatedButton(c, ch)
	}
	return plan, nil
}

// describePlanCheck returns the Stake for the d20 check of a player's plan. A Stake describes a roll that a DM asks a
// player for.
func describePlanCheck(c *engine.Context) (engine.Stake, error) {
	ch, err := chaseFinder.Find(c)
	if err != nil {
		return engine.Stake{}, err
	}
	plan, err := planToCheck(c, ch)
	side := playerSideOf(c, ch).side()
	stake := newCheckStake(ch, plan.Text, plan.Check(), ch.PlanReward(side))
	stake.Subject = plan.Name
	if ch.Lasting != side.Other() {
		stake.Lines = append(stake.Lines, card.F("Failure gives that edge to the %s (house rule).", string(side.Other())))
	}
	return stake, err
}

func rollPlanCheck(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, err := planToCheck(c, ch)
	if err != nil {
		return card.Card{}, err
	}
	ch.RollPlan(&plan.Plan, playerSideOf(c, ch).side(), c.Dice)
	passed := plan.Check().Passed()
	return savePlanResult(c, ch, plan, toneOf(passed), string(card.Either(passed, "Success", "Failure"))), nil
}

// savePlanResult saves a plan that has succeeded or failed, and returns the chase's card with that result on it.
func savePlanResult(c *engine.Context, ch store.Chase, plan store.Plan, tone card.Tone, title string) card.Card {
	saveEdges(c, &ch)
	c.Tx.SavePlan(&plan)
	// The history omits the plan's text, so that no copy remains if the player's data is erased.
	c.Entry.Concern(plan.Player.ID)
	c.Summarize(fmt.Sprintf("%s, plan of %s: %s", ch.Name, plan.Name, title))
	shown := chaseCard(c, ch, title, nil, planWords(plan), card.If(plan.Roll > 0, "🎲 "+checkWords(plan.Check())),
		card.If(plan.Effect != chase.NoReward, "That "+effectWords(plan.Effect)+"."))
	shown.Tone = tone
	return shown
}

func effectWords(effect chase.Reward) card.Text {
	return card.Either(effect == chase.StripEdge, "ends the other side's edge", rewardWords[effect])
}

func planWords(plan store.Plan) card.Text {
	return card.F("💡 **%s**: %s", plan.Name, card.Quote(plan.Text))
}

// pendingPlanLine returns a line about the plan that is waiting for the DM's ruling or the player's check, or "" if no
// plan is waiting.
func pendingPlanLine(c *engine.Context, ch store.Chase) card.Text {
	switch plan, found := c.Tx.PresentPlan(ch); {
	case found && plan.Ruling == chase.Unruled:
		return card.Facts(planWords(plan), "waiting for the DM's ruling")
	case found && plan.AwaitsCheck():
		return card.Facts(planWords(plan), "waiting for their check")
	}
	return ""
}

// planLogLine returns the line that shows a plan and its result in the chase's log.
func planLogLine(ch store.Chase, plan store.Plan) card.Text {
	var result card.Text
	switch {
	case plan.Roll > 0:
		result = checkWords(plan.Check()) + ", " + card.Either(plan.Check().Passed(), "success", "failure")
	case plan.Ruling == chase.Works:
		result = "it works"
	case plan.Ruling == chase.No:
		result = "it does not work"
	default:
		result = card.Either(ch.Lapsed(plan.Plan), "lapsed", "waiting")
	}
	return card.Facts(planWords(plan), card.Join(", ", result, effectWords(plan.Effect)))
}
