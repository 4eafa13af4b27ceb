package creatures

import (
	"cmp"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/bestiary"
	"spoor/rules/units"
)

// Known is the creatures that one call can name.
type Known struct {
	bestiary.List
	call *engine.Context
}

// List is the creatures that a call can name: its edition's and, with a DM's right, the campaign's own.
// To anyone else, one of the campaign's own is like any name that is not listed.
func List(c *engine.Context) Known {
	if c.Campaign.ID == 0 || !c.HasDMRight() {
		return Known{book(c), c}
	}
	var own []bestiary.Creature
	for _, stored := range c.Tx.Creatures(c.Campaign.ID) {
		own = append(own, stored.Creature)
	}
	return Known{book(c).With(own), c}
}

// Read finds the creature that was typed. If the text names one of the campaign's own,
// a public reply waits until the DM presses Post. If it is a group, the card says how it was read.
func (k Known) Read(typed string) bestiary.Reading {
	reading := k.List.Read(typed)
	if reading.Secret != "" {
		k.call.NamesSecret(reading.Secret)
	}
	if reading.Group {
		k.call.Note(groupNote(typed, reading))
	}
	return reading
}

func groupNote(typed string, reading bestiary.Reading) card.Text {
	return card.F("%s is read as **%s**%s%s.%s", engine.Echo(typed), cmp.Or(reading.Creature.Name, reading.Name),
		card.If(reading.Count > 1, card.F(" × %d", reading.Count)),
		card.If(reading.MoveOf != "", card.F(", at the move of the **%s**", reading.MoveOf)),
		card.If(reading.UnlistedMount != "",
			card.F(" %s is not listed, so it does not change the move.", engine.Echo(reading.UnlistedMount))))
}

// book is the list whose moves are on the scale of the campaign's edition.
func book(c *engine.Context) bestiary.List { return bestiary.For(c.Edition().Scale) }

// aliases serves every edition, since an option's aliases are declared once.
func aliases(name string) []string {
	return slices.Concat(bestiary.Book().Aliases(name), bestiary.Fifth().Aliases(name))
}

// Option declares a creature in free text. Read it with Read.
func Option(name, help string) engine.Option[string] {
	return engine.Text(name, help, input.Name).
		Suggest(func(c *engine.Context) []string { return List(c).Names() }).Aliases(aliases)
}

// Read finds the creature that an option names, and notes how it was understood.
func Read(c *engine.Context, option engine.Option[string]) bestiary.Reading {
	reading := List(c).Read(option.Get(c))
	c.Note(Note(option.Get(c), reading))
	return reading
}

// Note says what a typed name was taken for, or that it is not listed. It is empty if nothing was typed, or just
// the creature's name or plural. It tells no figure and never which list was used, so a public card can show it.
func Note(typed string, reading bestiary.Reading) card.Text {
	switch {
	case typed == "":
		return ""
	case !reading.Listed:
		return card.Join(" ", card.F("%s is not listed.", engine.Echo(reading.Name)),
			card.If(reading.Nearest != "", card.F("Did you mean **%s**?", reading.Nearest)))
	case reading.Group:
		return "" // Known.Read has noted it
	case reading.Count > 0:
		return card.F("%s is read as **%s** × %d.", engine.Echo(typed), reading.Creature.Name, reading.Count)
	case reading.Creature.IsCalled(typed):
		return ""
	}
	return card.F("%s is read as **%s**.", engine.Echo(typed), reading.Creature.Name)
}

// NotListed refuses a name that is not listed. If the name could be several kinds it asks which,
// and otherwise it shows the refusal, with the nearest name and any other questions.
func NotListed(c *engine.Context, option engine.Option[string], reading bestiary.Reading, refusal card.Card,
	others ...engine.Question,
) error {
	typed := option.Get(c)
	if kinds := book(c).Kinds(typed); len(kinds) > 1 {
		return option.Asks("Which kind?").Among(kinds...).Refuse("Which kind?",
			card.F("%s could be any of these: %s.", engine.Echo(typed), strings.Join(kinds, ", ")))
	}
	if reading.Nearest != "" {
		others = slices.Insert(others, 0, option.Asks("Did you mean this kind?").Among(reading.Nearest))
	}
	return engine.RefuseAsking(refusal, others...)
}

// Animals lists the book's creatures that are kept as mounts or war dogs. Those that can be bought come first.
func Animals(c *engine.Context) []string {
	var bought, others []string
	for _, name := range book(c).Names() {
		switch creature := book(c).Read(name).Creature; {
		case creature.Riding == "" || creature.HitDice == "":
		case creature.Origin == bestiary.Bought:
			bought = append(bought, name)
		case creature.Riding != bestiary.NotRidden:
			others = append(others, name)
		}
	}
	return append(bought, others...)
}

// CheckMove notes a typed move that is far below the listed one, which is in inches.
func CheckMove(c *engine.Context, option engine.Option[units.Move], listed int) {
	c.NoteRead(option, option.Get(c).SlowRateWarning(listed, c.Edition().Scale))
}

// ApplyMoves sets the moves that were typed. Whatever is given a flying move flies.
func ApplyMoves(c *engine.Context, option engine.Option[units.Move], land, fly *int, flying *bool) {
	var typed int
	if engine.ApplyMoves(c, option, land, &typed); typed > 0 {
		*fly, *flying = typed, true
	}
}
