package huntcards

import (
	"cmp"
	"strings"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// housePace returns a footer for an edition whose book gives no length for a day's march. It is empty for others.
func (t Table) housePace() string {
	e := t.Edition()
	return string(card.If(e.Travel.HousePace, card.F("House rule: a day's march is %s", e.Travel.March)))
}

// move writes a move in inches as the edition does.
func (t Table) move(inches int) string { return t.Edition().Scale.Format(float64(inches)) }

// milesADay writes a day's travel, and names the ground if it slows travellers.
func milesADay(day hunt.Distance, ground tracking.Ground) card.Text {
	miles := strings.TrimSuffix(day.String(), ".0")
	return card.F("%s %s a day", miles, card.Either(miles == "1", "mile", "miles")) +
		card.If(ground.Slows(), card.F(" in %s", ground))
}

// partySpeed writes a speed of the party's as the miles that it would make in a day.
func partySpeed(m hunt.Movement, speed hunt.Speed) card.Text {
	if m.Afloat || m.Flying && speed == m.Speed {
		return milesADay(speed.In(m.Day), "") + card.Either(m.Afloat, " afloat", " in the air")
	}
	return milesADay(speed.In(m.Day), m.Ground)
}

// partyMove gives the party's move, who sets it, and what that comes to in a day. The trail is nil off a trail.
func (t Table) partyMove(on *hunt.View) card.Text {
	m := t.Movement(on)
	who := card.Either(m.Given, "set by the DM", card.If(m.Slowest != nil, "set by "+memberNames(m.Slowest)))
	return card.Facts(card.Join(", ", card.F("**Party move %s**", t.moveOf(m)), who),
		partySpeed(m, m.Speed)+card.If(t.Party().Hiding, ", while hiding its tracks"))
}

func (t Table) moveOf(m hunt.Movement) string {
	switch {
	case m.Move == 0:
		return m.Pace.String()
	case t.Party().Hiding:
		return t.Edition().Scale.Format(hunt.HidingPace.Of(m.Move))
	}
	return t.move(m.Move)
}

// trailSpeed says how fast the party follows a trail, and what holds it back if that is not the tracking.
// It is empty indoors, or if no roll holds.
func (t Table) trailSpeed(v *hunt.View, pace hunt.Pace) card.Text {
	if pace.Tracker == 0 || v.IsIndoors() {
		return ""
	}
	m := t.Movement(v)
	m.Flying = m.Flying && pace.Party < pace.Tracker
	why := card.Join(" and ", memberNames(m.Slowest), card.If(t.Party().Hiding, "hiding its tracks"))
	return "The party makes " + partySpeed(m, min(pace.Party, pace.Tracker)) +
		card.If(pace.Party < pace.Tracker, ", held back by "+cmp.Or(why, "its slowest"))
}

// forcedMarchLine names the saving throws that a step has called for.
func forcedMarchLine(report hunt.Report) card.Text {
	return card.If(report.Saves != nil,
		card.F("🎲 **Forced march:** everyone makes %s. Each failure is a level of exhaustion.",
			saveWords(report.Saves)))
}

func saveWords(dcs []int) card.Text {
	each := card.Each(dcs, func(dc int) card.Text { return card.F("**DC %d**", dc) })
	return card.Either(len(dcs) == 1, "a Constitution save at ", "Constitution saves at ") + card.Join(", ", each...)
}
