package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// maxEventLines is how many lines of a stop's card may go to events. The clock's own card lists them all.
const maxEventLines = 3

// signLines says how near the party's hunter and its quarry are, if it can tell. The trail is nil off a trail.
func (t Table) signLines(on *hunt.View) (lines []card.Text) {
	if sign := t.hunterSign(); sign != "" {
		lines = append(lines, sign)
	}
	if on != nil && on.QuarrySign() != nil {
		lines = append(lines, card.F("👀 The quarry is **%s ahead**", roughDistance(on.QuarrySign())))
	}
	return lines
}

// deadlineLines counts down to the nearest of the events that everyone knows of.
func (t Table) deadlineLines() []card.Text {
	return card.Few(maxEventLines, t.countdowns(t.PublicEvents()))
}

func (t Table) hunterSign() card.Text {
	switch sign := t.HunterSign(); {
	case sign == nil:
		return ""
	case sign.CaughtUp:
		return "⚠️ **Whatever follows the party has caught up**"
	default:
		return card.F("⚠️ Something follows %s, **%s behind**", card.Either(sign.ByScent, "by scent", "their tracks"),
			roughDistance(sign))
	}
}

func roughDistance(sign *hunt.Sign) card.Text {
	return card.Either(sign.Miles == 0, "less than a mile", "about "+card.Count(sign.Miles, "mile"))
}

// countdowns says how long it is until each event.
func (t Table) countdowns(events []hunt.Event) []card.Text {
	return card.Each(events, func(e hunt.Event) card.Text {
		left := clock.Minutes(e.Due - t.Clock().Now)
		if left > clock.Day { // Beside days, minutes are only noise.
			left -= left % clock.Hour
		}
		return card.F("⏳ %s: **%s**%s", e.Note, card.Either(left > 0, card.F("in %s", left), "now"),
			card.If(e.Secret, " (secret)"))
	})
}

// EventSet answers putting an event on the clock. If the event is secret, so is the card.
func (t Table) EventSet(e hunt.Event) card.Card {
	shown := card.New(card.Neutral, "", "On the clock", t.countdowns([]hunt.Event{e})...)
	shown.Add(card.F("The clock stops at **%s**%s.", e.Due, card.If(e.Rain > 0, card.F(", and it rains for %s", e.Rain))),
		card.If(e.Secret, "The players will see only that it has stopped."))
	return shown
}

// Events lists every event for a DM. It has no lines if none is secret.
func (s Screen) Events() card.Card {
	shown, all := card.New(card.Neutral, "", "On the clock"), s.AllEvents().Open(s.Witness)
	if len(all) > len(s.PublicEvents()) {
		shown.Add(s.countdowns(all)...)
	}
	return shown
}
