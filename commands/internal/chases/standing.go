package chases

import (
	"math"

	"spoor/commands/internal/card"
	"spoor/rules/chase"
	"spoor/store"
)

const edgeExplanation card.Text = "The side with the edge rolls two dice and keeps the better."

// hasEdge reports whether a side has the edge on the next roll.
func hasEdge(ch store.Chase) bool { return ch.Edges(chase.Neither).Net() != chase.Neither }

// positionLines returns the lines that show a running chase's round and die, what the next roll can do, and which side
// has the edge.
func positionLines(ch store.Chase) []card.Text {
	rungs := []card.Text{"🎯"}
	for _, d := range chase.Ladder() {
		rungs = append(rungs, card.F(card.Either(d == ch.Die, "**‹%s›**", "%s"), d))
	}
	return []card.Text{
		card.F("**Round %d** · **Next die %s**", ch.Played, ch.Die),
		card.Join(" ", append(rungs, "💨")...),
		nextRollLine(ch),
		card.If(ch.Run > 0, card.F("Highest face in a row: **%d** of the %d that let the quarry escape.",
			ch.Run, chase.RunToEscape)),
		card.If(ch.Lasting != chase.Neither,
			card.Join(" ", card.F("Every roll: **%s**", edgeWords[ch.Lasting]), card.Quote(ch.EdgeReason))),
		card.If(ch.Earned != chase.Edges{}, card.F("Next roll: **%s**", card.Join(" and ",
			card.If(ch.Earned.Pursuers, edgeWords[chase.Pursuers]),
			card.If(ch.Earned.Quarry, edgeWords[chase.Quarry])))),
		card.If(ch.Edges(chase.Neither).Cancel(), "The edges cancel on the next roll."),
		card.If(hasEdge(ch), edgeExplanation),
	}
}

// nextRollLine returns the line that says which results of the next roll catch the quarry, close the gap or widen it.
// The line reveals nothing about the time limit, which may be secret.
func nextRollLine(ch store.Chase) card.Text {
	top, oneCatches := int(ch.Die), ch.EndsOn(1) == chase.Caught
	closest, closing := 1, ch.HighestClosingFace()
	if oneCatches {
		closest = 2
	}
	return card.Join(" ",
		card.If(oneCatches, "**A 1 catches the quarry.**"),
		card.If(closing >= closest, card.F("On %d to %d the pursuers close in.", closest, closing)),
		card.F(card.Either(ch.EndsOn(top) == chase.Escaped,
			"**On %d the quarry escapes.**", "On %d the quarry pulls away."), top),
		card.If(!oneCatches, "Only a 1 on the d4 catches."))
}

// Cards omit an ending whose probability is under minOddsShown. They omit the effect of an edge if it changes the
// probability of capture by less than minOddsChangeShown.
const minOddsShown, minOddsChangeShown = 0.01, 0.05

func captureOddsLine(odds chase.Odds) card.Text {
	return card.F("**Capture odds %s**", card.Percent(odds.Caught))
}

// escapeOddsLine returns the line that gives the odds of each way in which the quarry may stay free.
func escapeOddsLine(odds chase.Odds) card.Text {
	line := func(ending card.Text, chance float64) card.Text {
		return card.If(chance >= minOddsShown, ending+" "+card.Percent(chance))
	}
	return card.Facts(line("Escape on the dice", odds.Escaped), line("Time runs out", odds.Safe),
		line("Pursuers give up", odds.GaveUp))
}

// edgeOddsLine returns the line that says what the odds of capture would be if either side had the edge.
func edgeOddsLine(forecast chase.Forecast) card.Text {
	with := func(side chase.Side, odds chase.Odds) card.Text {
		return card.If(math.Abs(odds.Caught-forecast.Now.Caught) >= minOddsChangeShown,
			card.F("%s with the %s", card.Percent(odds.Caught), edgeWords[side]))
	}
	swings := card.Join(", or ", with(chase.Pursuers, forecast.PursuersEdge), with(chase.Quarry, forecast.QuarryEdge))
	return card.If(swings != "", "Capture would be "+swings+".")
}

// timeLimitLine returns the line that says when the quarry gets away and when the pursuers check morale.
func timeLimitLine(ch store.Chase, clock chase.Clock) card.Text {
	var limit card.Text
	switch left := card.Count(clock.SafeIn-ch.Played, "round"); {
	case clock.SafeIn > 0 && clock.Haven != "":
		limit = card.F("The quarry reaches %s in %s", clock.Haven, left)
	case clock.SafeIn > 0:
		limit = card.F("The quarry gets away in %s", left)
	default:
		limit = card.Facts(card.If(clock.MoraleAfter == 0, "No time limit"),
			card.If(clock.Haven != "", card.F("The quarry is making for %s", clock.Haven)))
	}
	from := card.Either(clock.MoraleAfter > ch.NextRound(), card.F("From round %d", clock.MoraleAfter), "Each round")
	return "⏳ " + card.Facts(limit,
		card.If(clock.MoraleAfter > 0,
			card.F("%s the pursuers give up if 2%s comes to over %d", from, clock.MoraleDie, clock.Morale)))
}
