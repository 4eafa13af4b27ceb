package hunts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/picture"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
)

func showLog(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	stops := hunt.Revealed(c.Tx.LatestStops(h.ID, values.StopsInLog))
	shown := card.New(card.Neutral, h.Name, "The hunt so far")
	if len(stops) == 0 {
		shown.Add("No time has passed on this trail yet. It does when the party follows it.")
		return shown, nil
	}
	shown.Add(card.If(len(stops) == values.StopsInLog, card.F("The latest %d stops:", values.StopsInLog)))
	shown.AddPage(logLines(stops), engine.PagesOf(c, "trail log", h.ID))
	shown.Figure = chart(c, stops, h.Progress().Hunted)
	return shown, nil
}

// logLines has a line for each stop, but one only for a run of waits.
func logLines(stops []hunt.Stop) (lines []card.Text) {
	for i, stop := range stops {
		if stop.Ending == "" && i+1 < len(stops) && stops[i+1].Ending == "" {
			continue
		}
		what := cmp.Or(card.If(stop.AtLair, "The lair"), card.Plain(scene.Title(stop.Ending)), "A halt")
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
