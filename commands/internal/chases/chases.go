// Package chases is /chase: a pursuit that a whole channel shares.
package chases

import (
	"slices"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/store"
)

type (
	dieName string
	rollers string
)

const (
	dmRolls     rollers    = "dm"
	anyoneRolls rollers    = "anyone"
	noSide      chase.Side = "none"
)

func (n dieName) die() dice.Die {
	faces, _ := strconv.Atoi(string(n[1:])) // one of the choices below
	return dice.Die(faces)
}

var (
	which    = engine.Text("chase", "Which chase", values.Name).Suggest(func(c *engine.Call) []string { return noun.Names(c.Tx.RunningChases(c.Home())) })
	quarry   = engine.Text("quarry", "Who flees", values.Name)
	pursuers = engine.Text("pursuers", "Who follows", values.Name)
	name     = engine.Text("name", "The chase's name (the quarry's)", values.Name)
	die      = engine.Choice("die", "The next die (d10 at the start)", values.Choices[dieName]{
		values.Of[dieName]("d4", "d4: at their heels"), values.Of[dieName]("d6", "d6: close"), values.Of[dieName]("d8", "d8: a fresh trail"),
		values.Of[dieName]("d10", "d10: a cool, plain trail"), values.Of[dieName]("d12", "d12: a long start"),
	})
	edge        = engine.Choice("edge", "Who has a lasting edge", values.Sides)
	safeIn      = engine.Int("safe-in", "The quarry is safe after this round (0: never)", values.Clock)
	haven       = engine.Text("haven", "Where it is safe: its lair", values.Name)
	moraleAfter = engine.Int("morale-after", "Pursuers check morale from this round on (0: never)", values.Clock)
	morale      = engine.Int("morale", "Pursuers go on at or under this on 2d6 (7)", values.Morale)
	secretClock = engine.Bool("secret-clock", "Only a DM sees the clock and the odds")
	anyOne      = engine.Bool("any-one", "A 1 catches on any die, not just the d4")
	whoRolls    = engine.Choice("rollers", "Who may roll a round (the DM)", values.Choices[rollers]{
		values.Of(dmRolls, "Only a DM"), values.Of(anyoneRolls, "Anyone"),
	})
	terms = []engine.Declared{safeIn, haven, moraleAfter, morale, secretClock, anyOne, whoRolls}

	note     = engine.Text("note", "What happens, in your words", values.Note)
	side     = engine.Choice("side", "Who has the lasting edge", append(slices.Clone(values.Sides), values.Of(noSide, "Neither side"))).Required()
	reason   = engine.Text("reason", "Why: the wolves have the scent", values.Note)
	target   = engine.Int("target", "Succeeds at or over this on a d20", values.Target).Required()
	modifier = engine.Int("modifier", "Added to the d20", values.Modifier)
	reward   = engine.Choice("reward", "What success earns (nothing)", values.Choices[chase.Reward]{
		values.Of(chase.StripEdge, "Strips the lasting edge"), values.Of(chase.EdgeQuarry, "The quarry's edge on the next roll"),
		values.Of(chase.EdgePursuers, "The pursuers' edge on the next roll"), values.Of(chase.NoReward, "Nothing but the story"),
	})
)

// Family declares /chase.
var Family = engine.NewFamily("chase", "A pursuit on a ladder of dice", []*engine.Command{
	{
		Path: "chase start", Summary: "Start a chase", Example: "quarry:the stag safe-in:6", Access: engine.DM,
		Options: append([]engine.Declared{quarry.Required(), pursuers, name, die, edge}, terms...), Run: start,
	},
	{
		Path: "chase advance", Summary: "Roll one round", Example: "note:through the ford", Access: underWay.Only("rollers", mayRoll),
		Options: []engine.Declared{which, edge.Help("An edge for this roll only (DM)").For(engine.DM), note, engine.TableDice}, Run: running(advance),
	},
	{
		Path: "chase edge", Summary: "Set or clear the lasting edge", Example: "side:pursuers reason:the wolves have the scent", Access: engine.DM,
		Options: []engine.Declared{side, which, reason}, Run: running(setEdge),
	},
	{
		Path: "chase check", Summary: "A scramble or other d20 check, which takes no round", Example: "target:12 reward:strip-edge", Access: engine.DM,
		Options: []engine.Declared{target, which, modifier, reward, note, engine.TableDice}, Run: running(check),
	},
	{
		Path: "chase edit", Summary: "Change a running chase", Example: "safe-in:8", Access: engine.DM,
		Options: append([]engine.Declared{which, quarry, pursuers, name, die}, terms...), Run: running(edit),
	},
	{Path: "chase status", Summary: "Post a chase's card again, or list the chases", ReadOnly: true, Options: []engine.Declared{which}, Run: status},
	{
		Path: "chase log", Summary: "Every round of a chase, with a picture", ReadOnly: true,
		Options: []engine.Declared{which.Suggest(func(c *engine.Call) []string { return noun.Names(everyChase(c)) })}, Run: showLog,
	},
	{
		Path: "chase end", Summary: "Call a chase off", Example: "note:night falls", Access: engine.DM,
		Options: []engine.Declared{which, note}, Run: running(end),
	},
	{Path: "chase peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true, Run: peek},
}...)

var noun = engine.Noun[store.Chase]{
	Word: "chase", Name: func(ch store.Chase) string { return ch.Name },
	HowTo: "A DM starts one with `/chase start quarry:the stag`. `/chase log` has those that ended.",
}

// pick finds the chase of the button that was pressed, or else the one named among those that list gives.
func pick(c *engine.Call, list func(store.Home) []store.Chase) (store.Chase, error) {
	if c.Route.Target == 0 {
		return noun.Pick(c, which, list(c.Home()))
	}
	ch, ok := c.Tx.Chase(c.Home(), store.ChaseID(c.Route.Target))
	if !ok {
		return ch, noun.Gone()
	}
	return ch, nil
}

// running makes a Handler that acts on one running chase. A button from an outdated
// card gets only a private look at how things stand.
func running(act func(*engine.Call, store.Chase) (card.Card, error)) engine.Handler {
	return underWay.Then(func(c *engine.Call, ch store.Chase) (card.Card, error) {
		if c.Outdated(ch.Stamp) || ch.Ending != chase.Running {
			now := statusCard(c, ch)
			now.Footer = "That card was out of date, so nothing was rolled"
			return card.Card{}, engine.RefuseWith(now)
		}
		return act(c, ch)
	})
}

var underWay = engine.Finding(func(c *engine.Call) (store.Chase, error) { return pick(c, c.Tx.RunningChases) })

func mayRoll(c *engine.Call, ch store.Chase) error {
	if ch.AnyoneRolls {
		return nil
	}
	return c.ForDMOnly("roll in this chase")
}
