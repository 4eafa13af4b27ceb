package rolls

import (
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
)

// singleRoll gives each pool a line, and then any arithmetic on their sums.
func singleRoll(outcome dice.Outcome) (lines []card.Text) {
	for _, pool := range outcome.Pools {
		lines = append(lines,
			card.F("🎲 %s: %s**%d**", pool.Pool, card.If(len(pool.Dice) > 1, faces(pool)+" = "), pool.Sum))
	}
	working := outcome.Working(func(pool dice.RolledPool) string { return strconv.Itoa(pool.Sum) })
	total := strings.Replace(strconv.Itoa(outcome.Total), "-", "−", 1)
	return append(lines, card.If(!outcome.IsOnePool(), card.F("%s = **%s**", working, total)))
}

// oneOfSeveral names a formula, and gives each of its rolls a line, with its dice in their places.
func oneOfSeveral(formula dice.Formula, outcomes []dice.Outcome) []card.Text {
	formula.Repeats = 1
	lines := []card.Text{card.Join(" ",
		card.F("🎲 %s%s", formula, card.If(len(outcomes) > 1, card.F(", rolled %d times", len(outcomes)))),
		card.Quote(formula.Note))}
	for _, outcome := range outcomes {
		working := outcome.Working(func(pool dice.RolledPool) string {
			if outcome.IsOnePool() {
				return string(faces(pool))
			}
			return string(`\[` + faces(pool) + `\]`)
		})
		lines = append(lines, card.Facts(card.F("Total **%d**", outcome.Total), card.Text(working)))
	}
	return lines
}

// faces lists a pool's dice in the order rolled, and strikes out those that do not count.
func faces(pool dice.RolledPool) card.Text {
	each := card.Each(pool.Dice, func(die dice.Rolled) card.Text {
		return card.F(card.Either(die.Dropped, "~~%d~~", "%d"), die.Face)
	})
	return card.Join(" ", each...)
}
