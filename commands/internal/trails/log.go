package trails

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/picture"
	"spoor/rules/hunt"
)

// mostStops keeps the log of a very long hunt quick, and its picture readable.
const mostStops = 300

func showLog(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c, hunts.Posted)
	if err != nil {
		return card.Card{}, err
	}
	stops := hunt.Revealed(c.Tx.LatestStops(trail.ID, mostStops))
	shown := card.New(card.Neutral, trail.Name, "The hunt so far")
	if len(stops) == 0 {
		shown.Add("No time has passed on this trail yet. It does when the DM presses Follow.")
		return shown, nil
	}
	shown.Footer = hunts.HouseNote(c)
	shown.Add(card.If(len(stops) == mostStops, card.F("The latest %d stops:", mostStops)))
	shown.AddPage(logLines(stops), engine.PagesOf(c, "trail log", trail.ID))
	shown.Figure = chart(c, stops, trail.Progress().Hunted)
	return shown, nil
}

// logLines has a line for each stop, but one only for a run of waits.
func logLines(stops []hunt.Stop) (lines []card.Text) {
	for i, stop := range stops {
		if stop.Ending == "" && i+1 < len(stops) && stops[i+1].Ending == "" {
			continue
		}
		what := cmp.Or(card.If(stop.AtLair, "The lair"), card.Plain(hunts.Title(stop.Ending)), "Time passed")
		lines = append(lines, card.Facts(card.F("`%s`", card.Text(stop.Time().String())), card.F("mile %s", stop.Mile()),
			cmp.Or(card.If(stop.Ending == hunt.OnTheTrail, card.Quote(stop.Note)), card.Join(" ", what, card.Quote(stop.Note)))))
	}
	return lines
}

// chart has the quarry's line as far as it is revealed. A DM gets all of it, which makes the reply private.
func chart(c *engine.Call, stops []hunt.Stop, hunted bool) picture.Hunt {
	drawn := picture.Hunt{Hunted: hunted}
	for _, stop := range stops {
		quarry, _ := stop.Quarry.Public()
		if c.IsDM() {
			quarry = stop.Quarry.Open(c)
		}
		drawn.Add(stop.Began, stop.Marks, quarry)
	}
	return drawn
}
