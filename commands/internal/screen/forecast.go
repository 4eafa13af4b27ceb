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
func Forecast(c *engine.Call, h *scene.Hunt) card.Text { return open(c, h).forecast() }

// Outlook is the Forecast without its advice, if someone is on the trail.
func Outlook(c *engine.Call, h *scene.Hunt) card.Text {
	line, _ := open(c, h).outlook()
	return card.If(h.Rolled() || h.Progress().Hunted, line)
}

func (v *view) forecast() card.Text {
	line, needsAdvice := v.outlook()
	if !needsAdvice {
		return line
	}
	return card.Join("\n", line, v.advice())
}

// roams reports whether the quarry travels, with no lair to stop it.
func (v *view) roams() bool {
	_, hasLair := v.Lair()
	return !hasLair && v.Travelling()
}

func (v *view) outpaced() bool { return v.journey.Outpaced(v.h.Trail()).Open(v.c) }

func (v *view) outlook() (_ card.Text, needsAdvice bool) {
	switch {
	case v.Caught:
		return "**Caught up**", false
	case v.Ground.Indoors() || v.Hunter.Waiting || v.Hunter.GaveUp:
		return "", false
	case v.Hunter.Name == "" && !v.h.Rolled():
		return card.If(v.Lead() > 0 && v.roams() && v.outpaced(), "The party is too slow to gain on it. "+slowIt), false
	}
	switch ahead := v.ahead(); {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, mile %s", ahead.Time, ahead.Mile), false
	case ahead.Ending == hunt.Lost && v.Hunter.Name != "":
		return card.F("🔮 It loses the trail at mile %s, and **gives up**", ahead.Mile), false
	case ahead.Ending == hunt.Lost && ahead.Mile == v.Mile && !v.h.Held():
		maySearch := v.journey.MaySearch(v.h.Trail()) == nil
		return "🔮 Everyone has lost the trail." + card.If(maySearch, " They can cast about."), false
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time), false
	case ahead.Ending == hunt.Lost:
		return card.F("🔮 The trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time), true
	case ahead.Lead >= v.Lead():
		return card.F("🔮 They **never gain**: %s miles behind in ten days", ahead.Lead), true
	default:
		return card.F("🔮 Still %s miles behind in ten days", ahead.Lead), true
	}
}

var remedyWords = map[party.Remedy]card.Text{
	party.ClearSky: "better weather", party.Mounts: "fast mounts for all", party.NotHiding: "their tracks unhidden",
	party.PushingOn: "pushing on each night",
}

// advice names only what the forecast shows would end in a catch. Failing that, it names the cause.
func (v *view) advice() card.Text {
	if v.Hunter.Name != "" {
		return "Send it again with a higher `move`, or `travels:always`."
	}
	word := func(remedy party.Remedy) card.Text {
		return cmp.Or(remedyWords[remedy], "leaving "+scene.NameAll(v.journey.Roster.Slowest()))
	}
	switch remedies := v.journey.Remedies(v.h.Trail()).Open(v.c); {
	case remedies.Each != nil:
		return card.F("What would help: %s.", card.Join(", or ", card.Each(remedies.Each, word)...))
	case remedies.Together != nil:
		return card.F("What would help, all together: %s.", card.Join(", ", card.Each(remedies.Together, word)...))
	case v.roams() && v.outpaced():
		return "They **never gain** on so swift a quarry. " + slowIt
	}
	return card.If(v.journey.Clock.Raining(), "The rain is washing it out.")
}

const slowIt = "Give it a slower move, or a lair."

var noLeadWords = map[hunt.Reason]card.Text{
	hunt.NoAge:        "No lead, since the trail has no age. Type `/trail update age:6h`, or `lead:5`.",
	hunt.NeverTravels: "No lead, since the quarry stays put. Say how far off it is: `/trail update lead:5`.",
	hunt.WasResting: "No lead, since the quarry has been in camp for all that time. " +
		"Type `/trail update lead:5`, or `travels:always`.",
}

func (v *view) noLead() card.Text {
	return card.If(!v.Ground.Indoors() && !v.Caught, noLeadWords[v.WhyNoLead()])
}
