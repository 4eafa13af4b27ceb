// Package creatures is /creature, and reads the creature that another command names.
package creatures

import (
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
)

const rarityHelp = "Level that reads its tracks: common 1, uncommon 4, rare 5, very-rare 6, local 7, seen 10"

var (
	asked = Option("creature", "Which creature").Required()
	own   = engine.Text("creature", "Which of the campaign's own", input.Name).Suggest(suggestOwn)

	name    = engine.Text("name", "What it is called", input.Name).Suggest(suggestOwn).OrNew().Required()
	like    = Option("like", "A creature whose figures it starts from")
	hitDice = engine.Parsed("hd", "Hit dice: 12, 3+3, 2d8+2", int(input.Name), readHitDice)
	move    = engine.Move("move", "Its move, as your books print it")
	rarity  = engine.Choice("rarity", rarityHelp, input.Rarities)
	traces  = engine.Choice("traces", "Its tracks: obvious for a worm or slime, none for a flier or ghost",
		input.Traces)
	riding = engine.Choice("riding", "A horse, pony or mule is +10% to control; exotic is a bear or griffon",
		input.Ridings)
	origin = engine.Choice("origin", "How one is usually come by, which sets how tame and brave it is as a mount",
		input.Origins)
	flying     = engine.Bool("flying", "It flies")
	lair       = engine.Int("lair", "Percent chance that it is in its lair; 0 for none", input.Range{Min: 0, Max: 100})
	giantClass = engine.Bool("giant-class", "A ranger does more damage to it")
	mindless   = engine.Bool("mindless", "It can never be controlled")

	figures = []engine.Declared{like, hitDice, move, traces, rarity, lair, giantClass, riding, origin, flying, mindless}
)

// Group declares /creature.
var Group = engine.NewGroup("creature", "Look creatures up, and add your own", []*engine.Command{
	{
		Path: "creature show", Summary: "A creature's figures, and what they mean for you", Example: "creature:owlbear",
		ReadOnly: true, Private: true, Anywhere: true, Options: []engine.Declared{asked}, Run: showCreature,
	},
	{
		Path: "creature set", Summary: "Add or change a creature of the campaign's own, in secret",
		Example: "name:Marsh strider like:mastodon hd:9", Access: engine.DM, Private: true,
		Options: append([]engine.Declared{name}, figures...), Run: setCreature,
	},
	{
		Path: "creature list", Summary: "List the campaign's own creatures",
		Access: engine.DM, ReadOnly: true, Private: true, Run: listCreatures,
	},
	{
		Path: "creature remove", Summary: "Remove a creature of the campaign's own", Example: "creature:Marsh strider",
		Access: engine.DM, Private: true, Options: []engine.Declared{own}, Run: toRemove.Then(removeCreature),
	},
}...).WithSecrets(flagSecretCreatures)

// readHitDice parses hit dice. It discards any hit points, which belong to one animal and not to its kind.
func readHitDice(text string) (bestiary.HitDice, error) {
	dice, _, err := bestiary.ReadHitDice(text)
	return dice, err
}
