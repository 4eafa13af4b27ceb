package screen

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/tracking"
)

// Details is all that the screen leaves out: the modifiers, what a reading can tell, and every leg ahead.
func Details(c *engine.Call, h *scene.Hunt) card.Card {
	truth := h.Truth.Open(c)
	facts := truth.Underfoot(c.Campaign.Clock)
	lines := append(trackers.SharedWorking(c.Edition(), facts.Conditions, h.Held()), reading(c.Edition(), facts),
		trackers.Clue(tracking.Direction, facts.Direction), trackers.Clue(tracking.Pace, facts.Pace),
		trackers.Clue(tracking.Build, facts.Build), trackers.Clue(tracking.Riders, facts.Riders))
	for _, leg := range truth.Legs {
		lines = append(lines, "Leg: "+Leg(leg))
	}
	shown := card.New(card.Neutral, h.Name, "Details")
	shown.Footer = string(card.If(!facts.Ground.Indoors(), card.Text(scene.HouseNote(c))))
	shown.Offer(Button(h))
	shown.AddPage(lines, c.Route)
	return shown
}

// Button turns one of the DM's cards into the screen.
func Button(h *scene.Hunt) card.Button {
	back := engine.Next("Screen", "trail screen", h.ID)
	back.Route.InPlace = true
	return back
}

func reading(e *tracking.Edition, facts tracking.Facts) card.Text {
	switch rarity := facts.QuarryRarity(); {
	case !e.Reads:
		return "A success tells direction and number."
	case rarity == "":
		return "With no `rarity`, you tell what a reading shows."
	default:
		return card.F("Reading: %s.", trackers.LevelToRead(rarity))
	}
}
