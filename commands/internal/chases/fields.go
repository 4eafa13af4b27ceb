package chases

import (
	"cmp"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/rules/chase"
	"spoor/store"
)

// Fields returns the chase's public values with their labels. Callers compare two such lists to show what changed.
func Fields(ch store.Chase) []card.Field {
	clock, _ := ch.Clock.Public()
	return fieldsWithClock(ch, clock)
}

func fieldsWithClock(ch store.Chase, clock chase.Clock) []card.Field {
	who := dmRolls
	if ch.AnyoneRolls {
		who = anyoneRolls
	}
	return []card.Field{
		card.Words("name", ch.Name), card.Words("quarry", ch.Quarry), card.Words("pursuers", ch.Pursuers),
		card.Words("round", strconv.Itoa(ch.Played)), card.Words("die", ch.Die.String()),
		card.Words("top rolls in a row", strconv.Itoa(ch.Run)), card.Words("lasting edge", string(ch.Lasting)),
		card.Flag("pursuers' edge next roll", ch.Earned.Pursuers),
		card.Flag("quarry's edge next roll", ch.Earned.Quarry),
		card.Flag("any-one", ch.AnyOne), card.Words("rollers", string(who)),
		card.Number("safe-in", clock.SafeIn), card.Words("haven", clock.Haven),
		card.Number("morale-after", clock.MoraleAfter), card.Number("morale", clock.Morale),
		card.Flag("secret-clock", !ch.Clock.Shown), card.Words("chase", cmp.Or(endingTitles[ch.Ending], "Running")),
	}
}
