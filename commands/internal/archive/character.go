package archive

import (
	"spoor/commands/internal/values"
	"spoor/store"
)

var characters = describe("characters", func(it *item, c *store.Character) []field {
	return []field{
		it.name("name", &c.Name),
		user("player", &c.Player),
		flag("active", &c.Active).always(),
		number("level", &c.Level, values.Level),
		flag("ranger", &c.Ranger).always(),
		number("dex", &c.Dex, values.Dex).optional(),
		number("move", &c.Move, values.Move),
		number("wis", &c.Wisdom, values.Wisdom).optional(),
		skill("survival", &c.Survival),
		flag("left_party", &c.Apart),
	}
})
