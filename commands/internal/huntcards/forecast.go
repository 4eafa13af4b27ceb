package huntcards

import (
	"cmp"
	"sync"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
)

// forecastOnce returns a function that plays the hunt ahead the first time that a card needs the forecast.
func forecastOnce(v *hunt.DMView) func() hunt.Forecast { return sync.OnceValue(v.Forecast) }

// roams reports whether the quarry travels, with no lair to stop it.
func roams(v *hunt.DMView) bool {
	_, hasLair := v.Truth.Lair()
	return !hasLair && v.Truth.IsTravelling()
}

func (s Screen) forecastWithAdvice(v *hunt.DMView, forecast func() hunt.Forecast) card.Text {
	line, needsAdvice := s.forecast(v, forecast)
	if !needsAdvice {
		return line
	}
	return card.Join("\n", line, s.advice(v))
}

// forecast says how the hunt will end under this sky. Before anyone has rolled, it only warns of a swift quarry.
func (Screen) forecast(v *hunt.DMView, forecast func() hunt.Forecast) (_ card.Text, needsAdvice bool) {
	switch h := v.Truth.Hunter; {
	case v.IsCaught():
		return "**Caught up**", false
	case v.IsIndoors() || h != nil && h.State != hunt.HunterFollowing:
		return "", false
	case h == nil && !v.IsRolled():
		return card.If(v.Truth.Lead() > 0 && roams(v) && v.IsOutpaced(), "The party is too slow to gain on it. "+slowIt), false
	}
	switch ahead := forecast(); {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, mile %s", ahead.Time, ahead.Mile), false
	case ahead.Ending == hunt.Lost && v.IsHunted():
		return card.F("🔮 It loses the trail at mile %s, and **gives up**", ahead.Mile), false
	case ahead.Ending == hunt.Lost && ahead.Mile == v.Mile() && !v.IsHeld():
		return "🔮 Everyone has lost the trail." + card.If(v.CheckCanSearch() == nil, " They can cast about."), false
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time), false
	case ahead.Ending == hunt.Lost:
		return card.F("🔮 The trail is **lost** at mile %s, on %s", ahead.Mile, ahead.Time), true
	case ahead.Lead >= v.Truth.Lead():
		return card.F("🔮 They **never gain**: %s miles behind in ten days", ahead.Lead), true
	default:
		return card.F("🔮 Still %s miles behind in ten days", ahead.Lead), true
	}
}

var remedyWords = map[hunt.Remedy]card.Text{
	hunt.ClearSky: "better weather", hunt.Mounts: "fast mounts for all", hunt.NotHiding: "their tracks unhidden",
	hunt.PushingOn: "pushing on each night",
}

// advice names only what the forecast shows would end in a catch. Failing that, it names the cause.
func (s Screen) advice(v *hunt.DMView) card.Text {
	if v.IsHunted() {
		return "Send it again with a higher `move`, or `travels:always`."
	}
	word := func(remedy hunt.Remedy) card.Text {
		return cmp.Or(remedyWords[remedy], "leaving "+nameMembers(s.Roster().Slowest()))
	}
	switch each, together := v.Remedies(); {
	case each != nil:
		return card.F("What would help: %s.", card.Join(", or ", card.Each(each, word)...))
	case together != nil:
		return card.F("What would help, all together: %s.", card.Join(", ", card.Each(together, word)...))
	case roams(v) && v.IsOutpaced():
		return "They **never gain** on so swift a quarry. " + slowIt
	}
	return card.If(s.Clock().Raining(), "The rain is washing it out.")
}

const slowIt = "Give it a slower move, or a lair."

var noLeadWords = map[hunt.NoLeadReason]card.Text{
	hunt.NoAge:        "No lead, since the trail has no age. Type `/trail update age:6h`, or `lead:5`.",
	hunt.NeverTravels: "No lead, since the quarry stays put. Say how far off it is: `/trail update lead:5`.",
	hunt.WasResting: "No lead, since the quarry has been in camp for all that time. " +
		"Type `/trail update lead:5`, or `travels:always`.",
}

func noLead(v *hunt.DMView) card.Text {
	return card.If(!v.IsIndoors() && !v.IsCaught(), noLeadWords[v.Truth.WhyNoLead()])
}

// hunterForecast says whether the party's hunter will catch it.
func (s Screen) hunterForecast(v *hunt.DMView) card.Text {
	if v.Truth.Hunter.State != hunt.HunterFollowing {
		return ""
	}
	switch ahead := v.Forecast(); {
	case ahead.Ending == hunt.CaughtUp:
		return card.F("🔮 **Catch up %s**, if they go on by day", ahead.Time)
	case ahead.Ending == hunt.Arrived && s.Followed() != nil:
		return card.F("🔮 Their own trail ends on %s, %s miles ahead of it", ahead.Time, ahead.Lead)
	case ahead.Ending == hunt.Arrived:
		return card.F("🔮 **Arrive %s**, %s miles ahead of it", ahead.Time, ahead.Lead)
	case ahead.Ending == hunt.Lost:
		return "🔮 It loses their tracks, and **gives up**"
	default:
		return card.F("🔮 Still %s miles behind in ten days, if they go on by day", ahead.Lead)
	}
}
