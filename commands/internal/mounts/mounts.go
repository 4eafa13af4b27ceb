// Package mounts is /mount: animals whose control and morale last from one night to the next.
package mounts

import (
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
)

var (
	name    = engine.Text("name", "What it is called", values.Name)
	kind    = engine.Text("kind", "What it is; a listed creature fills in the rest", values.Name).Suggest(func(*engine.Call) []string { return bestiary.Names() })
	hitDice = engine.Parsed("hd", "Hit dice: 12, 3+3", 20, bestiary.ParseHitDice).For(engine.Strict)
	origin  = engine.Choice("origin", "How you came by it (bought)", values.Choices[bestiary.Origin]{
		values.Of(bestiary.Bought, "Bought: tamed, morale 9"), values.Of(bestiary.Captured, "Captured: morale 12"),
		values.Of(bestiary.Wild, "Wild: unbroken, morale 12"),
	}).For(engine.Strict)
	riding   = engine.Choice("riding", "How it takes to a rider (ordinary)", values.Ridings).For(engine.Strict)
	flying   = engine.Bool("flying", "It flies").For(engine.Strict)
	morale   = engine.Int("morale", "Morale: lower is braver", values.Morale).For(engine.Strict)
	rider    = characters.Named("rider", "Who rides (the mount's rider)")
	modifier = engine.Int("modifier", "Lasting modifier to control, for a fractious beast", values.Modifier).For(engine.Strict)
	dex      = engine.Int("dex", "Dexterity, if not on the rider's sheet", values.Dex).For(engine.Strict)
	order    = engine.Text("order", "A command to give; leave out to bid for control", values.Note)
	reason   = engine.Text("reason", "The stress: a first wound", values.Note)
	bond     = engine.Int("bond", "Bond with the rider, in percent", values.Bond)
	practice = engine.Int("practice", "Practice with the rider, in percent", values.Practice)
	owner    = engine.Member("owner", "Whose it is")
	tamed    = engine.Bool("tamed", "Tamed: each successful control roll adds 1")
	unbroken = engine.Bool("unbroken", "Never ridden")
	obeys    = engine.Choice("obeys", "Whether it needs control rolls", values.Obediences)

	corrections = []engine.Declared{
		owner.For(engine.DM), rider.Help("A new rider").For(engine.DM), hitDice.For(engine.DM), morale.For(engine.DM), modifier.For(engine.DM), bond.For(engine.DM),
		practice.For(engine.DM), tamed.For(engine.DM), unbroken.For(engine.DM), obeys.For(engine.DM), riding.Help("How it takes to a rider").For(engine.DM), flying.For(engine.DM),
	}
)

// Named is the option that names a mount.
var Named = engine.Text("mount", "Which mount", values.Name).Suggest(suggest)

// Family declares /mount.
var Family = engine.NewFamily("mount", "Mounts and war dogs: control and morale", []*engine.Command{
	{
		Path: "mount add", Summary: "Add a mount or a war dog", Example: "name:Pony kind:mastodon", Run: add,
		Options: []engine.Declared{name.Required(), kind, hitDice, origin, riding, flying, morale, rider.Help("Who rides (your character)"), modifier},
	},
	{
		Path: "mount control", Summary: "Bid for control, or give an order", Example: "order:trample the gnoll", Access: ownerOf(ridden),
		Options: []engine.Declared{Named, order, rider, characters.Level, modifier.Help("Modifier for this roll, in percent"), engine.TableDice},
		Run:     acting(ridden, control),
	},
	{
		Path: "mount morale", Summary: "Check an animal's morale under stress", Example: "reason:first wound", Access: ownerOf(animal).Strict(),
		Options: []engine.Declared{Named, reason, engine.TableDice}, Run: acting(animal, checkMorale),
	},
	{
		Path: "mount climb", Summary: "Climb on a large beast in a melee", Example: "dex:16", Access: ownerOf(ridden),
		Options: []engine.Declared{Named, rider, dex, modifier.Help("Modifier to the first check (-4)"), engine.TableDice},
		Run:     acting(ridden, climb),
	},
	{
		Path: "mount befriend", Summary: "Roll an animal's reaction to friendship", Example: "mount:Pony", Access: engine.DM,
		Options: []engine.Declared{Named, rider, bond.Help("The bond that an 18 earns (15)"), engine.TableDice}, Run: acting(animal, befriend),
	},
	{Path: "mount show", Summary: "A mount's sheet, odds and recent rolls", ReadOnly: true, Options: []engine.Declared{Named}, Run: show},
	{Path: "mount list", Summary: "List this campaign's mounts", ReadOnly: true, Run: list},
	{
		Path: "mount edit", Summary: "Correct a mount (DM); its owner may rename it", Example: "mount:Pony morale:10", Access: ownerOf(animal),
		Options: append([]engine.Declared{Named, name.Help("A new name")}, corrections...), Run: acting(animal, edit),
	},
	{
		Path: "mount release", Summary: "Remove a mount", Example: "mount:Pony", Access: ownerOf(animal),
		Options: []engine.Declared{Named.Required()}, Run: acting(animal, release),
	},
}...)
