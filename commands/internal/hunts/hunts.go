// Package hunts is /track and /trail: one-off rolls, and the trails that a DM lays in secret.
package hunts

import (
	"math"
	"slices"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunters"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/commands/internal/values"
)

// Only buttons carry these.
var (
	attemptID = engine.Int("attempt", "", values.Range{Min: 1, Max: math.MaxInt})
	inLair    = engine.Bool("in-lair", "")
)

type list = []engine.Declared

// Family declares /trail.
var Family = engine.NewFamily("trail", "Trails that the DM lays in secret", []*engine.Command{
	{
		Path: "trail set", Summary: "Lay a trail in private, to post when the party finds it",
		Example: "name:Tracks at the ford ground:soft age:4h quarry:30 goblins travels:night", Access: engine.DM,
		Private: true,
		Options: slices.Concat(list{publicName.Required(), trackers.Ground.Required()}, details), Run: lay,
	},
	{
		Path: "trail follow", Summary: "The party follows the trail, and the clock runs", Access: scene.Leader,
		Options: list{scene.Named, length, torches, guess, partyMove, scene.MarchDice},
		Run:     stepping(follow, (*scene.Hunt).Held),
	},
	{
		Path: "trail search", Summary: "Cast about for a lost trail: an hour, and then fresh rolls", Access: scene.Leader,
		Options: list{scene.Named, engine.TableDice}, Run: stepping(search, isLost),
	},
	{
		Path: "trail leg", Summary: "Prepare a change ahead: a river, a hidden stretch, the lair",
		Example: "mile:9 ground:hard note:They took to the scree", Access: engine.DM, Private: true,
		Options: slices.Concat(list{mile}, legDetails, list{scene.Named, removeLeg}), Run: scene.Picking(setLeg, isOutdoors),
	},
	{
		Path: "trail update", Summary: "Change a trail, and see who holds it", Example: "ground:hard rain:1",
		Access: engine.DM, Private: true,
		Options: slices.Concat(list{scene.Named, trackers.Ground}, details, list{retry, publicName.Help("A new name")}),
		Run:     scene.Picking(update),
	},
	{
		Path: "trail show", Summary: "What is known of a trail; a DM sees all", ReadOnly: true, Private: true,
		Options: list{scene.Named}, Run: show,
	},
	{
		Path: "trail log", Summary: "The hunt so far, with a picture", ReadOnly: true,
		Options: list{scene.Named}, Run: scene.Picking(showLog, scene.IsPosted),
	},
	{
		Path: "trail hunter", Summary: "Send one non-player after another, along a trail that is not posted",
		Example: "name:wolves move:18 travels:always", Access: engine.DM, Private: true,
		Options: slices.Concat(list{hunters.Name, scene.Named}, hunters.Figures), Run: setHunter,
	},
	{
		Path: "trail lair", Summary: "Roll whether a followed trail leads to a lair", Example: "chance:20",
		Access: engine.DM, Private: true, Options: list{lairChance, scene.Named, engine.TableDice},
		Run: scene.Picking(rollLair, (*scene.Hunt).Held),
	},
	{
		Path: "trail move", Summary: "Bring a trail here from another channel or thread", Example: "trail:Cart ruts",
		Access: engine.DM, Private: true, Options: list{elsewhere}, Run: move,
	},
	{
		Path: "trail clear", Summary: "Remove a trail", Access: engine.DM, Options: list{scene.Named},
		Run: scene.Picking(clearTrail),
	},

	{Path: "trail post", ButtonOnly: true, Access: engine.DM, Run: post},
	{Path: "trail news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: scene.Picking(postNews)},
	{Path: "trail resume", ButtonOnly: true, ReadOnly: true, Run: scene.Picking(postNews)},
	{Path: "trail screen", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: peekAtScreen},
	{Path: "trail working", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: scene.Picking(showDetails)},
	{
		Path: "trail peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: list{attemptID},
		Run: scene.Picking(peekAtRoll),
	},
	{
		Path: "trail chase", ButtonOnly: true, Access: engine.DM, Options: list{attemptID},
		Run: scene.Picking(chaseAlongTracks),
	},
	{Path: "trail allow-search", ButtonOnly: true, Access: engine.DM, Run: scene.Picking(allowSearch)},
	{Path: "trail catch", ButtonOnly: true, Access: engine.DM, Run: chaseFromCatch},
	{
		Path: "trail send", ButtonOnly: true, Access: engine.DM, Options: list{hunters.Lead},
		Run: hunters.Pressed(hunters.SendOn),
	},
	{Path: "trail call-off", ButtonOnly: true, Access: engine.DM, Run: hunters.Pressed(hunters.CallOff)},
	{
		Path: "trail lair-news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: list{inLair},
		Run: scene.Picking(postLair),
	},
}...).WithUndo(scene.Undoing)
