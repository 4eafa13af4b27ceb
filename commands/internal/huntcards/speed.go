package huntcards

import (
	"cmp"
	"strings"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// marchLengthFooter returns a footer that gives our house rule for the length of a day's march. It returns "" if the
// edition has its own rule.
func (t Table) marchLengthFooter() string {
	e := t.Edition()
	return string(card.If(e.Travel.HousePace, card.F("House rule: a day's march is %s", e.Travel.March)))
}

// formatMove formats a movement rate, given in inches, in the units of the campaign's edition.
func (t Table) formatMove(inches int) string { return t.Edition().Scale.Format(float64(inches)) }

// milesADayWords formats a distance as miles a day, and names the ground if that slows travellers.
func milesADayWords(day hunt.Distance, ground tracking.Ground) card.Text {
	miles := strings.TrimSuffix(day.String(), ".0")
	return card.F("%s %s a day", miles, card.Either(miles == "1", "mile", "miles")) +
		card.If(ground.Slows(), card.F(" in %s", ground))
}

// partySpeedWords formats a speed as the miles that the party would cover in a day.
func partySpeedWords(m hunt.Movement, speed hunt.Speed) card.Text {
	if m.Afloat || m.Flying && speed == m.Speed {
		return milesADayWords(speed.In(m.Day), "") + card.Either(m.Afloat, " afloat", " in the air")
	}
	return milesADayWords(speed.In(m.Day), m.Ground)
}

// partyMoveLine returns a line with the party's movement rate, who sets that rate, and the miles a day. on is the
// party's trail, or nil.
func (t Table) partyMoveLine(on *hunt.View) card.Text {
	m := t.Movement(on)
	who := card.Either(m.Given, "set by the DM", card.If(m.Slowest != nil, "set by "+memberNames(m.Slowest)))
	return card.Facts(card.Join(", ", card.F("**Party move %s**", t.formatPartyMove(m)), who),
		partySpeedWords(m, m.Speed)+card.If(t.Party().Hiding, ", while hiding its tracks"))
}

func (t Table) formatPartyMove(m hunt.Movement) string {
	switch {
	case m.Move == 0:
		return m.Pace.String()
	case t.Party().Hiding:
		return t.Edition().Scale.Format(hunt.HidingPace.Of(m.Move))
	}
	return t.formatMove(m.Move)
}

// trailSpeedLine returns a line with the party's speed along a trail, and any cause of slowness other than tracking.
// It returns "" indoors, or if nobody can follow the trail.
func (t Table) trailSpeedLine(v *hunt.View, pace hunt.Pace) card.Text {
	if pace.Tracker == 0 || v.IsIndoors() {
		return ""
	}
	m := t.Movement(v)
	m.Flying = m.Flying && pace.Party < pace.Tracker
	why := card.Join(" and ", memberNames(m.Slowest), card.If(t.Party().Hiding, "hiding its tracks"))
	return "The party makes " + partySpeedWords(m, min(pace.Party, pace.Tracker)) +
		card.If(pace.Party < pace.Tracker, ", held back by "+cmp.Or(why, "its slowest"))
}

// forcedMarchLine returns a line with the saving throws that a forced march requires, or "" if there are none.
func forcedMarchLine(report hunt.Report) card.Text {
	return card.If(report.Saves != nil,
		card.F("🎲 **Forced march:** everyone makes %s. Each failure is a level of exhaustion.",
			saveWords(report.Saves)))
}

func saveWords(dcs []int) card.Text {
	each := card.Each(dcs, func(dc int) card.Text { return card.F("**DC %d**", dc) })
	return card.Either(len(dcs) == 1, "a Constitution save at ", "Constitution saves at ") + card.Join(", ", each...)
}
