package archive

import (
	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/party"
	"spoor/rules/secret"
)

func clockFields(c *clock.Clock) field {
	usual := clock.New()
	return group("clock",
		number("minutes", &c.Now, anyMinutes).orElse(usual.Now),
		number("dawn", &c.Dawn, withinADay).orElse(usual.Dawn),
		number("dusk", &c.Dusk, withinADay).orElse(usual.Dusk),
		rule("dusk", func() bool { return c.Dusk != c.Dawn }, "dawn and dusk must differ"),
		flag("moonlit", &c.Moonlit),
		number("rain_for", &c.RainFor, values.Range{Min: int(clock.Endless), Max: anyMinutes.Max}),
	)
}

func partyFields(p *party.Party) field {
	return group("party",
		flag("led_by_players", &p.PlayersLead),
		number("move", &p.Move, values.Move).optional(),
		flag("hiding", &p.Hiding),
		choice("ground", &p.Terrain, values.Outdoors).optional(),
		flag("off_trail", &p.OffTrail),
		text("to", &p.Goal, values.Name).optional(),
		number("to_go", &p.ToGo, anyDistance),
		number("marched", &p.March.Marched, values.Range{Max: int(clock.Day)}),
		number("halted", &p.March.Halted, withinADay),
		number("march_roll", secret.Inside(&p.March.Roll), values.Percent).optional(),
		rule("marched", func() bool { return p.March.Sound() }, "it does not fit with halted and march_roll"),
	)
}
