// Package mounts is /mount: animals whose control, morale and wounds are kept between game sessions.
package mounts

import (
	"slices"

	"spoor/commands/internal/characters"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/mount"
)

// present is the choice that users pick for mount.Present, whose own value is the empty string.
const present mount.Status = "present"

// These options set the stats, rider and owner of an animal.
var (
	name      = engine.Text("name", "What it is called", input.Name)
	kind      = creatures.Option("kind", "What it is; a listed creature fills in the rest").OrNew()
	hitDice   = engine.Parsed("hd", "Hit dice: 12, 3+3, 4+1 (19hp)", 60, readHitDice).For(engine.Strict)
	hitPoints = engine.Int("hp", "Hit points when unhurt, or 0 to count wounds only", input.HitPoints).For(engine.Strict)
	move      = engine.Move("move", "Its move, as your books print it").For(engine.Strict)
	origin    = engine.Choice("origin", "How you came by it, which sets how tame and brave it is (bought)",
		input.Origins).For(engine.Strict)
	riding = engine.Choice("riding", "A horse, pony or mule is +10% to control; exotic is a bear or griffon (ordinary)",
		input.Ridings).For(engine.Strict)
	flying   = engine.Bool("flying", "It flies").For(engine.Strict)
	morale   = engine.Int("morale", "It holds on this or more on 2d6: lower is braver", input.Morale).For(engine.Strict)
	modifier = engine.Int("modifier", "Lasting modifier to control, for a fractious beast", input.Modifier).
			For(engine.Strict)
	rider    = characters.Named("rider", "Who rides (the mount's rider)")
	bond     = engine.Int("bond", "Its bond with the rider, which adds this many percent to control", input.Bond)
	practice = engine.Int("practice", "Practice with the rider, which adds this many percent to control", input.Practice)
	owner    = engine.Member("owner", "Whose it is")
	tamed    = engine.Bool("tamed", "Tamed: each successful control roll adds 1% to control")
	unbroken = engine.Bool("unbroken", "Not yet broken in, and so far harder to control")
	obeys    = engine.Choice("obeys", "By control rolls, always (trained or willing), or never (mindless)",
		input.Obediences)
	status = engine.Choice("status", "Whether it is with the party; away is stabled, lent or lost",
		slices.Insert(slices.Clone(input.Absences), 0, input.Of(present, "Present: with the party")))

	editOptions = []engine.Declared{
		status, rider.Help("A new rider, or none"), name.Help("A new name"), hitPoints.For(engine.DM),
		move.For(engine.DM), owner.For(engine.DM), kind.Help("A new kind, whose figures it takes").For(engine.DM),
		hitDice.For(engine.DM), morale.For(engine.DM), modifier.For(engine.DM), bond.For(engine.DM),
		practice.For(engine.DM), tamed.For(engine.DM), unbroken.For(engine.DM), obeys.For(engine.DM),
		riding.Help("A horse, pony or mule is +10% to control; exotic is a bear or griffon").For(engine.DM),
		flying.For(engine.DM),
	}
)

// These options belong to the commands that roll for, wound or rest an animal.
var (
	dex        = engine.Int("dex", "Dexterity, if not on the rider's sheet", input.Dex).For(engine.Strict)
	order      = engine.Text("order", "A command to give; leave out to roll for control", input.Note)
	reason     = engine.Text("reason", "What frightens it: a fireball, a dragon's roar", input.Note)
	damage     = engine.Int("damage", "Hit points lost", input.Damage).Required()
	heal       = engine.Int("heal", "Hit points that each gets back", input.HitPoints).For(engine.Strict)
	mountNames = engine.Text("mounts", "Names with commas (all yours that are present; for a DM, everyone's)", 2000).
			Suggest(suggestPresent).Several()
)

// Named is the option that names a mount.
var Named = engine.Text("mount", "Which mount", input.Name).Suggest(suggestMounts)

