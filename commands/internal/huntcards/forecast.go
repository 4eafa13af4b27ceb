package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// forecastLines returns the DM's prediction of how a hunt will end if the party travels by day, and which events come
// first.
func (s Screen) forecastLines(v *hunt.DMView) card.Text {
	switch h := v.Truth.Hunter; {
	case !v.IsUnderWay():
		return statusWords[v.Status()].sentence
	case v.IsIndoors() || h != nil && h.State != hunt.HunterFollowing:
		return ""
	case v.Truth.Lead() == 0 && !v.HasBegun():
		return "The quarry is not ahead, so it is caught at once. To give it a start: `/trail update lead:5`."
	}
	ahead := v.Forecast()
	ifHeld := card.If(ahead.Assumed, ", if their best tracker picks up the trail")
	switch {
	case ahead.Ending == hunt.CaughtUp:
		return card.Join("\n", card.F("🔮 **Catch up %s**, %s%s", ahead.Time,
			card.Either(ahead.AtLair, "at the lair", card.F("mile %s", ahead.Mile)), ifHeld), s.eventComparisonLines(ahead.Time))
	case ahead.Ending == hunt.Lost && v.IsHunted():
		return card.F("🔮 It loses the trail at mile %s, and **gives up**", ahead.Mile)
	case ahead.Ending == hunt.Lost && ahead.Mile == v.Mile() && ahead.Assumed:
		return "🔮 Nobody in the party can pick up this trail yet."
	case ahead.Ending == hunt.Lost && ahead.Mile == v.Mile() && !v.IsHeld():
		return "🔮 Everyone has lost the trail." + card.If(v.CheckCanSearch() == nil, " They can cast about.")
	case ahead.Indoors:
		return card.F("🔮 The trail goes indoors at mile %s, on %s", ahead.Mile, ahead.Time)
	case ahead.Ending == hunt.Lost:
		return card.F("🔮 The trail is **lost** at mile %s, on %s%s", ahead.Mile, ahead.Time,
			card.If(s.Clock().Raining(), ". The rain is washing it out."))
	case ahead.Lead >= v.Truth.Lead():
		return card.F("🔮 They **do not gain**: %s miles behind in ten days", ahead.Lead)
	default:
		return card.F("🔮 Still %s miles behind in ten days", ahead.Lead)
	}
}

// hunterForecastLines returns the DM's prediction of whether the party's hunter will catch the party.
func (s Screen) hunterForecastLines(v *hunt.DMView) card.Text {
	if v.Truth.Hunter.State != hunt.HunterFollowing || !v.IsUnderWay() {
		return ""
	}
	switch ahead := v.Forecast(); {
	case ahead.Ending == hunt.CaughtUp:
		return card.Join("\n", card.F("🔮 **Catch up %s**, if the party camps at night", ahead.Time),
			s.eventComparisonLines(ahead.Time))
	case ahead.Ending == hunt.Arrived && !s.Party().OffTrail:
		return card.F("🔮 Their own trail ends on %s, %s", ahead.Time, marginWords(ahead.Lead))
	case ahead.Ending == hunt.Arrived:
		return s.arrivalLines(ahead.Time, ", "+marginWords(ahead.Lead))
	case ahead.Ending == hunt.Lost:
		return "🔮 It loses their tracks, and **gives up**"
	default:
		return card.F("🔮 Still %s miles behind in ten days, if the party camps at night", ahead.Lead)
	}
}

// marginWords returns a phrase that says how far ahead of its hunter the party will be.
func marginWords(lead hunt.Distance) card.Text {
	return card.Either(lead < hunt.Mile/10, "with the hunter at their heels", card.F("%s miles ahead of the hunter", lead))
}

func (s Screen) arrivalLines(at clock.Time, more card.Text) card.Text {
	return card.Join("\n", card.F("🔮 **Arrive %s**%s", at, more), s.eventComparisonLines(at))
}

// eventComparisonLines returns a line for each of the nearest events, saying how long before or after the event the
// time at falls.
func (s Screen) eventComparisonLines(at clock.Time) card.Text {
	lines := card.Each(s.AllEvents().Open(s.Witness), func(e hunt.Event) card.Text {
		if at > e.Due {
			return card.F("⏳ %s **after** %s", clock.Minutes(at-e.Due), card.Quote(e.Note))
		}
		when := card.Either(at == e.Due, "Just in time for", card.F("%s **before**", clock.Minutes(e.Due-at)))
		return card.F("⏳ %s %s", when, card.Quote(e.Note))
	})
	return card.Join("\n", card.Few(maxEventLines, lines)...)
}
