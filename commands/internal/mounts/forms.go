package mounts

import "spoor/commands/internal/engine"

var addForm = &engine.Form{Title: "Add a mount", Fields: []engine.Field{
	{Option: name.Required(), Label: "Name", Hint: "What you call it"},
	{Option: kind.Required(), Label: "Kind", Hint: "Such as riding horse, mule, war dog or griffon"},
	{Option: hitDice, Label: "Hit dice", Hint: "Only for a kind that Spoor does not know, such as 3+3"},
}}
