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

// mayPlan refuses a plan if the chase has ended, if this round has one already, or if it could gain nothing.
// Until the DM has ruled, a player may reword their own plan. It returns that plan, or else a blank one.
func mayPlan(c *engine.Context, ch store.Chase) (store.Plan, error) {
	if ch.Ending != chase.Running {
		return store.Plan{}, movedOn(c, ch)
	}
	plan, found := c.Tx.PresentPlan(ch)
	written := card.If(c.Given(planText), card.F("You wrote: %s", card.Quote(planText.Get(c))))
	if found && (plan.Ruling != chase.Unruled || plan.Player.ID != c.User.ID) {
		return plan, engine.Refuse("One plan a round", planWords(plan), "Try yours after the next roll.", written)
	}
	if !ch.PlanCanHelp(playersOf(c, ch).side()) {
		return plan, engine.Refuse("Your side has the edge already",
			"A plan can only win the edge for the next roll, and a second edge adds nothing.", written)
	}
	return plan, nil
}

// openPlanForm ties the form to the present round, whichever of the chase's cards its button was on.
func openPlanForm(c *engine.Context) (engine.Values, error) {
	ch, err := underWay.Find(c)
	if err != nil {
		return nil, err
	}
	c.Route.Round = nextRound(ch)
	plan, err := mayPlan(c, ch)
	values := engine.Values{}
	values.Set(planText, plan.Text)
	if plan.Bonus != 0 {
		values.Set(planBonus, fmt.Sprint(plan.Bonus))
	}
	return values, err
}

func propose(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, err := mayPlan(c, ch)
	if err != nil {
		return card.Card{}, err
	}
	if roundIsPast(c, ch) {
		return card.Card{}, movedOn(c, ch)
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
		"If it works, that "+effectWords(ch.PlanReward(playersOf(c, ch).side()))+".", edgeMeaning)
	shown.Footer = "The DM rules on it before the next roll, or it lapses"
	addControls(c, &shown, ch)
	if dms := c.DMs(); len(dms) > 0 && !c.IsDM() {
		shown.Ping = dms[0].ID
	}
	return shown, nil
}

// rulingMenu carries the plan's stamp, so that it rules only on the words that the DM has read, and only once.
func rulingMenu(plan store.Plan, mark string) card.Menu {
	menu := ruling.Menu("Ruling on the plan"+mark, card.To("chase ruling", plan.Chase))
	menu.Route.Stamp = int64(plan.Stamp)
	return menu
}

func rule(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, found := c.Tx.PresentPlan(ch)
	if !found || ch.Lapsed(plan.Plan) || plan.Ruling != chase.Unruled || c.Outdated(plan.Stamp) {
		return card.Card{}, movedOn(c, ch)
	}
	ch.Rule(&plan.Plan, playersOf(c, ch).side(), ruling.Get(c))
	switch {
	case plan.AwaitsCheck():
		c.Tx.SavePlan(&plan)
		return c.AskToRoll(plan.Player, card.To("chase plan-check", ch.ID))
	case plan.Ruling == chase.Works:
		return settle(c, ch, plan, card.Good, "The plan works"), nil
	}
	return settle(c, ch, plan, card.Muted, "The plan does not work"), nil
}

// planToCheck loads the plan whose check a player has been asked to roll.
func planToCheck(c *engine.Context, ch store.Chase) (store.Plan, error) {
	plan, found := c.Tx.PresentPlan(ch)
	if !found || ch.Lapsed(plan.Plan) || !plan.AwaitsCheck() || roundIsPast(c, ch) {
		return plan, movedOn(c, ch)
	}
	return plan, nil
}

func planStake(c *engine.Context) (engine.Stake, error) {
	ch, err := underWay.Find(c)
	if err != nil {
		return engine.Stake{}, err
	}
	plan, err := planToCheck(c, ch)
	side := playersOf(c, ch).side()
	stake := stakeOfCheck(ch, plan.Text, plan.Check(), ch.PlanReward(side))
	stake.Subject = plan.Name
	if ch.Lasting != side.Other() {
		stake.Lines = append(stake.Lines, card.F("Failure gives that edge to the %s (house rule).", string(side.Other())))
	}
	return stake, err
}

func rollPlan(c *engine.Context, ch store.Chase) (card.Card, error) {
	plan, err := planToCheck(c, ch)
	if err != nil {
		return card.Card{}, err
	}
	ch.RollPlan(&plan.Plan, playersOf(c, ch).side(), c.Dice)
	passed := plan.Check().Passed()
	return settle(c, ch, plan, toneOf(passed), string(card.Either(passed, "Success", "Failure"))), nil
}

// settle saves a plan that has its result, and draws the chase as the plan has left it.
func settle(c *engine.Context, ch store.Chase, plan store.Plan, tone card.Tone, title string) card.Card {
	saveEdges(c, &ch)
	c.Tx.SavePlan(&plan)
	// The history leaves out the plan's words, which must not outlast the erasure of their player.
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

// openPlanWords tells of a plan that still waits for its ruling or its check. It is empty if there is none.
func openPlanWords(c *engine.Context, ch store.Chase) card.Text {
	switch plan, found := c.Tx.PresentPlan(ch); {
	case found && plan.Ruling == chase.Unruled:
		return card.Facts(planWords(plan), "waiting for the DM's ruling")
	case found && plan.AwaitsCheck():
		return card.Facts(planWords(plan), "waiting for their check")
	}
	return ""
}

// planLine is a plan's line in the log.
func planLine(ch store.Chase, plan store.Plan) card.Text {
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
