// Package rolls implements /roll, which rolls any dice expression and shows each die.
package rolls

import (
	"fmt"
	"slices"
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/dice"
	"spoor/rules/names"
)

var (
	expression = engine.Parsed("expression", "The dice: d20+5 adv, 2d6+1, d%, 4d6kh3, (2d4+1)x10, 6x3d6",
		int(input.Note), dice.ParseSeries).Required()
	note = engine.Text("note", "What the roll is for", input.Note)
)

// Group declares /roll.
var Group = engine.Standalone(&engine.Command{
	Path: "roll", Summary: "Roll any dice", Example: "expression:2d6+1 note:damage", Anywhere: true,
	Options: []engine.Declared{expression, note, engine.TableDice, engine.Visibility}, Run: rollDice, Stake: describeRoll,
})

// describeRoll returns the Stake for /roll. A Stake describes a roll that a DM asks a player for.
func describeRoll(c *engine.Context) (engine.Stake, error) {
	if c.RollsBlind() {
		return engine.Stake{Lines: []card.Text{"A blind roll: only the DM will see it."}}, nil
	}
	series := expression.Get(c)
	return engine.Stake{Lines: []card.Text{card.F("🎲 **%s**", series), card.Quote(combinedNote(c, series...))}}, nil
}

// combinedNote joins any words that the user typed beside the dice formulas with the "note" option.
func combinedNote(c *engine.Context, formulas ...dice.Formula) string {
	var notes []string
	for _, formula := range formulas {
		notes = append(notes, formula.Note)
	}
	notes = slices.DeleteFunc(append(notes, note.Get(c)), func(words string) bool { return words == "" })
	return strings.Join(notes, " · ")
}

func rollDice(c *engine.Context) (card.Card, error) {
	series := expression.Get(c)
	each, err := series.Roll(c.Dice)
	if err != nil {
		return card.Card{}, engine.Refuse("Check the expression", card.F("I cannot roll %s: %s.", series, err))
	}
	outcomes := slices.Concat(each...)
	shown := card.New(card.Neutral, c.User.Name, "Total "+totalsWords(outcomes))
	if len(outcomes) == 1 {
		shown.Add(singleRollLines(outcomes[0])...)
		shown.Add(card.Quote(combinedNote(c, series...)))
	} else {
		shown.Title = "Totals " + totalsWords(outcomes)
		for i, formula := range series {
			shown.Add(formulaLines(formula, each[i])...)
		}
		shown.Add(card.Quote(note.Get(c)))
	}
	c.SummarizeWith(historySummary(series, outcomes), combinedNote(c, series...))
	return shown, nil
}

func totalsWords(outcomes []dice.Outcome) string {
	each := make([]string, len(outcomes))
	for i, outcome := range outcomes {
		each[i] = strconv.Itoa(outcome.Total)
	}
	return strings.Join(each, ", ")
}

// historySummary returns the text of a roll's history entry. The text lists each die after the totals, unless that
// would only repeat the totals.
func historySummary(series dice.Series, outcomes []dice.Outcome) string {
	var rolled []string
	for _, outcome := range outcomes {
		for _, pool := range outcome.Pools {
			for _, die := range pool.Dice {
				rolled = append(rolled, strconv.Itoa(die.Face))
			}
		}
	}
	text := fmt.Sprintf("Rolled %s: %s", series, totalsWords(outcomes))
	if strings.Join(rolled, ", ") == totalsWords(outcomes) {
		return text
	}
	return text + " (" + names.Clip(strings.Join(rolled, " "), 60) + ")"
}
