package screen

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/hunt"
	"spoor/rules/party"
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
func (v *view) flight(title string, notes []card.Text) card.Card {
	s, p := scene.Of(v.c), v.journey.Party
	on := s.Followed().Trail()
	shown, walk := card.New(card.Neutral, v.Hunter.Name, title, notes...), v.journey.Usual(on)
	shown.Add(scene.SkyLine(v.journey.Clock), Lead(v.Truth), v.flightForecast(on),
		"Hunter: "+v.hunter(), v.doing(), "The tracks there: "+v.conditions(),
		card.Facts("Party: "+scene.Going(v.c, walk.Speed, walk.Terrain), card.If(p.Hiding, "hiding")), scene.GoalLine(p))

	shown.Offer(v.hunterButtons()...)
	if v.InReach() {
		shown.Menus = append(shown.Menus, v.h.HeadStart())
	}
	shown.Offer(engine.Press("Post", "party show"))
	shown.Offer(s.HandOver()...)
	if v.Elapsed > 0 && (p.HasArrived() || v.Hunter.Waiting || v.Hunter.GaveUp) {
		shown.Offer(engine.Button("Picture", "party picture", v.h.ID))
	}
	return shown.With(engine.Button("Call off", "trail call-off", v.h.ID))
}

func (v *view) flightForecast(on *party.Trail) card.Text {
	if v.Hunter.Waiting || v.Hunter.GaveUp {
		return ""
	}
	switch ahead := v.journey.ForecastFlight(&v.h.Hunt.Hunt, on).Open(v.c); {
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
