package huntcards

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

// Time returns a card with the game time and the sky, and a button that moves the clock.
func (t Table) Time(title string, news card.Text) card.Card {
	now := t.Clock()
	shown := card.New(card.Neutral, "", title, TimeAndSky(now), news, card.Facts(nextLightLine(now), rainLeftLine(now)))
	shown.Add(t.hunterSignLine())
	shown.Add(t.countdownLines(t.PublicEvents())...)
	if t.AwaitsDM() {
		shown.Add(awaitsDMLine)
	} else {
		shown.Offer(t.waitButton())
	}
	return shown.With(card.ButtonTo("Party", "party show"), partyPeekButton)
}

// ClockChanged returns the card that follows a change to the clock. That is the card of the trail inView, which may
// be nil, or else the party's travel card, or else the time card. Any reason why the clock stopped replaces the
// title.
func (t Table) ClockChanged(inView *hunt.View, title string, news card.Text, report hunt.Report) card.Card {
	var shown card.Card
	stopped, tone := headline(report)
	title, news = cmp.Or(stopped, title), card.Join("\n", news, reportLines(report))
	switch now, p := t.Clock(), t.Party(); {
	case inView != nil && inView.Status() != hunt.Ended:
		shown = t.Trail(inView, title, news, rainLeftLine(now))
	case p.OffTrail && (p.PlayersLead || !p.HasArrived()):
		shown = t.Travelling(title, news, rainLeftLine(now))
	default:
		shown = t.Time(title, news)
	}
	shown.Tone = tone
	shown.Add(card.Few(5, card.Each(report.OtherTrails, holdersChangeLine))...)
	return shown
}

func holdersChangeLine(change hunt.HoldersChange) card.Text {
	return card.F("%s: %s", change.Trail, card.Facts(
		card.If(change.Lost != nil, "**lost** by "+FewNames(change.Lost)),
		card.If(change.Regained != nil, "regained by "+FewNames(change.Regained))))
}

func nextLightLine(now clock.Clock) card.Text {
	if now.IsDay() {
		return card.F("Dusk in %s, at %s", now.Until(now.Dusk), now.Dusk)
	}
	return card.F("Dawn in %s, at %s", now.Until(now.Dawn), now.Dawn)
}

func rainLeftLine(now clock.Clock) card.Text {
	return card.If(now.RainFor > 0, card.F("The rain ends in %s", now.RainFor))
}
