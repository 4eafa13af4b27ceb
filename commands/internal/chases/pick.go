package chases

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/store"
)

var noun = engine.Noun[store.Chase]{
	Word: "chase", Name: func(ch store.Chase) string { return ch.Name },
	HowTo: "A DM starts one with `/chase start quarry:the stag`. `/chase log` has those that ended.",
}

var runningHere = engine.Once(func(c *engine.Context) []store.Chase { return c.Tx.RunningChases(c.Home()) })

func suggestRunning(c *engine.Context) []string { return noun.Names(runningHere(c)) }

// chaseFinder finds the chase whose button was pressed, even if that chase has ended. For a typed command, it finds
// the running chase that the user means.
var chaseFinder = engine.Finding(func(c *engine.Context) (store.Chase, error) {
	if c.Route.Target == 0 {
		return noun.Pick(c, whichChase, runningHere(c))
	}
	ch, ok := c.Tx.Chase(c.Home(), store.ChaseID(c.Route.Target))
	if !ok {
		return ch, noun.Gone()
	}
	return ch, nil
})

// runningChaseHandler returns a Handler that finds one running chase and calls act. The Handler refuses a chase that
// has ended, and a button on an outdated card.
func runningChaseHandler(act func(*engine.Context, store.Chase) (card.Card, error)) engine.Handler {
	return chaseFinder.Then(func(c *engine.Context, ch store.Chase) (card.Card, error) {
		if c.Outdated(ch.Stamp) || ch.Ending != chase.Running {
			return card.Card{}, refuseOutdatedButton(c, ch)
		}
		return act(c, ch)
	})
}

// refuseOutdatedButton returns the refusal for a button on an outdated card. The refusal shows the user the chase's
// current card in private.
func refuseOutdatedButton(c *engine.Context, ch store.Chase) error {
	return engine.RefuseOutdated(statusCard(c, ch))
}

// playersAskedToRoll returns the players whom a DM has asked to roll the next round.
func playersAskedToRoll(c *engine.Context, ch store.Chase) []engine.User {
	return c.AskedOf("chase advance", int64(ch.ID), ch.Stamp)
}

func mayRoll(c *engine.Context, ch store.Chase) error {
	if ch.AnyoneRolls || engine.Among(c.User.ID, playersAskedToRoll(c, ch)) {
		return nil
	}
	err := c.ForDMOnly("roll in this chase")
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		refusal.Card.Add("They can hand you one roll with `/chase advance ask:`, " +
			"or every roll with `/chase edit rollers:anyone`.")
	}
	return err
}
