package rolls

import (
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
)

// singleRollLines returns the lines for a formula that was rolled once. Each pool of dice, such as 2d6, gets a line,
// and a last line shows any arithmetic on their sums.
func singleRollLines(outcome dice.Outcome) (lines []card.Text) {
	for _, pool := range outcome.Pools {
		lines = append(lines,
			card.F("🎲 %s: %s**%d**", pool.Pool, card.If(len(pool.Dice) > 1, faceWords(pool)+" = "), pool.Sum))
	}
	working := outcome.Working(func(pool dice.RolledPool) string { return strconv.Itoa(pool.Sum) })
	total := strings.Replace(strconv.Itoa(outcome.Total), "-", "−", 1)
	return append(lines, card.If(!outcome.IsOnePool(), card.F("%s = **%s**", working, total)))
}

// formulaLines returns the lines for one formula on a card that shows several rolls. The first line names the formula.
// Each further line shows the total and the dice of one roll.
func formulaLines(formula dice.Formula, outcomes []dice.Outcome) []card.Text {
	formula.Repeats = 1
	lines := []card.Text{card.Join(" ",
		card.F("🎲 %s%s", formula, card.If(len(outcomes) > 1, card.F(", rolled %d times", len(outcomes)))),
		card.Quote(formula.Note))}
	for _, outcome := range outcomes {
		working := outcome.Working(func(pool dice.RolledPool) string {
			if outcome.IsOnePool() {
				return string(faceWords(pool))
			}
			return string(`\[` + faceWords(pool) + `\]`)
		})
		lines = append(lines, card.Facts(card.F("Total **%d**", outcome.Total), card.Text(working)))
	}
	return lines
}

// faceWords lists a pool's dice in the order rolled, and strikes out those that do not count.
func faceWords(pool dice.RolledPool) card.Text {
	each := card.Each(pool.Dice, func(die dice.Rolled) card.Text {
		return card.F(card.Either(die.Dropped, "~~%d~~", "%d"), die.Face)
	})
	return card.Join(" ", each...)
}
