package trails

import (
	"spoor/commands/internal/card"
	"spoor/rules/tracking"
)

var groundWords = map[tracking.Ground]card.Text{
	tracking.Soft: "soft ground", tracking.Brush: "brush", tracking.Hard: "hard ground", tracking.Trackless: "trackless ground",
	tracking.Dust: "dusty floor", tracking.Wood: "wooden floor", tracking.Stone: "stone floor",
}

var obstacleWords = map[tracking.Obstacle]struct{ reason, remedy card.Text }{
	tracking.HiddenOnBareGround: {"the trail is hidden on ground that holds next to no trace", ""},
	tracking.UnfamiliarIndoors:  {"indoors, the ranger must know the tracks or have seen them made", " The DM may allow it: `anyway:true`."},
	tracking.StaleIndoors:       {"indoors, a trail is cold after 30 minutes", " The DM may allow it: `anyway:true`."},
	tracking.TotalDarkness:      {"there is total darkness", " With a sound or scent to follow: `scent:true`."},
	tracking.NoTrace:            {"the quarry leaves no trace", " With a sound or scent to follow: `scent:true`."},
	tracking.NoChance:           {"the chance comes to 0 or less", ""},
}

var ignoredWords = map[tracking.Factor]card.Text{
	tracking.ByAge:         "Age adds nothing indoors.",
	tracking.ByRain:        "Rain adds nothing indoors.",
	tracking.ByCrossing:    "Crossed tracks add nothing outdoors.",
	tracking.ByFamiliarity: "Unfamiliar tracks add nothing outdoors.",
}

func obstacles(a tracking.Assessment) (lines []card.Text) {
	for _, obstacle := range a.Obstacles {
		lines = append(lines, card.F("No roll: %s.%s", obstacleWords[obstacle].reason, obstacleWords[obstacle].remedy))
	}
	return lines
}

// working gives a line for each modifier, then what was given but did not count.
func working(a tracking.Assessment, c tracking.Conditions, level int) (lines []card.Text) {
	if a.Obvious {
		lines = append(lines, "An obvious trail can always be followed, whatever else bears on it.")
	}
	for _, m := range a.Working {
		lines = append(lines, card.Step(m.Amount, factorWords(m.Factor, a, c, level)))
	}
	for _, factor := range a.Ignored {
		lines = append(lines, ignoredWords[factor])
	}
	for _, obstacle := range a.Waived {
		lines = append(lines, card.F("Waived by the DM: %s.", obstacleWords[obstacle].reason))
	}
	return append(lines, card.If(c.Door == tracking.FoundDoor, "The secret door is found, so it costs nothing."))
}

func factorWords(factor tracking.Factor, a tracking.Assessment, c tracking.Conditions, level int) card.Text {
	switch factor {
	case tracking.ByLevel:
		return card.F("ranger, level %d", level)
	case tracking.ByGround:
		how := card.Join(" and ", card.If(c.Hidden, "hidden"), card.If(c.Door == tracking.BookDoor, "past a secret door"))
		return groundWords[c.Ground] + card.If(a.Ground != c.Ground, card.F(", %s: counts as %s", how, groundWords[a.Ground]))
	case tracking.ByCount:
		return card.F("group of %d", c.Count)
	case tracking.ByAge:
		return card.F("age, %s", c.Age)
	case tracking.ByRain:
		return card.F("rain or snow, %s", c.Rain)
	case tracking.ByCrossing:
		return "crossed by other creatures"
	default:
		return "the DM's modifier"
	}
}
