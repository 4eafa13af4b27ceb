package chases

import (
	"fmt"
	"math"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/commands/internal/input"
	"spoor/rules/chase"
	"spoor/rules/secret"
	"spoor/store"
)

// standing is where a running chase is on the ladder, and who has the edge.
func standing(ch store.Chase) []card.Text {
	rungs := []card.Text{"🎯"}
	for _, d := range chase.Ladder() {
		rungs = append(rungs, card.F(card.Either(d == ch.Die, "**‹%s›**", "%s"), d))
	}
	return []card.Text{
		card.F("**Round %d** · **Next die %s**%s", ch.Played, ch.Die, card.If(ch.AnyOne, " · any 1 catches")),
		card.Join(" ", append(rungs, "💨")...),
		card.If(ch.Run > 0, card.F("Top rolls to escape: **%d** of %d", ch.Run, chase.RunToEscape)),
		card.If(ch.Lasting != chase.Neither,
			card.Join(" ", card.F("Every roll: **%s**", edgeWords[ch.Lasting]), card.Quote(ch.EdgeReason))),
		card.If(ch.Earned != chase.Edges{}, card.F("Next roll: **%s**", card.Join(" and ",
			card.If(ch.Earned.Pursuers, edgeWords[chase.Pursuers]),
			card.If(ch.Earned.Quarry, edgeWords[chase.Quarry])))),
		card.If(ch.Edges(chase.Neither).Cancel(), "The edges cancel on the next roll."),
	}
}

// An ending less likely than the first, or an edge that moves the odds by less than the second, is not worth a line.
const leastOdds, leastSwing = 0.01, 0.05

func hasClock(clock chase.Clock) bool { return clock.SafeIn > 0 || clock.MoraleAfter > 0 }

// outlook is the clock and the odds. With no clock, escape is simply the rest.
func outlook(ch store.Chase, clock chase.Clock, odds chase.Odds) []card.Text {
	other := func(ending card.Text, chance float64) card.Text {
		return card.If(hasClock(clock) && chance >= leastOdds, ending+" "+card.Percent(chance))
	}
	return []card.Text{
		clockWords(ch, clock),
		card.F("**Capture odds %s**", card.Percent(odds.Caught)),
		card.Facts(other("Escape", odds.Escaped), other("Safety", odds.Safe), other("Giving up", odds.GaveUp)),
	}
}

func edgeOdds(forecast chase.Forecast) card.Text {
	with := func(side chase.Side, odds chase.Odds) card.Text {
		return card.If(math.Abs(odds.Caught-forecast.Now.Caught) >= leastSwing,
			card.F("%s with the %s", card.Percent(odds.Caught), edgeWords[side]))
	}
	swings := card.Join(", or ", with(chase.Pursuers, forecast.PursuersEdge), with(chase.Quarry, forecast.QuarryEdge))
	return card.If(swings != "", "Capture would be "+swings+".")
}

func clockWords(ch store.Chase, clock chase.Clock) card.Text {
	if !hasClock(clock) {
		return "⏳ No time limit"
	}
	left := card.Count(clock.SafeIn-ch.Played, "round")
	from := card.Either(clock.MoraleAfter > ch.Played+1, card.F("from round %d", clock.MoraleAfter), "each round")
	return "⏳ " + card.Facts(
		card.If(clock.SafeIn > 0,
			left+card.Either(clock.Haven == "", " to get away", card.F(" to reach %s", clock.Haven))),
		card.If(clock.MoraleAfter > 0, card.F("Pursuers check morale %d %s", clock.Morale, from)))
}

// clockMenu offers a chase with no clock some lengths for one, each with the odds that it would give.
func clockMenu(ch store.Chase, clock chase.Clock, mark string) []card.Menu {
	if hasClock(clock) {
		return nil
	}
	menu := safeIn.Menu("Safe in how many rounds?"+mark, card.To("chase edit", ch.ID))
	menu.Route.Stamp = int64(ch.Stamp)
	for _, rounds := range []int{2, 3, 4, 5, 6, 8, 10} {
		if clock.SafeIn = ch.Played + rounds; clock.SafeIn > input.Clock.Max {
			break
		}
		ch.Clock = secret.HideIf(false, clock)
		forecast, _ := ch.Forecast().Public()
		menu.Add(strconv.Itoa(rounds), fmt.Sprintf("%d rounds: capture %.0f%%", rounds, 100*forecast.Now.Caught))
	}
	if menu.Choices == nil {
		return nil
	}
	return []card.Menu{menu}
}
