package screen

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/hunt"
)

// HunterButton opens the screen of the party's hunter.
var HunterButton = engine.Press("Hunter", "party screen")

// BehindTheParty is the party's hunter in one line.
func BehindTheParty(c *engine.Call, tracks *scene.Hunt) card.Text {
	truth := tracks.Truth.Open(c)
	return card.Facts(card.F("Hunting the party: **%s**, %s miles behind", truth.Hunter.Name, truth.Lead()),
		card.If(truth.Hunter.Waiting, "caught up"), card.If(truth.Hunter.GaveUp, "gave up"))
}

// flight is the screen of the party's hunter. It never speaks of a quarry or a lair.
func flight(c *engine.Call, h *scene.Hunt, title string, notes []card.Text) card.Card {
	s, truth, p := scene.Of(c), h.Truth.Open(c), c.Campaign.Party
	shown := card.New(card.Neutral, truth.Hunter.Name, title, notes...)
	walk := s.Journey().Usual(s.Followed().Trail())
	shown.Add(scene.SkyLine(c.Campaign.Clock), Lead(truth), flightForecast(c, h, truth),
		"Hunter: "+hunter(c, truth), doing(c, truth), "The tracks there: "+conditionWords(truth),
		card.Facts("Party: "+scene.Going(c, walk.Speed, walk.Terrain),
			card.If(p.Hiding, "hiding")), scene.GoalLine(p))

	shown.Offer(hunterButtons(h, truth)...)
	if truth.InReach() {
		shown.Menus = append(shown.Menus, h.HeadStart())
	}
	shown.Offer(engine.Press("Post", "party show"))
	shown.Offer(s.HandOver()...)
	if truth.Elapsed > 0 && (p.HasArrived() || truth.Hunter.Waiting || truth.Hunter.GaveUp) {
		shown.Offer(engine.Button("Picture", "party picture", h.ID))
	}
	shown.Offer(engine.Button("Call off", "trail call-off", h.ID))
	return shown
}

func flightForecast(c *engine.Call, h *scene.Hunt, truth hunt.Truth) card.Text {
	if truth.Hunter.Waiting || truth.Hunter.GaveUp {
		return ""
	}
	on := scene.Of(c).Followed().Trail()
	switch ahead := scene.Of(c).Journey().ForecastFlight(&h.Hunt.Hunt, on).Open(c); {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, if they go on by day", ahead.Time)
	case ahead.Ending == hunt.Arrived && on != nil:
		return card.F("🔮 Their own trail ends on %s, %s miles ahead of it", ahead.Time, ahead.Lead)
	case ahead.Ending == hunt.Arrived:
		return card.F("🔮 **Arrive %s**, %s miles ahead of it", ahead.Time, ahead.Lead)
	case ahead.Ending == hunt.Lost:
		return "🔮 It loses their tracks, and **gives up**"
	default:
		return card.F("🔮 Still %s miles behind in ten days, if they go on by day", ahead.Lead)
	}
}
