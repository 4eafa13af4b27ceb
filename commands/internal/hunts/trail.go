package hunts

import (
	"math"
	"slices"

	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
)

// Only buttons carry these options.
var (
	attemptID = engine.Int("attempt", "", input.Range{Min: 1, Max: math.MaxInt})
	inLair    = engine.Bool("in-lair", "")
)

// options is short for the type of a command's Options.
type options = []engine.Declared

// Trail declares /trail.
var Trail = engine.NewGroup("trail", "Trails that the DM lays in secret", []*engine.Command{
	{
		Path: "trail set", Summary: "Lay a trail in private, to post when the party finds it",
		Example: "name:Tracks at the ford ground:forest quarry:3 ogres age:3h", Access: engine.DM,
		Private: true, Options: slices.Concat(options{publicName.Required(), ground.Required()}, trailDetails),
		Run: withGame(layTrail), Form: trailForm,
	},
	{
		Path: "trail follow", Summary: "The party follows the trail, and the clock runs", Access: leaderAccess,
		Options: options{trailName, followFor, torches, guess, trailMove, marchDice},
		Run:     onTrail(followTrail, isPosted, isFollowed, isHeld),
	},
	{
		Path: "trail search", Summary: "Search an hour for a lost trail, and then roll again", Access: leaderAccess,
		Options: options{trailName, engine.TableDice}, Run: onTrail(searchForTrail, isPosted, isFollowed, isLost),
	},
	{
		Path: "trail leg", Summary: "Prepare a leg, which is a change further on: a river, the lair",
		Example: "mile:9 ground:hard note:They took to the scree", Access: engine.DM, Private: true,
		Options: slices.Concat(options{legMile}, legDetails, options{trailName, removeLeg}), Run: onTrail(setLeg, isOutdoors),
		Form: legForm,
	},
	{
		Path: "trail update", Summary: "Change a trail where the party stands", Example: "ground:hard rain:1",
		Access: engine.DM, Private: true,
		Options: slices.Concat(options{trailName, ground}, trailDetails, options{retry, publicName.Help("A new name")}),
		Run:     onTrail(updateTrail),
	},
	{
		Path: "trail show", Summary: "What is known of a trail; a DM sees all", ReadOnly: true, Private: true,
		Options: options{trailName}, Run: withGame(showTrail),
	},
	{
		Path: "trail log", Summary: "The hunt so far, with a picture", ReadOnly: true,
		Options: options{trailName}, Run: onTrail(showLog, isPosted, isFollowed),
	},
	{
		Path: "trail hunter", Summary: "Send a hunter after a trail's quarry, while the party is elsewhere",
		Example: "name:wolves move:18 travels:always", Access: engine.DM, Private: true,
		Options: slices.Concat(options{hunterName, trailName}, hunterDetails), Run: withGame(setTrailHunter),
	},
	{
		Path: "trail lair", Summary: "Roll whether a followed trail leads to a lair", Example: "chance:20",
		Access: engine.DM, Private: true, Options: options{lairChance, trailName, engine.TableDice},
		Run: onTrail(rollLair, isFollowed, isHeld),
	},
	{
		Path: "trail move", Summary: "Bring a trail here from another channel or thread", Example: "trail:Cart ruts",
		Access: engine.DM, Private: true, Options: options{trailElsewhere}, Run: withGame(moveTrail),
	},
	{
		Path: "trail clear", Summary: "Remove a trail", Access: engine.DM, Options: options{trailName},
		Run: onTrail(clearTrail),
	},

	{Path: "trail post", ButtonOnly: true, Access: engine.DM, Run: withGame(postTrail)},
	{Path: "trail news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: onTrail(resumeTrail)},
	{Path: "trail resume", ButtonOnly: true, ReadOnly: true, Run: onTrail(resumeTrail)},
	{Path: "trail screen", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: withGame(peekAtTrail)},
	{Path: "trail working", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: onTrail(showDetails)},
	{
		Path: "trail peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: options{attemptID},
		Run: onTrail(peekAtRoll),
	},
	{Path: "trail chase", ButtonOnly: true, Access: engine.DM, Options: options{attemptID}, Run: onTrail(chaseIndoors)},
	{Path: "trail allow-search", ButtonOnly: true, Access: engine.DM, Run: onTrail(allowSearch)},
	{Path: "trail catch", ButtonOnly: true, Access: engine.DM, Run: withGame(chaseFromCatch)},
	{Path: "trail its-chase", ButtonOnly: true, ReadOnly: true, Run: onTrail(showChase)},
	{Path: "trail end", ButtonOnly: true, Access: engine.DM, Run: onTrail(endHunt)},
	{
		Path: "trail set-lair", ButtonOnly: true, Access: engine.DM, Private: true, Options: options{lairMile.Required()},
		Run: onTrail(setLair),
	},
	{Path: "trail send", ButtonOnly: true, Access: engine.DM, Options: options{hunterLead}, Run: onHunter(sendHunterOn)},
	{Path: "trail call-off", ButtonOnly: true, Access: engine.DM, Run: onHunter(callOffHunter)},
	{
		Path: "trail lair-news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: options{inLair},
		Run: onTrail(postLair),
	},
}...).WithUndo(undoHooks)
