package chases

import "spoor/commands/internal/engine"

var startForm = &engine.Form{Title: "Start a chase", Fields: []engine.Field{
	{Option: quarry.Required(), Label: "Quarry", Hint: "Who flees, such as the stag or the party"},
	{Option: pursuers, Label: "Pursuers", Hint: "Who follows"},
	{Option: die, Label: "Start", Hint: "How far ahead the quarry is. A d10 if you pick nothing"},
	{Option: safeIn, Label: "Rounds", Hint: "The quarry gets away after this many: 6 if blank, or 0 for never"},
}}

var planForm = &engine.Form{Title: "Try something", Open: openPlanForm, Fields: []engine.Field{
	{Option: planText, Label: "Plan", Hint: "What you try, such as: I climb the crag, where wolves cannot follow"},
	{Option: planBonus, Label: "Bonus", Hint: "Added to your d20 if the DM calls for a check, such as +3"},
}}
