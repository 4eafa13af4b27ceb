package engine

import (
	"spoor/commands/internal/card"
	"spoor/rules/dice"
)

// TableDice is the option for the results of dice that were rolled at a real table. A command only has to declare it:
// Context.Dice then returns those results in place of random ones.
var TableDice = Parsed("dice", "Dice that you rolled by hand, in order: 4 11", 6000, dice.ParseFaces).For(Strict)

// BadDice returns the refusal for table dice that do not fit the roll.
func BadDice(err error) error {
	return Refuse("Check the dice", card.F("That won't do: %s.", err),
		"Give `dice` in the order that the rules roll them, or leave it out and I will roll.")
}

func (c *Context) noteTableDice(on *card.Card) {
	used := listFaces("Table dice, rolled by hand: ", c.Dice.Used())
	on.Footer = string(card.Facts(card.Text(on.Footer), used, listFaces("Unused dice: ", c.Dice.Unused())))
}

func listFaces(label card.Text, faces []dice.Face) card.Text {
	listed := card.Each(faces, func(face dice.Face) card.Text { return card.Text(face.String()) })
	return card.If(listed != nil, label+card.Join(" ", card.Few(21, listed)...))
}
