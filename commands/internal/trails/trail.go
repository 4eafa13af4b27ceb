package trails

import (
	"math"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/names"
	"spoor/store"
)

var (
	trailName  = engine.Text("trail", "Which trail", values.Name).Suggest(func(c *engine.Call) []string { return noun.Names(known(c)) })
	publicName = engine.Text("name", "What the players will see: Tracks at the ford", values.Name)
	direction  = engine.Text("direction", "Where they went (read at level 1)", values.Note)
	pace       = engine.Text("pace", "How they moved (read at level 2)", values.Note)
	build      = engine.Text("build", "Size and weight of humans (read at level 8)", values.Note)
	riders     = engine.Text("riders", "Size and number of riders (read at level 9)", values.Note)
	quarryMove = engine.Int("quarry-move", "The quarry's move in inches", values.Move)
	retry      = characters.Named("retry", "Give this ranger a fresh try")
	lairChance = engine.Int("chance", "The creature's % in lair", values.Percent).Required()

	details = slices.Concat(conditions[:4], []engine.Declared{direction, pace}, conditions[4:], []engine.Declared{build, riders, quarryMove})

	// Only buttons carry these.
	attemptID = engine.Int("attempt", "", values.Range{Min: 1, Max: math.MaxInt})
	inLair    = engine.Bool("in-lair", "")
)

// Trail declares /trail.
var Trail = engine.NewFamily("trail", "Trails that the DM lays in secret", []*engine.Command{
	{
		Path: "trail set", Summary: "Lay a trail in private, to post when the party finds it",
		Example: "name:Tracks at the ford ground:soft quarry:ogre count:3 age:14h direction:north", Access: engine.DM, Private: true,
		Options: append([]engine.Declared{publicName.Required(), ground.Required()}, details...), Run: lay,
	},
	{
		Path: "trail update", Summary: "Change a trail, and see who keeps it; age:+6h adds to its age",
		Example: "rain:1 age:+6h", Access: engine.DM, Private: true,
		Options: slices.Concat([]engine.Declared{trailName, ground}, details, []engine.Declared{retry, publicName.Help("A new name")}), Run: update,
	},
	{
		Path: "trail show", Summary: "What is known of a trail; a DM sees all", ReadOnly: true, Private: true,
		Options: []engine.Declared{trailName}, Run: show,
	},
	{
		Path: "trail lair", Summary: "Roll whether a followed trail leads to a lair", Example: "chance:20", Access: engine.DM, Private: true,
		Options: []engine.Declared{lairChance, trailName, engine.TableDice}, Run: lair,
	},
	{Path: "trail clear", Summary: "Remove a trail", Access: engine.DM, Options: []engine.Declared{trailName}, Run: clearTrail},

	{Path: "trail post", ButtonOnly: true, Access: engine.DM, Run: post},
	{Path: "trail news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Run: postNews},
	{Path: "trail lair-news", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: []engine.Declared{inLair}, Run: postLair},
	{Path: "trail peek", ButtonOnly: true, Access: engine.DM, ReadOnly: true, Options: []engine.Declared{attemptID}, Run: peek},
	{Path: "trail chase", ButtonOnly: true, Access: engine.DM, Options: []engine.Declared{attemptID}, Run: giveChase},
}...)

var noun = engine.Noun[store.Trail]{
	Word: "trail", Name: func(t store.Trail) string { return t.Name },
	HowTo: "A DM lays one with `/trail set`, then presses Post. For a one-off roll: `/track ground:soft level:3`.",
}

// known lists the trails that the user may know of.
func known(c *engine.Call) []store.Trail {
	if c.IsDM() {
		return c.Tx.AllTrails(c.Home()).Open(c)
	}
	return c.Tx.PostedTrails(c.Home())
}

func suggestPosted(c *engine.Call) []string { return noun.Names(c.Tx.PostedTrails(c.Home())) }

// pick finds the trail of the button that was pressed, or the one that an option names.
func pick(c *engine.Call, option engine.Option[string], among []store.Trail) (store.Trail, error) {
	if c.Route.Target == 0 {
		return noun.Pick(c, option, among)
	}
	for _, trail := range among {
		if trail.ID == store.TrailID(c.Route.Target) {
			return trail, nil
		}
	}
	return store.Trail{}, noun.Gone()
}

// pickPosted is for replies that are public, and so must not look at the other trails.
func pickPosted(c *engine.Call) (store.Trail, error) {
	return pick(c, trailName, c.Tx.PostedTrails(c.Home()))
}

func clearTrail(c *engine.Call) (card.Card, error) {
	// A posted trail that is named in full can be cleared in public.
	trail, err := pickPosted(c)
	if err != nil || names.Key(trail.Name) != names.Key(trailName.Get(c)) {
		if trail, err = pick(c, trailName, known(c)); err != nil {
			return card.Card{}, err
		}
	}
	c.Tx.RemoveTrail(trail.ID)
	c.Summarize("Cleared the trail " + trail.Name)
	return card.New(card.Muted, trail.Name, "Trail cleared", "It is gone, with its rolls. A DM can `/undo` this."), nil
}
