// Package rolls is /roll: any dice, with every one shown.
package rolls

import (
	"fmt"
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/dice"
	"spoor/rules/names"
)

var (
	expression = engine.Parsed("expression", "The dice: d20+5 adv, 2d6+1, d%, 4d6kh3, (2d4+1)x10, 6x3d6",
		int(values.Note), dice.ParseFormula).Required()
	note = engine.Text("note", "What the roll is for", values.Note)
)

// Family declares /roll.
var Family = engine.Alone(&engine.Command{
	Path: "roll", Summary: "Roll any dice", Example: "expression:2d6+1 note:damage", Anywhere: true,
	Options: []engine.Declared{expression, note, engine.TableDice, engine.Visibility}, Run: roll, Stake: stake,
})

func stake(c *engine.Call) (engine.Stake, error) {
	if c.RollsBlind() {
		return engine.Stake{Lines: []card.Text{"A blind roll: only the DM will see it."}}, nil
	}
	formula := expression.Get(c)
	return engine.Stake{Lines: []card.Text{card.F("🎲 **%s**", formula), card.Quote(noteOf(c, formula))}}, nil
}

// noteOf joins the words after the dice with the option note.
func noteOf(c *engine.Call, formula dice.Formula) string {
	if formula.Note != "" && c.Given(note) {
		return formula.Note + " · " + note.Get(c)
	}
	return formula.Note + note.Get(c)
}

func roll(c *engine.Call) (card.Card, error) {
	formula := expression.Get(c)
	outcomes, err := formula.Roll(c.Dice)
	if err != nil {
		return card.Card{}, engine.Refuse("Check the expression", card.F("I cannot roll %s: %s.", formula, err))
	}
	shown := card.New(card.Neutral, c.User.Name, "Total "+totals(outcomes))
	if len(outcomes) == 1 {
		shown.Add(singleRoll(outcomes[0])...)
	} else {
		shown.Title = "Totals " + totals(outcomes)
		shown.Add(repeatedRoll(formula, outcomes)...)
	}
	shown.Add(card.Quote(noteOf(c, formula)))
	c.SummarizeWith(summary(formula, outcomes), noteOf(c, formula))
	return shown, nil
}

func totals(outcomes []dice.Outcome) string {
	each := make([]string, len(outcomes))
	for i, outcome := range outcomes {
		each[i] = strconv.Itoa(outcome.Total)
	}
	return strings.Join(each, ", ")
}

// summary names the faces too, unless the total is the only one.
func summary(formula dice.Formula, outcomes []dice.Outcome) string {
	var rolled []string
	for _, outcome := range outcomes {
		for _, pool := range outcome.Pools {
			for _, die := range pool.Dice {
				rolled = append(rolled, strconv.Itoa(die.Face))
			}
		}
	}
	text := fmt.Sprintf("Rolled %s: %s", formula, totals(outcomes))
	if strings.Join(rolled, ", ") == totals(outcomes) {
		return text
	}
	return text + " (" + names.Clip(strings.Join(rolled, " "), 60) + ")"
}
