package screen

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/tracks"
	"spoor/rules/tracking"
)

// Working is all that the screen leaves out: the modifiers, what a reading can tell, and every leg ahead.
func Working(c *engine.Call, trail hunts.Trail) card.Card {
	truth := trail.Truth.Open(c)
	facts := truth.Underfoot(c.Campaign.Clock)
	lines := append(tracks.SharedWorking(c.Edition(), facts.Conditions), reading(c.Edition(), facts),
		tracks.Clue(tracking.Direction, facts.Direction), tracks.Clue(tracking.Pace, facts.Pace),
		tracks.Clue(tracking.Build, facts.Build), tracks.Clue(tracking.Riders, facts.Riders))
	for _, leg := range truth.Legs {
		lines = append(lines, "Leg: "+Leg(leg))
	}
	shown := card.New(card.Neutral, trail.Name, "The working")
	shown.Offer(Button(trail))
	shown.AddPage(slices.DeleteFunc(lines, func(line card.Text) bool { return line == "" }), c.Route)
	return shown
}

// Button turns one of the DM's cards into the screen.
func Button(trail hunts.Trail) card.Button {
	back := engine.Next("Screen", "trail screen", trail.ID)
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
		return card.F("Reading: %s.", tracks.LevelToRead(rarity))
	}
}
