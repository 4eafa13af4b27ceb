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

// underWay finds the chase of the button that was pressed, which may have ended, or else the running one named.
var underWay = engine.Finding(func(c *engine.Context) (store.Chase, error) {
	if c.Route.Target == 0 {
		return noun.Pick(c, which, runningHere(c))
	}
	ch, ok := c.Tx.Chase(c.Home(), store.ChaseID(c.Route.Target))
	if !ok {
		return ch, noun.Gone()
	}
	return ch, nil
})

// running makes a Handler that acts on one running chase.
func running(act func(*engine.Context, store.Chase) (card.Card, error)) engine.Handler {
	return underWay.Then(func(c *engine.Context, ch store.Chase) (card.Card, error) {
		if c.Outdated(ch.Stamp) || ch.Ending != chase.Running {
			return card.Card{}, movedOn(c, ch)
		}
		return act(c, ch)
	})
}

// movedOn answers a button from an outdated card with a private look at how things stand.
func movedOn(c *engine.Context, ch store.Chase) error {
	return engine.RefuseOutdated(statusCard(c, ch))
}

// askedToRoll lists the players whom a DM has asked for the next round.
func askedToRoll(c *engine.Context, ch store.Chase) []engine.User {
	return c.AskedOf("chase advance", int64(ch.ID), ch.Stamp)
}

func mayRoll(c *engine.Context, ch store.Chase) error {
	if ch.AnyoneRolls || engine.Among(c.User.ID, askedToRoll(c, ch)) {
		return nil
	}
	err := c.ForDMOnly("roll in this chase")
	if refusal, ok := errors.AsType[*engine.Refusal](err); ok {
		refusal.Card.Add("They can hand you one roll with `/chase advance ask:`, " +
			"or every roll with `/chase edit rollers:anyone`.")
	}
	return err
}
