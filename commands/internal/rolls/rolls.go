// Package rolls is /roll: any dice, with every one shown.
package rolls

import (
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/dice"
	"spoor/rules/names"
)

var (
	expression = engine.Parsed("expression", "The dice: d20, 2d6+1, d%, 4d6kh3", int(values.Note), dice.Parse).Required()
	note       = engine.Text("note", "What the roll is for", values.Note)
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
	return engine.Stake{Lines: []card.Text{card.F("🎲 **%s**", expression.Get(c)), card.Quote(note.Get(c))}}, nil
}

func roll(c *engine.Call) (card.Card, error) {
	asked := expression.Get(c)
	result := asked.Roll(c.Dice)
	shown := card.New(card.Neutral, c.User.Name, fmt.Sprintf("Total %d", result.Total))
	var rolled []string
	for _, term := range result.Terms {
		shown.Add(termLine(term))
		for _, die := range term.Dice {
			rolled = append(rolled, fmt.Sprint(die.Face))
		}
	}
	shown.Add(card.Quote(note.Get(c)))
	summary := fmt.Sprintf("Rolled %s: %d", asked, result.Total)
	if len(rolled) > 1 || len(result.Terms) > 1 {
		summary += " (" + names.Clip(strings.Join(rolled, " "), 60) + ")"
	}
	c.SummarizeWith(summary, note.Get(c))
	return shown, nil
}

func termLine(term dice.RolledTerm) card.Text {
	if term.Die == 0 && term.Minus {
		return card.Signed(-term.Sum)
	} else if term.Die == 0 {
		return card.Signed(term.Sum)
	}
	faces := make([]card.Text, len(term.Dice))
	for i, die := range term.Dice {
		strike := card.If(die.Dropped, "~~")
		faces[i] = card.F("%s%d%s", strike, die.Face, strike)
	}
	sign := card.If(term.Minus, "−")
	if len(faces) == 1 {
		return card.F("🎲 %s%s: **%s**", sign, term.Term, faces[0])
	}
	return card.F("🎲 %s%s: %s = **%d**", sign, term.Term, card.Join(" ", faces...), term.Sum)
}
