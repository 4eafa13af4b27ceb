package huntcards

import (
	"spoor/commands/internal/card"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var endings = map[hunt.Ending]struct {
	title string
	tone  card.Tone
}{
	hunt.CaughtUp:   {"Caught up", card.Good},
	hunt.Arrived:    {"Arrived", card.Good},
	hunt.Exhausted:  {"Exhausted", card.Bad},
	hunt.Pursued:    {"Pursued", card.Bad},
	hunt.Nightfall:  {"Nightfall", card.Mixed},
	hunt.Lost:       {"Trail lost", card.Bad},
	hunt.OnTheTrail: {"On the trail", card.Neutral},
	hunt.OnTheMove:  {"On the move", card.Neutral},
}

// Title returns a card title that says why the clock stopped. It returns "" after an uneventful wait.
func Title(report hunt.Report) string {
	title, _ := headline(report)
	return title
}

// headline returns the title and the tone of the card for a report. A catch, an arrival or exhaustion takes priority
// over a hunter or an event in the same minute.
func headline(report hunt.Report) (string, card.Tone) {
	switch ending := report.Ending; {
	case report.AtLair:
		return "Caught up at the lair", card.Good
	case ending == hunt.CaughtUp || ending == hunt.Arrived || ending == hunt.Exhausted:
	case report.Pursued:
		return "Pursued", card.Bad
	case report.Events != nil:
		return "The time has come", card.Mixed
	case report.Interrupted() && ending != hunt.Lost && report.Note == "":
		return "The clock stops", card.Mixed
	}
	return endings[report.Ending].title, endings[report.Ending].tone
}

// reportLines returns lines about what happened while the clock ran: events, saving throws, and hunts that ended.
func reportLines(report hunt.Report) card.Text {
	lines := card.Each(report.Events, func(note string) card.Text { return "⏰ " + card.Bold(note) })
	lines = append(lines, forcedMarchLine(report))
	if report.HuntsEnded != nil {
		lines = append(lines, card.F("The hunt is over: %s.", FewNames(report.HuntsEnded)))
	}
	return card.Join("\n", lines...)
}

// TimeAndSky gives the game time and the sky in one line.
func TimeAndSky(c clock.Clock) card.Text { return card.Facts(card.F("**%s**", c.Now), skyWords(c)) }

func skyWords(c clock.Clock) card.Text {
	if c.IsDay() {
		return card.Either(c.Raining(), "🌧️ rain", "☀️ clear")
	}
	return card.Either(hunt.SkyLight(c) == tracking.PoorLight, "🌙 poor light", "🌙 dark") + card.If(c.Raining(), ", rain")
}

// FewNames formats names in bold. It shortens a list of more than three, ending with "and 2 more" or the like.
func FewNames(names []string) card.Text {
	return card.Join(", ", card.Few(3, card.Each(names, card.Bold))...)
}

func memberNames(members hunt.Roster) card.Text {
	var names []string
	for _, m := range members {
		names = append(names, m.Name)
	}
	return FewNames(names)
}

var travelWords = map[hunt.Travels]card.Text{
	"": "by day", hunt.ByDay: "by day", hunt.ByNight: "by night", hunt.Always: "day and night",
}
