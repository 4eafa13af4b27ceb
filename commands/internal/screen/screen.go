// Package screen draws the DM's private cards: a trail's screen, the details behind it, and the party's hunter.
package screen

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/tracking"
)

// Card is the screen: the whole hunt at a glance. The notes say what has just changed.
func Card(c *engine.Call, h *scene.Hunt, title string, notes ...card.Text) card.Card {
	truth := h.Truth.Open(c)
	if truth.OfParty {
		return flight(c, h, title, notes)
	}
	shown := card.New(card.Neutral, h.Name, title, notes...)
	shown.Add(h.Whereabouts(), Lead(truth), noLead(truth), Forecast(c, h))
	if !h.Rolled() && truth.Hunter.Name == "" {
		conditions := truth.Underfoot(c.Campaign.Clock).Conditions
		shown.Add(trackers.Obstacles(trackers.ForAnyone(c.Edition(), conditions, false))...)
	}
	offerButtons(c, h, truth, &shown)
	shown.AddPage(followers(c, h, truth), engine.PagesOf(c, "trail show", h.ID))
	shown.Add(quarry(c, truth), underfoot(truth), nextLeg(truth))
	if tracks := scene.Of(c).PartyTracks(); tracks != nil && truth.Hunter.Name == "" {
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

func isTravelling(truth hunt.Truth) bool {
	lair, hasLair := truth.Lair()
	return truth.Travels != hunt.Never && !truth.Ground.Indoors() && (!hasLair || truth.QuarryMile < lair)
}

func quarry(c *engine.Call, truth hunt.Truth) card.Text {
	who := card.Join(" ", card.Plain(cmp.Or(truth.Quarry, "the quarry")),
		card.If(truth.Count > 1, card.F("×%d", truth.Count)))
	move, assumed := truth.Move()
	how := card.F("%s%s %s", c.Edition().Scale.Format(float64(move)), card.If(assumed, " (assumed)"),
		travelWords[truth.Travels])
	if truth.Travels == hunt.Never {
		how = "stays put"
	} else if !isTravelling(truth) {
		how = "in its lair"
	}
	return "🐾 " + card.Facts(who, card.If(!truth.Ground.Indoors(), how), card.Plain(truth.Direction))
}

func underfoot(truth hunt.Truth) card.Text { return "Here: " + conditionWords(truth) }

func conditionWords(truth hunt.Truth) card.Text {
	return card.Join(", ", trackers.GroundWords(truth.Terrain()),
		card.If(truth.Age > 0, card.F("%s old", truth.Age)), card.If(truth.Rain > 0, card.F("%s of rain", truth.Rain)),
		card.If(truth.Hidden, "hidden"), card.If(truth.Crossed, "crossed"), card.If(truth.Scent, "a scent"),
		card.If(truth.Light == tracking.PoorLight, "poor light"), card.If(truth.Light == tracking.Darkness, "dark"))
}

func followers(c *engine.Call, h *scene.Hunt, truth hunt.Truth) (lines []card.Text) {
	if truth.Hunter.Name != "" {
		return []card.Text{card.Facts(card.F("Hunter: **%s**", truth.Hunter.Name), hunter(c, truth)), doing(c, truth)}
	}
	e, spot := c.Edition(), h.InSight()
	for _, t := range h.TrackersAt(spot) {
		a := t.Attempt
		typed := card.If(a.OwnLevel != 0 || a.OwnWisdom != 0 || a.OwnSurvival.Known, "at "+trackers.Figure(e, t.Figures))
		lines = append(lines, card.Facts(card.F("**%s** %s", t.Name, t.Verb(false)),
			roll(e, a.Roll, t.Figures, spot.Facts.Open(c).Conditions), typed))
	}
	if heldBack := h.HeldBack(spot); heldBack != "" {
		lines = append(lines, "The party is "+heldBack)
	}
	return lines
}

// roll sets a roll against what is needed, or else says why nothing could succeed.
func roll(e *tracking.Edition, face int, t tracking.Tracker, c tracking.Conditions) card.Text {
	assessed := e.Assess(c, t)
	return card.Facts(trackers.Dice(tracking.Attempt{Roll: face}, assessed.Bonus),
		cmp.Or(trackers.Target(e, assessed), trackers.Why(assessed)))
}

func nextLeg(truth hunt.Truth) card.Text {
	if len(truth.Legs) == 0 {
		return ""
	}
	next, later := truth.Legs[0], truth.Legs[1:]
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
