package screen

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/tracks"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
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
	remedy := card.If(hunted, "\nSend it again with a higher `move`, or `travels:always`.")
	remedy = cmp.Or(remedy, card.If(isTravelling(truth) && outpacesTrackers(c, truth), "\n"+slowIt))
	switch {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, mile %s", ahead.Time, ahead.Mile)
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Ending == hunt.Lost && ahead.Time == c.Campaign.Clock.Now:
		return "🔮 Nobody holds it. They can guess, or you can allow a `retry`."
	case ahead.Ending == hunt.Lost && ahead.Lead >= truth.Lead() && outpacesTrackers(c, truth):
		return card.F("🔮 They **never gain**, and the trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time) + remedy
	case ahead.Ending == hunt.Lost:
		return card.F("🔮 The trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Lead >= truth.Lead():
		return card.F("🔮 They **never gain**: %s miles behind in ten days", ahead.Lead) + remedy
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

const slowIt = "Pick a slower move below, or give it a lair with `/trail leg`."

// tooSwift is for a warning, before there is a roll to forecast from, that the hunt would be endless.
func tooSwift(c *engine.Call, trail hunts.Trail, truth hunt.Truth) bool {
	_, hasLair := truth.Lair()
	unfollowed := !trail.Rolled() && !trail.Progress().Begun && !trail.Progress().Hunted
	return unfollowed && !hasLair && truth.Lead() > 0 && isTravelling(truth) && outpacesTrackers(c, truth)
}

func isTravelling(truth hunt.Truth) bool {
	return truth.Travels != hunt.Never && !truth.Ground.Indoors()
}

// outpacesTrackers compares the quarry with the best of trackers on foot, on the best of ground.
func outpacesTrackers(c *engine.Call, truth hunt.Truth) bool {
	move, _ := truth.Move()
	best := tracks.ForAnyone(c.Edition(), tracking.Conditions{Ground: tracking.Soft}).Share
	return float64(move) >= best.Of(tracking.DefaultMove)
}
