package chases

import (
	"spoor/commands/internal/card"
	"spoor/rules/chase"
	"spoor/store"
)

// standing is where a running chase is on the ladder, and who has the edge.
func standing(ch store.Chase) []card.Text {
	rungs := []card.Text{"🎯"}
	for _, d := range chase.Ladder() {
		if d == ch.Die {
			rungs = append(rungs, card.F("**‹%s›**", d))
		} else {
			rungs = append(rungs, card.F("%s", d))
		}
	}
	return []card.Text{
		card.F("**Round %d** · **Next die %s**%s", ch.Played, ch.Die, card.If(ch.AnyOne, " · any 1 catches")),
		card.Join(" ", append(rungs, "💨")...),
		card.If(ch.Run > 0, card.F("Top faces in a row: **%d** of %d to escape", ch.Run, chase.RunToEscape)),
		card.If(ch.Lasting != chase.Neither,
			card.Join(" ", card.F("Lasting: **%s**", edgeWords[ch.Lasting]), card.Quote(ch.EdgeReason))),
		card.If(ch.Earned != chase.Edges{}, card.F("Next roll: **%s**", card.Join(" and ",
			card.If(ch.Earned.Pursuers, edgeWords[chase.Pursuers]),
			card.If(ch.Earned.Quarry, edgeWords[chase.Quarry])))),
		card.If(ch.Edges(chase.Neither).Cancel(), "The edges cancel on the next roll."),
	}
}

// outlook is the clock and the odds.
func outlook(ch store.Chase, clock chase.Clock, odds chase.Odds) []card.Text {
	return []card.Text{
		clockWords(ch, clock),
		card.F("**Capture odds %s**", card.Percent(odds.Caught)),
		card.Facts(card.F("Escape %s", card.Percent(odds.Escaped)),
			card.If(clock.SafeIn > 0, card.F("safety %s", card.Percent(odds.Safe))),
			card.If(clock.MoraleAfter > 0, card.F("giving up %s", card.Percent(odds.GaveUp)))),
	}
}

func edgeOdds(forecast chase.Forecast) card.Text {
	return card.F("Capture is %s if the pursuers get an edge now, and %s if the quarry does.",
		card.Percent(forecast.PursuersEdge.Caught), card.Percent(forecast.QuarryEdge.Caught))
}

func clockWords(ch store.Chase, clock chase.Clock) card.Text {
	if clock.SafeIn == 0 && clock.MoraleAfter == 0 {
		return "⏳ No clock" +
			card.If(ch.Played == 0, ", which favours the pursuers. Set one: `/chase edit safe-in:6`")
	}
	refuge := card.Text("Safety")
	if clock.Haven != "" {
		refuge = card.F("Reaches %s", clock.Haven)
	}
	return "⏳ " + card.Facts(
		card.If(clock.SafeIn > 0, card.F("%s in %s", refuge, card.Count(clock.SafeIn-ch.Played, "round"))),
		card.If(clock.MoraleAfter > 0, card.F("Morale %d checked %s", clock.Morale, moraleFrom(ch, clock))))
}

func moraleFrom(ch store.Chase, clock chase.Clock) card.Text {
	if wait := clock.MoraleAfter - ch.Played; wait > 1 {
		return card.F("in %d rounds", wait)
	}
	return "each round"
}
