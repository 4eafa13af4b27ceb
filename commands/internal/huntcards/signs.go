package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// maxEventLines is how many lines of a stop's card may go to events. The clock's own card lists them all.
const maxEventLines = 3

// signLines returns lines about how near the party's hunter and quarry are, if the party has seen signs of them. on
// is the party's trail, or nil.
func (t Table) signLines(on *hunt.View) (lines []card.Text) {
	if sign := t.hunterSignLine(); sign != "" {
		lines = append(lines, sign)
	}
	if on == nil {
		return lines
	}
	if sign := on.QuarrySign(); sign != nil {
		lines = append(lines, card.F("👀 The quarry is **%s ahead**", roughDistanceWords(sign)))
	}
	return lines
}

// deadlineLines returns a countdown line for each of the nearest public events.
func (t Table) deadlineLines() []card.Text {
	return card.Few(maxEventLines, t.countdownLines(t.PublicEvents()))
}

func (t Table) hunterSignLine() card.Text {
	switch sign := t.HunterSign(); {
	case sign == nil:
		return ""
	case sign.CaughtUp:
		return "⚠️ **Whatever follows the party has caught up**"
	default:
		return card.F("⚠️ Something follows %s, **%s behind**", card.Either(sign.ByScent, "by scent", "their tracks"),
			roughDistanceWords(sign))
	}
}

func roughDistanceWords(sign *hunt.Sign) card.Text {
	return card.Either(sign.Miles == 0, "less than a mile", "about "+card.Count(sign.Miles, "mile"))
}

// countdownLines returns a line for each event, with the game time left until it is due.
func (t Table) countdownLines(events []hunt.Event) []card.Text {
	return card.Each(events, func(e hunt.Event) card.Text {
		left := clock.Minutes(e.Due - t.Clock().Now)
		if left > clock.Day { // Beside days, minutes are only noise.
			left -= left % clock.Hour
		}
		return card.F("⏳ %s: **%s**%s", e.Note, card.Either(left > 0, card.F("in %s", left), "now"),
			card.If(e.Secret, " (secret)"))
	})
}

// EventSet returns the card that confirms a new event. The card must be private if the event is secret.
func (t Table) EventSet(e hunt.Event) card.Card {
	shown := card.New(card.Neutral, "", "On the clock", t.countdownLines([]hunt.Event{e})...)
	shown.Add(card.F("The clock stops at **%s**%s.", e.Due, card.If(e.Rain > 0, card.F(", and it rains for %s", e.Rain))),
		card.If(e.Secret, "The players will see only that it has stopped."))
	return shown
}

// Events returns a card that lists every event for a DM. The card has no lines if no event is secret.
func (s Screen) Events() card.Card {
	shown, all := card.New(card.Neutral, "", "On the clock"), s.AllEvents().Open(s.Witness)
	if len(all) > len(s.PublicEvents()) {
		shown.Add(s.countdownLines(all)...)
	}
	return shown
}
