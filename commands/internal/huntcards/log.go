package huntcards

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/commands/internal/picture"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// Log returns a card that lists a trail's stops, with a chart. dm is nil for a player, whose chart shows the quarry's
// path only as far as the party has followed it. A DM's chart shows the whole path.
func (t Table) Log(v *hunt.View, stops []hunt.Stop, dm secret.Witness) card.Card {
	shown := card.New(card.Neutral, v.Name(), "The hunt so far")
	if len(stops) == 0 {
		shown.Add("No time has passed on this trail yet. It does when the party follows it.")
		return shown
	}
	shown.Add(card.If(len(stops) == input.StopsInLog, card.F("The latest %d stops:", input.StopsInLog)))
	shown.AddPage(logLines(stops), t.pageRoute("trail log", v))
	drawn := picture.Hunt{Hunted: v.IsHunted()}
	for _, stop := range hunt.Revealed(stops) {
		quarry, _ := stop.Quarry.Public()
		if dm != nil {
			quarry = stop.Quarry.Open(dm)
		}
		drawn.Add(stop.Began, stop.Marks, quarry)
	}
	markPlaces(&drawn, v, stops, dm)
	shown.Picture = drawn
	return shown
}

// markPlaces marks on the chart the lair and the legs with notes that the followers have reached. For a DM it also
// marks the legs between the followers and the quarry.
func markPlaces(drawn *picture.Hunt, v *hunt.View, stops []hunt.Stop, dm secret.Witness) {
	for _, stop := range stops {
		if stop.AtLair || stop.Note != "" {
			drawn.MarkPlace(stop.Mile(), stop.AtLair)
		}
	}
	// After a catch nothing lies between them, and opening the DM's view would make the card private for nothing.
	if dm != nil && stops[len(stops)-1].Ending != hunt.CaughtUp {
		for _, leg := range v.DMView(dm).Truth.Legs {
			drawn.MarkPlace(leg.Mile, leg.Lair)
		}
	}
}

// logLines returns a line for each stop. Consecutive waits share one line.
func logLines(stops []hunt.Stop) (lines []card.Text) {
	for i, stop := range stops {
		if stop.Ending == "" && i+1 < len(stops) && stops[i+1].Ending == "" {
			continue
		}
		what := cmp.Or(card.If(stop.AtLair, "The lair"), card.Plain(endings[stop.Ending].title), "A halt")
		lines = append(lines, card.Facts(card.F("`%s`", card.Text(stop.Time().String())), card.F("mile %s", stop.Mile()),
			cmp.Or(card.If(stop.Ending == hunt.OnTheTrail, card.Quote(stop.Note)), card.Join(" ", what, card.Quote(stop.Note)))))
	}
	return lines
}

// A PursuitChart holds the data for the picture of the party and its hunter.
// It is stored as JSON when the hunter is called off, so its tags must not change.
type PursuitChart struct {
	Hunter string      `json:"hunter"`
	Steps  []chartStep `json:"steps"`
}

type chartStep struct {
	Began clock.Time      `json:"began"`
	Marks []hunt.Mark     `json:"marks"`
	Party []hunt.Distance `json:"party"`
}

// NewPursuitChart makes a PursuitChart from the party's tracks and their log.
func NewPursuitChart(tracks *hunt.View, stops []hunt.Stop, w secret.Witness) PursuitChart {
	f := PursuitChart{Hunter: tracks.DMView(w).Truth.Hunter.Name}
	for _, stop := range stops {
		f.Steps = append(f.Steps, chartStep{stop.Began, stop.Marks, stop.Quarry.Open(w)})
	}
	return f
}

// Card returns a card with the chart as its picture.
func (f PursuitChart) Card() card.Card {
	drawn := picture.Hunt{Hunted: true, OfParty: true}
	for _, s := range f.Steps {
		drawn.Add(s.Began, s.Marks, s.Party)
	}
	shown := card.New(card.Neutral, f.Hunter, "The pursuit", "Miles against time, for the party and its hunter.")
	shown.Picture = drawn
	return shown
}

// Preview returns the chart's card for a DM, with a button that posts the chart through the route post.
func (f PursuitChart) Preview(post card.Route) card.Card {
	if f.Steps == nil {
		return card.New(card.Neutral, f.Hunter, "The pursuit", "No time has passed with it on the party's tracks.")
	}
	shown := f.Card()
	shown.Footer = "Posting it tells the table of the hunter"
	return shown.With(card.Button{Label: "Post picture", Style: card.Primary, Route: post})
}
