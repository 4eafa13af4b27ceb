package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

type clockItem struct {
	Minutes int  `json:"minutes"`
	Dawn    int  `json:"dawn"`
	Dusk    int  `json:"dusk"`
	Moonlit bool `json:"moonlit,omitzero"`
	RainFor int  `json:"rain_for,omitzero"`
}

func (c *clockItem) Validate() error {
	return cmp.Or(
		checkNumber("minutes", c.Minutes, minutesRange),
		checkNumber("dawn", c.Dawn, minutesUnderADay),
		checkNumber("dusk", c.Dusk, minutesUnderADay),
		check("dusk", c.Dusk != c.Dawn, "dawn and dusk must differ"),
		checkNumber("rain_for", c.RainFor, input.Range{Min: int(clock.Endless), Max: minutesRange.Max}),
	)
}

func newClockItem(c clock.Clock) clockItem {
	return clockItem{
		Minutes: int(c.Now), Dawn: int(c.Dawn), Dusk: int(c.Dusk), Moonlit: c.Moonlit, RainFor: int(c.RainFor),
	}
}

func (c *clockItem) toClock() clock.Clock {
	return clock.Clock{
		Now: clock.Time(c.Minutes), Dawn: units.TimeOfDay(c.Dawn), Dusk: units.TimeOfDay(c.Dusk),
		Moonlit: c.Moonlit, RainFor: clock.Minutes(c.RainFor),
	}
}

type partyItem struct {
	LedByPlayers bool            `json:"led_by_players,omitzero"`
	Move         int             `json:"move,omitzero"`
	Pace         int             `json:"pace,omitzero"`
	PacePerDay   bool            `json:"pace_per_day,omitzero"`
	Hiding       bool            `json:"hiding,omitzero"`
	Ground       tracking.Ground `json:"ground,omitzero"`
	OffTrail     bool            `json:"off_trail,omitzero"`
	To           string          `json:"to,omitzero"`
	ToGo         int             `json:"to_go,omitzero"`
	Marched      int             `json:"marched,omitzero"`
	Halted       int             `json:"halted,omitzero"`
	MarchRoll    int             `json:"march_roll,omitzero"`
}

func (p *partyItem) Validate() error {
	return cmp.Or(
		checkOptionalNumber("move", p.Move, input.Move),
		check("pace", p.Pace == 0 && !p.PacePerDay || p.toParty().Pace.Check() == nil, "it is too slow or too fast"),
		normalizeOptionalChoice("ground", &p.Ground, input.Outdoors),
		normalizeOptionalText("to", &p.To, input.Name),
		checkNumber("to_go", p.ToGo, distanceRange),
		checkNumber("marched", p.Marched, minutesUpToADay),
		checkNumber("halted", p.Halted, minutesUnderADay),
		checkOptionalNumber("march_roll", p.MarchRoll, input.Percent),
		check("marched", p.toParty().March.IsValid(), "it does not fit with halted and march_roll"),
	)
}

func newPartyItem(p hunt.Party) partyItem {
	return partyItem{
		LedByPlayers: p.PlayersLead, Move: p.Move, Hiding: p.Hiding, Ground: p.Ground, OffTrail: p.OffTrail,
		To: p.Goal, ToGo: int(p.ToGo), Pace: p.Pace.Thousandths, PacePerDay: p.Pace.PerDay,
		Marched: int(p.March.Marched), Halted: int(p.March.Halted), MarchRoll: *secret.Inside(&p.March.Roll),
	}
}

func (p *partyItem) toParty() hunt.Party {
	return hunt.Party{
		PlayersLead: p.LedByPlayers, Move: p.Move, Hiding: p.Hiding, Ground: p.Ground, OffTrail: p.OffTrail,
		Goal: p.To, ToGo: hunt.Distance(p.ToGo), Pace: units.Pace{Thousandths: p.Pace, PerDay: p.PacePerDay},
		March: hunt.March{
			Marched: clock.Minutes(p.Marched), Halted: clock.Minutes(p.Halted), Roll: secret.Hide(p.MarchRoll),
		},
	}
}
