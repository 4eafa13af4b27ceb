package engine

import (
	"fmt"
	"strings"

	"spoor/commands/internal/card"
	"spoor/rules/dice"
)

// TableDice are faces rolled at a real table. A command that rolls has only to declare the option.
var TableDice = Parsed("dice", "Faces rolled at a real table, in order: 4 11", 6000, dice.ParseFaces).For(Strict)

// BadDice refuses a face that its die lacks.
func BadDice(err error) error {
	return Refuse("Check the dice", card.F("That won't do: %s.", err),
		"Give `dice` in the order that the rules roll them, or leave it out and I will roll.")
}

// WithholdDice keeps the faces of the table dice off the card, when what they decide is still secret.
func (c *Call) WithholdDice() { c.diceWithheld = true }

func (c *Call) noteTableDice(on *card.Card) {
	var notes []string
	if on.Footer != "" {
		notes = append(notes, on.Footer)
	}
	if used := c.Dice.Used(); c.diceWithheld {
		notes = append(notes, "Table dice, kept secret")
	} else if len(used) > 0 {
		notes = append(notes, "Table dice: "+listFaces(used))
	}
	if unused := c.Dice.Unused(); len(unused) > 0 {
		notes = append(notes, "Unused dice: "+listFaces(unused))
	}
	on.Footer = strings.Join(notes, " · ")
}

func listFaces(faces []dice.Face) string {
	const most = 20
	listed := strings.Trim(fmt.Sprint(faces[:min(most, len(faces))]), "[]")
	if len(faces) > most {
		listed += fmt.Sprintf(" and %d more", len(faces)-most)
	}
	return listed
}
