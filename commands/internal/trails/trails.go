// Package trails is /track and /trail: one-off rolls, and the trails that a DM lays in secret.
package trails

import (
	"math"
	"slices"

	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/tracks"
	"spoor/commands/internal/values"
)

// Only buttons carry these.
var (
	attemptID = engine.Int("attempt", "", values.Range{Min: 1, Max: math.MaxInt})
	inLair    = engine.Bool("in-lair", "")
)

type list = []engine.Declared

// Trail declares /trail.
var Trail = engine.NewFamily("trail", "Trails that the DM lays in secret", []*engine.Command{
	{
		Path: "trail set", Summary: "Lay a trail in private, to post when the party finds it",
		Example: "name:Tracks at the ford ground:soft age:14h quarry:ogre", Access: engine.DM, Private: true,
		Options: slices.Concat(list{publicName.Required(), tracks.Ground.Required()}, details), Run: lay,
	},
	{
		Path: "trail follow", Summary: "The party follows the trail, and the clock runs", Access: engine.DM,
		Options: list{hunts.Named, length, guess, partyMove}, Run: follow,
	},
	{
		Path: "trail leg", Summary: "Prepare a change ahead: a river, a hidden stretch, the lair",
		Example: "mile:9 ground:hard note:They took to the scree", Access: engine.DM, Private: true,
		Options: slices.Concat(list{mile, hunts.Named}, legDetails, list{removeLeg}), Run: setLeg,
	},
	{
		Path: "trail update", Summary: "Change a trail, and see who holds it", Example: "ground:hard rain:1",
		Access: engine.DM, Private: true,
		Options: slices.Concat(list{hunts.Named, tracks.Ground}, details, list{retry, publicName.Help("A new name")}),
		Run:     update,
	},
	{
		Path: "trail show", Summary: "What is known of a trail; a DM sees all", ReadOnly: true, Private: true,
		Options: list{hunts.Named}, Run: show,
	},
	{
		Path: "trail log", Summary: "The hunt so far, with a picture", ReadOnly: true,
		Options: list{hunts.Named}, Run: showLog,
	},
	{
		Path: "trail hunter", Summary: "Send a hunter of your own along an unposted trail, such as the party's",
		Example: "name:wolves move:18 travels:always", Access: engine.DM, Private: true,
		Options: list{
			hunterName, hunts.Named, characters.Level.Help("Its level as a ranger; with no figure it follows by scent"),
			hunterMove, hunterTravels, characters.Wisdom, characters.Survival, removeHunter, engine.TableDice,
		},
		Run: setHunter,
	},
	{
		Path: "trail lair", Summary: "Roll whether a followed trail leads to a lair", Example: "chance:20",
		Access: engine.DM, Private: true, Options: list{lairChance, hunts.Named, engine.TableDice}, Run: rollLair,
	},
	{
		Path: "trail move", Summary: "Bring a trail here from another channel or thread", Example: "trail:Cart ruts",
		Access: engine.DM, Private: true, Options: list{elsewhere}, Run: move,
	},
	{Path: "trail clear", Summary: "Remove a trail", Access: engine.DM, Options: list{hunts.Named}, Run: clearTrail},

	{Path: "trail post", ButtonOnly: true, Access: engine.DM, Run: post},
	{Path: "trail news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: postNews},
	{Path: "trail resume", ButtonOnly: true, ReadOnly: true, Run: postNews},
	{Path: "trail screen", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: show},
	{Path: "trail working", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: showWorking},
	{Path: "trail peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: list{attemptID}, Run: peek},
	{Path: "trail chase", ButtonOnly: true, Access: engine.DM, Options: list{attemptID}, Run: chaseAlongTracks},
	{Path: "trail catch", ButtonOnly: true, Access: engine.DM, Run: chaseFromCatch},
	{Path: "trail send", ButtonOnly: true, Access: engine.DM, Run: sendOn},
	{Path: "trail lair-news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: list{inLair}, Run: postLair},
}...).WithUndo(hunts.Undoing)
