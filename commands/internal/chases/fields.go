package chases

import (
	"cmp"
	"strconv"

	"spoor/commands/internal/card"
	"spoor/rules/chase"
	"spoor/store"
)

// Fields lists all that anyone may see change about a chase, for showing before and after.
func Fields(ch store.Chase) []card.Field {
	clock, _ := ch.Clock.Public()
	return fieldsWith(ch, clock)
}

func fieldsWith(ch store.Chase, clock chase.Clock) []card.Field {
	who := dmRolls
	if ch.AnyoneRolls {
		who = anyoneRolls
	}
	text := func(label, value string) card.Field { return card.Field{Label: label, Value: value} }
	return []card.Field{
		text("name", ch.Name), text("quarry", ch.Quarry), text("pursuers", ch.Pursuers),
		text("round", strconv.Itoa(ch.Played)), text("die", ch.Die.String()),
		text("top faces in a row", strconv.Itoa(ch.Run)), text("lasting edge", string(ch.Lasting)),
		card.Flag("pursuers' edge next roll", ch.Earned.Pursuers),
		card.Flag("quarry's edge next roll", ch.Earned.Quarry),
		card.Flag("any-one", ch.AnyOne), text("rollers", string(who)),
		card.Number("safe-in", clock.SafeIn), text("haven", clock.Haven),
		card.Number("morale-after", clock.MoraleAfter), card.Number("morale", clock.Morale),
		card.Flag("secret-clock", !ch.Clock.Shown), text("chase", cmp.Or(endingTitles[ch.Ending], "Running")),
	}
}
