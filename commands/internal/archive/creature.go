package archive

import (
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
	"spoor/store"
)

var creatures = describe("creatures", func(it *item, c *store.Creature) []field {
	return []field{
		it.name("name", &c.Name),
		parsed("hd", &c.HitDice, bestiary.ParseHitDice).optional(),
		number("move", &c.Move, values.Move).optional(),
		flag("flying", &c.Flying),
		number("fly", &c.Fly, values.Move).optional(),
		choice("rarity", &c.Rarity, values.Rarities).optional(),
		choice("traces", &c.Traces, values.Traces).optional(),
		choice("riding", &c.Riding, values.Ridings).optional(),
		choice("origin", &c.Origin, values.Origins).optional(),
		number("lair", &c.Lair, values.Percent).optional(),
		text("intelligence", &c.Intelligence, values.Name).optional(),
		text("size", &c.Size, values.Name).optional(),
		flag("giant_class", &c.GiantClass),
	}
})
