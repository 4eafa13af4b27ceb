// Package screen draws the DM's private cards: a trail's screen, the details behind it, and the party's hunter.
package screen

import (
	"cmp"
	"slices"
	"sync"

	"spoor/commands/internal/card"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/party"
	"spoor/rules/tracking"
)

// A view is one hunt with its secrets open. It plays the hunt ahead once at most.
type view struct {
	hunt.Truth
	c       *engine.Call
	h       *scene.Hunt
	journey *party.Journey
	ahead   func() hunt.Forecast
}

func open(c *engine.Call, h *scene.Hunt) *view {
	v := &view{Truth: h.Truth.Open(c), c: c, h: h, journey: scene.Of(c).Journey()}
	v.ahead = sync.OnceValue(func() hunt.Forecast { return v.journey.Forecast(h.Trail()).Open(c) })
	return v
}

// Card is the screen: the whole hunt at a glance. The notes say what has just changed.
func Card(c *engine.Call, h *scene.Hunt, title string, notes ...card.Text) card.Card {
	v := open(c, h)
	if v.OfParty {
		return v.flight(title, notes)
	}
	shown := card.New(card.Neutral, h.Name, title, notes...)
	shown.Add(h.Whereabouts(), Lead(v.Truth), v.noLead(), v.forecast())
	if !h.Rolled() && v.Hunter.Name == "" {
		shown.Add(trackers.Obstacles(c.Edition().AssessForAnyone(v.Underfoot(c.Campaign.Clock).Conditions, false))...)
	}
	shown.Buttons, shown.Menus = v.buttons(), v.menus()
	shown.AddPage(v.followers(), engine.PagesOf(c, "trail show", h.ID))
	shown.Add(v.quarry(), "Here: "+v.conditions(), v.nextLeg())
	if tracks := scene.Of(c).PartyTracks(); tracks != nil && v.Hunter.Name == "" {
		shown.Add(BehindTheParty(c, tracks))
		shown.Offer(HunterButton)
	}
	return shown
}

var travelWords = map[hunt.Travels]card.Text{
	"": "by day", hunt.ByDay: "by day", hunt.ByNight: "by night", hunt.Always: "day and night",
}

// Lead words how far the quarry is ahead, or nothing indoors.
func Lead(truth hunt.Truth) card.Text {
	return card.If(!truth.Ground.Indoors(), card.F("**Lead %s miles**", truth.Lead()))
}

func (v *view) quarry() card.Text {
	who := card.Plain(cmp.Or(v.Quarry, "the quarry")) + card.If(v.Count > 1, card.F(" ×%d", v.Count))
	move, assumed := v.Move()
	how := card.F("%s%s %s", creatures.Rate(v.c, move), card.If(assumed, " (assumed)"), travelWords[v.Travels])
	if !v.Travelling() {
		how = card.Either(v.Travels == hunt.Never, "stays put", "in its lair")
	}
	return "🐾 " + card.Facts(who, card.If(!v.Ground.Indoors(), how), card.Plain(v.Direction))
}

func (v *view) conditions() card.Text {
	return card.Join(", ", trackers.GroundWords(v.Terrain()),
		card.If(v.Age > 0, card.F("%s old", v.Age)), card.If(v.Rain > 0, card.F("%s of rain", v.Rain)),
		card.If(v.Hidden, "hidden"), card.If(v.Crossed, "crossed"), card.If(v.Scent, "a scent"),
		card.If(v.Light == tracking.PoorLight, "poor light"), card.If(v.Light == tracking.Darkness, "dark"))
}

func (v *view) followers() (lines []card.Text) {
	if v.Hunter.Name != "" {
		return []card.Text{card.Facts("Hunter: "+card.Bold(v.Hunter.Name), v.hunter()), v.doing()}
	}
	e, spot := v.c.Edition(), v.h.InSight()
	for _, t := range v.h.TrackersAt(spot) {
		a := t.Attempt
		figure := trackers.Figure(e, t.Figures)
		typed := card.If(figure != trackers.Figure(e, t.Sheet), "at "+figure)
		lines = append(lines, card.Facts(card.F("**%s** %s", t.Name, t.Verb(false)),
			roll(e, a.Roll, t.Figures, spot.Facts.Open(v.c).Conditions), typed))
	}
	return append(lines, v.h.HeldBack(spot))
}

// roll sets a roll against what is needed, or else says why nothing could succeed.
func roll(e *tracking.Edition, face int, t tracking.Tracker, c tracking.Conditions) card.Text {
	assessed := e.Assess(c, t)
	return card.Facts(trackers.Dice(tracking.Attempt{Roll: face}, assessed.Bonus),
		cmp.Or(trackers.Target(e, assessed), trackers.Why(assessed)))
}

func (v *view) nextLeg() card.Text {
	if len(v.Legs) == 0 {
		return ""
	}
	next, later := v.Legs[0], v.Legs[1:]
	next.Note = names.Clip(next.Note, 30)
	more := card.If(len(later) > 0, card.F("%d more", len(later)))
	if at := slices.IndexFunc(later, func(leg hunt.Leg) bool { return leg.Lair }); at >= 0 {
		more = card.F("lair at mile %s", later[at].Mile)
	}
	return card.Facts("Next: "+Leg(next), more)
}

// Leg words what changes at a leg.
func Leg(leg hunt.Leg) card.Text {
	either := func(flag *bool, word card.Text) card.Text {
		if flag == nil {
			return ""
		}
		return card.If(!*flag, "not ") + word
	}
	return card.Join(", ", card.F("mile %s", leg.Mile), card.If(leg.Lair, "**the lair**"),
		trackers.GroundWords(leg.Terrain()),
		either(leg.Hidden, "hidden"), either(leg.Crossed, "crossed"), card.If(leg.Count > 0, card.F("×%d", leg.Count)),
		card.If(leg.Direction != "", card.F("heading %s", leg.Direction)), card.Quote(leg.Note))
}
