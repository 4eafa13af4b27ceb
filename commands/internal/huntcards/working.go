package huntcards

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/rules/tracking"
)

var groundNames = map[tracking.Ground]card.Text{
	tracking.Soft: "soft ground", tracking.Hard: "hard ground", tracking.Trackless: "trackless ground",
	tracking.Dust: "dusty floor", tracking.Wood: "wooden floor", tracking.Stone: "stone floor",
}

// groundWords names a ground, or returns nothing if it is blank.
func groundWords(g tracking.Ground) card.Text { return cmp.Or(groundNames[g], card.Plain(string(g))) }

// Stake returns the line that says what a requested one-off roll is for. Pass an empty ground to keep the ground
// secret.
func Stake(ground tracking.Ground) card.Text {
	return card.F("Find the trail%s.", card.If(ground != "", " over "+groundWords(ground)))
}

const (
	anywayAdvice = " A DM can overrule this with `anyway:true`."
	scentAdvice  = " With a sound or scent to follow: `scent:true`."
)

var obstacleWords = map[tracking.Obstacle]struct{ reason, remedy card.Text }{
	tracking.HiddenOnBareGround: {"the trail is hidden on ground that holds next to no trace", ""},
	tracking.UnfamiliarIndoors:  {"indoors, the ranger must know the tracks or have seen them made", anywayAdvice},
	tracking.StaleIndoors:       {"indoors, a trail is cold after 30 minutes", anywayAdvice},
	tracking.TotalDarkness:      {"there is total darkness", scentAdvice},
	tracking.NoTrace:            {"the quarry leaves no trace", scentAdvice},
	tracking.NoRanger:           {"it takes a ranger", ""},
	tracking.NoChance:           {"the chance comes to 0 or less", ""},
}

var ignoredWords = map[tracking.Factor]card.Text{
	tracking.ByAge:         "Age adds nothing indoors.",
	tracking.ByRain:        "Rain adds nothing indoors.",
	tracking.ByCrossing:    "Crossed tracks add nothing on ground this poor.",
	tracking.ByFamiliarity: "Unfamiliar tracks add nothing outdoors.",
}

// factorNames holds the display names of a roll's factors. It omits the factors that only factorWords describes.
var factorNames = map[tracking.Factor]card.Text{
	tracking.ByCount: "number", tracking.ByAge: "age", tracking.ByRain: "rain", tracking.ByLight: "poor light",
	tracking.ByHiding: "hiding", tracking.ByCrossing: "crossed tracks", tracking.ByFamiliarity: "unfamiliar tracks",
	tracking.ByTraces: "obvious traces", tracking.ByWisdom: "WIS", tracking.ByLackOfTraining: "no ranger",
	tracking.ByDM: "the DM's modifier",
}

// obstacleLines gives a line for each thing that makes tracking impossible.
func obstacleLines(a tracking.Assessment) []card.Text {
	return card.Each(a.Obstacles, func(obstacle tracking.Obstacle) card.Text {
		return card.F("No roll: %s.%s", obstacleWords[obstacle].reason, obstacleWords[obstacle].remedy)
	})
}

// modifierLines returns a line for each modifier of a tracking roll, followed by lines for conditions that had no
// effect.
func modifierLines(e *tracking.Edition, a tracking.Assessment, c tracking.Conditions, t tracking.Tracker) []card.Text {
	lines := []card.Text{card.If(a.Obvious, "The trail is obvious, so nothing else bears on it.")}
	for _, m := range a.Working {
		lines = append(lines, card.Step(m.Amount, factorWords(m.Factor, a, c, t))+
			card.If(m.Factor == tracking.ByHiding && e.HouseHiding, " (a house rule)"))
	}
	for _, factor := range a.Ignored {
		lines = append(lines, ignoredWords[factor])
	}
	uncounted := card.Each(a.Uncounted, func(factor tracking.Factor) card.Text { return factorNames[factor] })
	lines = append(lines, card.If(uncounted != nil,
		card.F("%s adds nothing for %s.", e.Name, card.Join(", ", uncounted...))))
	for _, obstacle := range a.Waived {
		lines = append(lines, card.F("Waived by the DM: %s.", obstacleWords[obstacle].reason))
	}
	return append(lines, card.If(c.Door == tracking.FoundDoor, "The secret door is found, so it costs nothing."))
}

func factorWords(factor tracking.Factor, a tracking.Assessment, c tracking.Conditions, t tracking.Tracker) card.Text {
	hiding := card.Join(" and ", card.If(c.Hidden, "hidden"), card.If(c.Door == tracking.BookDoor, "past a secret door"))
	switch factor {
	case tracking.ByLevel:
		return card.F("ranger, level %d", t.Level)
	case tracking.ByGround:
		how := card.Join(" and ", card.If(c.Trampled(), "crossed"), hiding)
		where := card.Join(", ", groundWords(c.Ground), card.If(a.Ground != c.Ground.TrackedAs(), how))
		return where + card.If(a.Ground != c.Ground, ": counts as "+groundWords(a.Ground))
	case tracking.ByCount:
		return card.F("group of %d", c.Count)
	case tracking.ByAge:
		return card.F("age, %s", c.Age)
	case tracking.ByRain:
		return card.F("rain or snow, %s", c.Rain)
	case tracking.ByCrossing:
		return "crossed by other creatures"
	case tracking.ByHiding:
		return hiding
	default:
		return factorNames[factor]
	}
}

// firstObstacleWords gives the first reason why tracking is impossible, in a few words.
func firstObstacleWords(a tracking.Assessment) card.Text {
	for _, obstacle := range a.Obstacles {
		return obstacleWords[obstacle].reason
	}
	return ""
}
