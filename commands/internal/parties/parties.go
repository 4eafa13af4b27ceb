// Package parties is /party: who is in it, its travels, and the hunter on its tracks.
package parties

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/clocks"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunters"
	"spoor/commands/internal/scene"
)

type list = []engine.Declared

// Family declares /party.
var Family = engine.NewFamily("party", "The party: its move, its travels and its hunter", []*engine.Command{
	{
		Path: "party show", Summary: "The party: its move, who rides what, and how far it has to go", ReadOnly: true,
		Run: show,
	},
	{
		Path: "party travel", Summary: "Travel with no trail to follow", Example: "ground:forest to:the river miles:12",
		Access: scene.Leader, Options: list{scene.PartyGround, goal, miles, length, scene.MarchDice}, Run: travel,
	},
	{
		Path: "party hunter", Summary: "Set a hunter on the party's tracks, in private",
		Example: "name:wolves ground:forest to:the river miles:20", Access: engine.DM, Private: true,
		Options: slices.Concat(list{hunters.Name, scene.PartyGround, goal, miles, hunters.Lead}, hunters.Figures),
		Run:     setHunter,
	},
	{
		Path: "party set", Summary: "Who leads, who is left behind, and how the party goes", Example: "led-by:players",
		Access: scene.Leader, Options: list{ledBy, leave, join, hide, rested, move}, Run: set,
	},

	clocks.Camp,
	{Path: "party ground", ButtonOnly: true, Access: engine.DM, Options: list{scene.PartyGround}, Run: setGround},
	{Path: "party screen", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true, Run: peek},
	{
		Path: "party picture", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Private: true,
		Run: hunters.Pressed(hunters.Picture),
	},
	{Path: "party picture-tell", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: hunters.PostPicture},
	{Path: "party picture-post", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: hunters.PostLastPicture},
}...)

func show(c *engine.Call) (card.Card, error) { return scene.Of(c).PartyCard("The party"), nil }