// Group declares /mount.
var Group = engine.NewGroup("mount", "Mounts and war dogs: control, morale and wounds", []*engine.Command{
	{
		Path: "mount add", Summary: "Add a mount or a war dog", Example: "name:Pony kind:mastodon", Run: addMount,
		Form: addForm,
		Options: []engine.Declared{
			name.Required(), kind, rider.Help("Who rides, or none (a player's own character)"),
			hitPoints, hitDice, move, origin, riding, flying, morale, modifier,
		},
	},
	{
		Path: "mount control", Summary: "Roll for control, or give an order", Example: "order:trample the gnoll",
		Access: engine.OwnerOf(rideableMountFinder, mayRide), Run: mountHandler(rideableMountFinder, rollForControl),
		Stake: newStakeFunc(rideableMountFinder, controlRequestLines),
		Options: []engine.Declared{
			Named, order, engine.TableDice, modifier.Help("Modifier for this roll, in percent"), rider,
			characters.Level,
		},
	},
	{
		Path: "mount climb", Summary: "Climb on a large beast in a melee", Example: "dex:16",
		Access: engine.OwnerOf(rideableMountFinder, mayRide), Run: mountHandler(rideableMountFinder, climbOnMount),
		Stake: newStakeFunc(rideableMountFinder, climbRequestLines),
		Options: []engine.Declared{
			Named, dex, engine.TableDice, modifier.Help("Modifier to the first check (-4)"), rider,
		},
	},
	{
		Path: "mount befriend", Summary: "Roll an animal's reaction to friendship", Example: "mount:Pony",
		Access: engine.DM, Run: mountHandler(standingMountFinder, befriendMount),
		Stake:   newStakeFunc(standingMountFinder, befriendRequestLines),
		Options: []engine.Declared{Named, rider, engine.TableDice, bond.Help("The bonus to control that an 18 earns (15)")},
	},
	{
		Path: "mount morale", Summary: "Check one animal's morale", Example: "reason:a dragon's roar",
		Access: engine.OwnerOf(standingMountFinder, mayHandle).Strict(), Run: mountHandler(standingMountFinder, checkMorale),
		Stake:   newStakeFunc(standingMountFinder, moraleRequestLines),
		Options: []engine.Declared{Named, reason, engine.TableDice},
	},
	{
		Path: "mount stress", Summary: "Check the morale of many animals at once", Example: "reason:fireball",
		Access: engine.OwnerOf(groupFinder, mayHandleAll).Strict(), Run: groupFinder.Then(checkGroupMorale),
		Options: []engine.Declared{mountNames, reason, engine.TableDice},
	},
	{
		Path: "mount hurt", Summary: "Wound an animal; a fight's first wound checks morale", Example: "damage:5",
		Access: engine.OwnerOf(presentMountFinder, mayHandle).Strict(), Run: mountHandler(presentMountFinder, hurtMount),
		Options: []engine.Declared{damage, Named, engine.TableDice},
	},
	{
		Path: "mount rest", Summary: "End the fight: those that fled come back", Example: "heal:3",
		Access: engine.OwnerOf(groupFinder, mayHandleAll), Run: groupFinder.Then(restMounts),
		Options: []engine.Declared{mountNames, heal},
	},
	{
		Path: "mount show", Summary: "A mount's sheet, odds and recent rolls",
		ReadOnly: true, Run: anyMountFinder.Then(showMount), Options: []engine.Declared{Named},
	},
	{Path: "mount list", Summary: "List this campaign's mounts", ReadOnly: true, Run: listMounts},
	{
		Path: "mount edit", Summary: "Change a mount's name, status or rider; a DM can change the rest",
		Example: "mount:Pony status:away", Access: engine.OwnerOf(anyMountFinder, mayEdit),
		Run:     mountHandler(anyMountFinder, editMount),
		Options: append([]engine.Declared{Named}, editOptions...),
	},
	{
		Path: "mount release", Summary: "Remove a mount and its sheet", Example: "mount:Pony",
		Access: engine.OwnerOf(anyMountFinder, mayHandle), Run: mountHandler(anyMountFinder, releaseMount),
		Options: []engine.Declared{Named.Required()},
	},
}...)
