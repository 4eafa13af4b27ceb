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

// Known is a bestiary of the creatures that the user of one request may name.
type Known struct {
	bestiary.List
	call *engine.Context
}

// List returns the bestiary for a request: the edition's built-in creatures and, for a DM, the campaign's own. For
// other users, the campaign's own creatures are treated as unknown names.
func List(c *engine.Context) Known {
	if c.Campaign.ID == 0 || !c.HasDMRight() {
		return Known{builtInBestiary(c), c}
	}
	var own []bestiary.Creature
	for _, stored := range c.Tx.Creatures(c.Campaign.ID) {
		own = append(own, stored.Creature)
	}
	return Known{builtInBestiary(c).With(own), c}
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

// builtInBestiary returns the built-in creatures whose movement rates are in the units of the campaign's edition.
func builtInBestiary(c *engine.Context) bestiary.List { return bestiary.For(c.Edition().Scale) }

// creatureAliases returns a creature's other names in every edition, since an option's aliases are declared only
// once.
func creatureAliases(name string) []string {
	return slices.Concat(bestiary.Book().Aliases(name), bestiary.Fifth().Aliases(name))
}

// Option declares an option that takes a creature's name as free text. The function Read looks the name up.
func Option(name, help string) engine.Option[string] {
	return engine.Text(name, help, input.Name).
		Suggest(func(c *engine.Context) []string { return List(c).Names() }).Aliases(creatureAliases)
}

// Read finds the creature that an option names, and notes how it was understood.
func Read(c *engine.Context, option engine.Option[string]) bestiary.Reading {
	reading := List(c).Read(option.Get(c))
	c.Note(Note(option.Get(c), reading))
	return reading
}

// Note returns a line that says which creature a typed name matched, or that none did. The line is empty if nothing
// was typed, or if the name matched exactly. It reveals no statistics, so a public card can show it.
func Note(typed string, reading bestiary.Reading) card.Text {
	switch {
	case typed == "":
		return ""
	case !reading.Listed:
		return card.Join(" ", card.F("%s is not listed.", engine.Echo(reading.Name)),
			card.If(reading.Nearest != "", card.F("Did you mean **%s**?", reading.Nearest)))
	case reading.Group:
		return "" // Known.Read has already added a note about the group.
	case reading.Count > 0:
		return card.F("%s is read as **%s** × %d.", engine.Echo(typed), reading.Creature.Name, reading.Count)
	case reading.Creature.IsCalled(typed):
		return ""
	}
	return card.F("%s is read as **%s**.", engine.Echo(typed), reading.Creature.Name)
}

// NotListed returns the error for a creature name that is not in the bestiary. If the name fits several creatures,
// the error asks which was meant. Otherwise it shows the refusal card, the nearest name and the other questions.
func NotListed(c *engine.Context, option engine.Option[string], reading bestiary.Reading, refusal card.Card,
	others ...engine.Question,
) error {
	typed := option.Get(c)
	if kinds := builtInBestiary(c).Kinds(typed); len(kinds) > 1 {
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
	for _, name := range builtInBestiary(c).Names() {
		switch creature := builtInBestiary(c).Read(name).Creature; {
		case creature.Riding == "" || creature.HitDice == "":
		case creature.Origin == bestiary.Bought:
			bought = append(bought, name)
		case creature.Riding != bestiary.NotRidden:
			others = append(others, name)
		}
	}
	return append(bought, others...)
}

// CheckMove adds a warning to the reply if the typed movement rate is far below listed, the bestiary's rate in
// inches.
func CheckMove(c *engine.Context, option engine.Option[units.Move], listed int) {
	c.NoteRead(option, option.Get(c).SlowRateWarning(listed, c.Edition().Scale))
}

// ApplyMoves stores the typed land and flying movement rates. It sets flying to true if a flying rate was typed.
func ApplyMoves(c *engine.Context, option engine.Option[units.Move], land, fly *int, flying *bool) {
	var typed int
	if engine.ApplyMoves(c, option, land, &typed); typed > 0 {
		*fly, *flying = typed, true
	}
}
