package creatures

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/rules/bestiary"
)

// List is the creatures that a call can name: the book's and, with a DM's right, the campaign's own.
// To anyone else, one of the campaign's own is like any name that is not listed.
func List(c *engine.Call) bestiary.List {
	if c.Campaign.ID == 0 || !c.HasDMRight() {
		return bestiary.Book()
	}
	var own []bestiary.Creature
	for _, stored := range c.Tx.Creatures(c.Campaign.ID) {
		own = append(own, stored.Creature)
	}
	return bestiary.Book().With(own)
}

// Option declares a creature in free text. Read it with List, and put its Note on the card.
func Option(name, help string) engine.Option[string] {
	return engine.Text(name, help, values.Name).
		Suggest(func(c *engine.Call) []string { return List(c).Names() }).Aliases(bestiary.Book().Aliases)
}

// Note says what a typed name was taken for, or that it is not listed. It is empty if nothing was typed, or just
// the creature's name or plural. It tells no figure and never which list was used, so a public card can show it.
func Note(typed string, reading bestiary.Reading) card.Text {
	switch {
	case typed == "":
		return ""
	case !reading.Listed:
		return card.Join(" ", card.F("%s is not listed.", engine.Echo(reading.Name)), didYouMean(reading))
	case reading.Count > 0:
		return card.F("%s is read as **%s** × %d.", engine.Echo(typed), reading.Creature.Name, reading.Count)
	case reading.Creature.IsCalled(typed):
		return ""
	}
	return card.F("%s is read as **%s**.", engine.Echo(typed), reading.Creature.Name)
}

func didYouMean(reading bestiary.Reading) card.Text {
	return card.If(reading.Nearest != "", card.F("Did you mean **%s**?", reading.Nearest))
}
