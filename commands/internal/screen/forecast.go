package screen

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/rules/hunt"
)

// Forecast words how the hunt will end under this sky, or nothing if nobody is on the trail.
func Forecast(c *engine.Call, trail hunts.Trail) card.Text {
	truth := trail.Truth.Open(c)
	hunted := truth.Hunter.Name != "" && !truth.Hunter.Waiting
	if truth.Caught {
		return "**Caught up**"
	}
	if !hunted && !trail.Rolled() || truth.Ground.Indoors() {
		return ""
	}
	ahead := truth.Forecast(hunts.World(c), trail.Followers())
	switch {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, mile %s", ahead.Time, ahead.Mile)
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Ending == hunt.Lost && ahead.Time == c.Campaign.Clock.Now:
		return "🔮 Nobody holds it. They can guess, or you can allow a `retry`."
	case ahead.Ending == hunt.Lost && ahead.Lead >= truth.Lead():
		return card.F("🔮 They **never gain**, and the trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Ending == hunt.Lost:
		return card.F("🔮 The trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Lead >= truth.Lead():
		return card.F("🔮 They **never gain**: %s miles behind in ten days", ahead.Lead)
	}
	return card.F("🔮 Still %s miles behind in ten days", ahead.Lead)
}

var noLeadWords = map[hunt.Reason]card.Text{
	hunt.NoAge:        "No lead, since the trail has no age. Type `/trail update age:6h`, or `lead:5`.",
	hunt.NeverTravels: "No lead, since the quarry stays put. Say how far off it is: `/trail update lead:5`.",
	hunt.WasResting: "No lead, since the quarry has been in camp for all that time. " +
		"Type `/trail update lead:5`, or `travels:always`.",
}

func noLead(truth hunt.Truth) card.Text {
	return card.If(!truth.Ground.Indoors() && !truth.Caught, noLeadWords[truth.WhyNoLead()])
}

// tooSwift warns before a hunt begins that the move which was assumed would make it endless.
func tooSwift(trail hunts.Trail, truth hunt.Truth) card.Text {
	_, assumed := truth.Move()
	_, hasLair := truth.Lair()
	progress := trail.Progress()
	travelling := truth.Travels != hunt.Never && !progress.Indoors && truth.Lead() > 0
	return card.If(assumed && travelling && !hasLair && !progress.Begun && !progress.Hunted,
		"A tracker on foot will not gain on it. Pick a slower move below, or give it a lair with `/trail leg`.")
}
