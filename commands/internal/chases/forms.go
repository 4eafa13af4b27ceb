package chases

import "spoor/commands/internal/engine"

var startForm = &engine.Form{Title: "Start a chase", Fields: []engine.Field{
	{Option: quarry.Required(), Label: "Quarry", Hint: "Who flees, such as the stag or the party"},
	{Option: pursuers, Label: "Pursuers", Hint: "Who follows"},
	{Option: die, Label: "Start", Hint: "How far ahead the quarry is. A d10 if you pick nothing"},
	{Option: safeIn, Label: "Rounds", Hint: "The quarry is safe after this many: 6 if blank, or 0 for never"},
}}
