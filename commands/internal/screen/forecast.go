package screen

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/hunt"
	"spoor/rules/party"
)

// Forecast words how the hunt will end under this sky. Before anyone is on the trail, it only warns of a swift quarry.
func Forecast(c *engine.Call, h *scene.Hunt) card.Text {
	line, needsAdvice := outlook(c, h)
	if !needsAdvice {
		return line
	}
	return card.Join("\n", line, advice(c, h, h.Truth.Open(c)))
}

// Outlook is the Forecast without its advice, if someone is on the trail.
func Outlook(c *engine.Call, h *scene.Hunt) card.Text {
	line, _ := outlook(c, h)
	return card.If(h.Rolled() || h.Progress().Hunted, line)
}

func outlook(c *engine.Call, h *scene.Hunt) (_ card.Text, needsAdvice bool) {
	truth, journey := h.Truth.Open(c), scene.Of(c).Journey()
	_, hasLair := truth.Lair()
	switch hunter := truth.Hunter; {
	case truth.Caught:
		return "**Caught up**", false
	case truth.Ground.Indoors() || hunter.Waiting || hunter.GaveUp:
		return "", false
	case hunter.Name == "" && !h.Rolled():
		return card.If(!hasLair && truth.Lead() > 0 && isTravelling(truth) && journey.Outpaced(h.Trail()).Open(c),
			"The party is too slow to gain on it. "+slowIt), false
	}

	ahead := journey.Forecast(h.Trail()).Open(c)
	switch {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, mile %s", ahead.Time, ahead.Mile), false
	case ahead.Ending == hunt.Lost && truth.Hunter.Name != "":
		return card.F("🔮 It loses the trail at mile %s, and **gives up**", ahead.Mile), false
	case ahead.Ending == hunt.Lost && ahead.Mile == truth.Mile && !h.Held():
		maySearch := journey.MaySearch(h.Trail()) == nil
		return "🔮 Everyone has lost the trail." + card.If(maySearch, " They can cast about."), false
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time), false
	}
	outcome := card.F("Still %s miles behind in ten days", ahead.Lead)
	if ahead.Ending == hunt.Lost {
		outcome = card.F("The trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time)
	} else if ahead.Lead >= truth.Lead() {
		outcome = card.F("They **never gain**: %s miles behind in ten days", ahead.Lead)
	}
	return "🔮 " + outcome, true
}

var remedyWords = map[party.Remedy]card.Text{
	party.ClearSky: "better weather", party.Mounts: "fast mounts for all", party.NotHiding: "their tracks unhidden",
	party.PushingOn: "pushing on each night",
}

// advice names only what the forecast shows would end in a catch. Failing that, it names the cause.
func advice(c *engine.Call, h *scene.Hunt, truth hunt.Truth) card.Text {
	if truth.Hunter.Name != "" {
		return "Send it again with a higher `move`, or `travels:always`."
	}
	journey := scene.Of(c).Journey()
	words := func(remedies []party.Remedy) (listed []card.Text) {
		for _, remedy := range remedies {
			listed = append(listed, cmp.Or(remedyWords[remedy], "leaving "+scene.NameAll(journey.Roster.Slowest())))
		}
		return listed
	}
	remedies := journey.Remedies(h.Trail()).Open(c)
	if remedies.Each != nil {
		return card.F("What would help: %s.", card.Join(", or ", words(remedies.Each)...))
	} else if remedies.Together != nil {
		return card.F("What would help, all together: %s.", card.Join(", ", words(remedies.Together)...))
	}
	if _, hasLair := truth.Lair(); !hasLair && isTravelling(truth) && journey.Outpaced(h.Trail()).Open(c) {
		return "They **never gain** on so swift a quarry. " + slowIt
	}
	return card.If(c.Campaign.Clock.Raining(), "The rain is washing it out.")
}

const slowIt = "Give it a slower move, or a lair."

var noLeadWords = map[hunt.Reason]card.Text{
	hunt.NoAge:        "No lead, since the trail has no age. Type `/trail update age:6h`, or `lead:5`.",
	hunt.NeverTravels: "No lead, since the quarry stays put. Say how far off it is: `/trail update lead:5`.",
	hunt.WasResting: "No lead, since the quarry has been in camp for all that time. " +
		"Type `/trail update lead:5`, or `travels:always`.",
}

func noLead(truth hunt.Truth) card.Text {
	return card.If(!truth.Ground.Indoors() && !truth.Caught, noLeadWords[truth.WhyNoLead()])
}
