// Package chases is /chase: a pursuit that a whole channel shares.
package chases

import (
	"slices"
	"strconv"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/dice"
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
	faces, _ := strconv.Atoi(string(n[1:])) // The "die" option allows only "d4" to "d12", so this cannot fail.
	return dice.Die(faces)
}

const edgeHelp = "Who has the edge on every roll: they roll two dice and keep the better"

// These options are the settings of a chase, which /chase start and /chase edit take.
var (
	quarry   = engine.Text("quarry", "Who flees", input.Name)
	pursuers = engine.Text("pursuers", "Who follows", input.Name)
	name     = engine.Text("name", "The chase's name (the quarry's)", input.Name)
	die      = engine.Choice("die", "How far ahead the quarry is: d4 is close, d12 far (d10)", input.Choices[dieName]{
		{Value: "d4", Label: "d4: at their heels"}, {Value: "d6", Label: "d6: close"},
		{Value: "d8", Label: "d8: a fresh trail"}, {Value: "d10", Label: "d10: a cool, plain trail"},
		{Value: "d12", Label: "d12: a long start"},
	})
	edge        = engine.Choice("edge", edgeHelp, input.Sides)
	safeIn      = engine.Int("safe-in", "The quarry gets away after this many rounds; 0 for no limit (6)", input.Clock)
	haven       = engine.Text("haven", "The place that the quarry is running to: its lair, the river", input.Name)
	moraleAfter = engine.Int("morale-after", "Pursuers check morale from this round on (0: never)", input.Clock)
	morale      = engine.Int("morale", "Pursuers go on at or under this on 2d6 (7), or in 2e on 2d10 (11)",
		input.PursuersMorale)
	secretClock   = engine.Bool("secret-clock", "Only a DM sees the time limit, the morale and the odds")
	anyOneCatches = engine.Bool("any-one", "A 1 catches on any die, not just the d4")
	whoRolls      = engine.Choice("rollers", "Who may roll a round (the DM)", input.Choices[rollers]{
		input.Of(dmRolls, "Only a DM"), input.Of(anyoneRolls, "Anyone"),
	})
	settingOptions = []engine.Declared{
		safeIn, haven, whoRolls, die, moraleAfter, morale, secretClock, anyOneCatches, quarry, pursuers, name,
	}
)

// These options belong to the commands that act on a running chase.
var (
	whichChase = engine.Text("chase", "Which chase", input.Name).Suggest(suggestRunning)
	note       = engine.Text("note", "What happens, in your words", input.Note)
	side       = engine.Choice("side", edgeHelp,
		append(slices.Clone(input.Sides), input.Of(noSide, "Neither side"))).Required()
	reason   = engine.Text("reason", "Why: the wolves have the scent", input.Note)
	target   = engine.Int("target", "Succeeds at or over this on a d20", input.Target).Required()
	modifier = engine.Int("modifier", "Added to the d20", input.Modifier)
	reward   = engine.Choice("reward", "What success does to the edge, which is the better of two dice (nothing)",
		input.Rewards)

	planText  = engine.Text("plan", "What you try", input.Note).Required()
	planBonus = engine.Int("bonus", "Added to the d20, if there is a check", input.Modifier)
	ruling    = engine.Choice("ruling", "Whether the plan works, or the target of its check", input.Rulings).Required()
)

// Group declares /chase.
var Group = engine.NewGroup("chase", "A close pursuit, rolled round by round", []*engine.Command{
	{
		Path: "chase start", Summary: "Start a chase", Example: "quarry:the stag",
		Access: engine.DM, Run: startChase, Form: startForm,
		Options: []engine.Declared{
			quarry.Required(), pursuers, safeIn, haven, die, edge, whoRolls, moraleAfter, morale, secretClock,
			anyOneCatches, name,
		},
	},
	{
		Path: "chase advance", Summary: "Roll one round", Example: "note:through the ford",
		Access: chaseFinder.Only("rollers", mayRoll), Run: chaseFinder.Then(handleAdvance), Stake: describeRoundRoll,
		Options: []engine.Declared{
			whichChase, note, engine.TableDice,
			edge.Help("Who rolls two dice and keeps the better, on this roll only (DM)").For(engine.DM),
		},
	},
	{
		Path: "chase edge", Summary: "Give a side the edge (the better of two dice) on every roll, or end it",
		Example: "side:pursuers reason:the wolves have the scent",
		Access:  engine.DM, Run: runningChaseHandler(setEdge), Options: []engine.Declared{side, reason, whichChase},
	},
	{
		Path: "chase check", Summary: "A scramble or other d20 check, which takes no round",
		Example: "target:12 reward:strip-edge", Access: engine.DM,
		Run: runningChaseHandler(rollCheck), Stake: describeCheckRoll,
		Options: []engine.Declared{target, modifier, reward, note, engine.TableDice, whichChase},
	},
	{
		Path: "chase edit", Summary: "Change a running chase", Example: "safe-in:8",
		Access: engine.DM, Run: runningChaseHandler(editChase),
		Options: append([]engine.Declared{whichChase}, settingOptions...),
	},
	{
		Path: "chase status", Summary: "Post a chase's card again, or list the chases",
		ReadOnly: true, Run: showStatus, Options: []engine.Declared{whichChase},
	},
	{
		Path: "chase log", Summary: "Every round, check and plan of a chase, with a picture",
		ReadOnly: true, Run: loggedChaseFinder.Then(showLog), Options: []engine.Declared{whichChase.Suggest(suggestRecent)},
	},
	{
		Path: "chase end", Summary: "Call a chase off", Example: "note:night falls",
		Access: engine.DM, Run: runningChaseHandler(callOffChase), Options: []engine.Declared{whichChase, note},
	},
	{
		Path: "chase peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true,
		Run: chaseFinder.Then(showDMCard),
	},
	{
		Path: "chase plan", ButtonOnly: true, Run: chaseFinder.Then(proposePlan), Form: planForm,
		Options: []engine.Declared{planText, planBonus},
	},
	{
		Path: "chase ruling", ButtonOnly: true, Access: engine.DM, Run: chaseFinder.Then(ruleOnPlan),
		Options: []engine.Declared{ruling},
	},
	{
		Path: "chase plan-check", ButtonOnly: true, Access: engine.DM,
		Run: chaseFinder.Then(rollPlanCheck), Stake: describePlanCheck,
	},
}...)
