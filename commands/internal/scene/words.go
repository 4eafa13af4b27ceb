package scene

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/party"
	"spoor/rules/tracking"
)

var endings = map[hunt.Ending]struct {
	title string
	tone  card.Tone
}{
	hunt.CaughtUp:   {"Caught up", card.Good},
	hunt.Arrived:    {"Arrived", card.Good},
	hunt.Exhausted:  {"Exhausted", card.Bad},
	hunt.Nightfall:  {"Nightfall", card.Mixed},
	hunt.Lost:       {"Trail lost", card.Bad},
	hunt.OnTheTrail: {"On the trail", card.Neutral},
	hunt.OnTheMove:  {"On the move", card.Neutral},
}

// Title words why a band stopped.
func Title(ending hunt.Ending) string { return endings[ending].title }

// SkyLine is the game time and the sky.
func SkyLine(c clock.Clock) card.Text { return card.Facts(card.F("**%s**", c.Now), sky(c)) }

func sky(c clock.Clock) card.Text {
	if c.IsDay() {
		return card.Either(c.Raining(), "🌧️ rain", "☀️ clear")
	}
	return card.Either(hunt.SkyLight(c) == tracking.PoorLight, "🌙 poor light", "🌙 dark") + card.If(c.Raining(), ", rain")
}

// HouseNote owns up to the house pace. It belongs where a hunt begins, and in its working.
func HouseNote(c *engine.Call) string {
	return "House pace: " + c.Edition().Scale.Format(6) + " is a mile an hour"
}

// Move words a speed as the edition writes a move.
func Move(c *engine.Call, speed hunt.Speed) card.Text {
	return card.Plain(c.Edition().Scale.Format(speed.Inches()))
}

// Going is Move, in a country.
func Going(c *engine.Call, speed hunt.Speed, country tracking.Terrain) card.Text {
	return Move(c, speed.Times(country.Going())) + card.If(country.Slows(), card.F(" in %s", country))
}

// NameAll names the first few of the party.
func NameAll(members party.Roster) card.Text {
	return card.Join(", ", card.Few(3, card.Each(members, func(m party.Member) card.Text { return card.Bold(m.Name) }))...)
}
