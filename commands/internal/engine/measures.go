package engine

import (
	"spoor/commands/internal/card"
	"spoor/rules/names"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// measureLength has room for a measure in words, or a stat line's whole entry.
const measureLength = 60

// Duration declares a length of game time. Read it with Lapse.
func Duration(name, help string) Option[tracking.Duration] {
	return Parsed(name, help, measureLength, tracking.ParseDuration)
}

// SignedDuration is a Duration that may have a sign, to change another.
func SignedDuration(name, help string) Option[tracking.Duration] {
	return Parsed(name, help, measureLength, tracking.ParseSignedDuration)
}

// Lapse reads a duration by the campaign's edition. The note is as for ApplyMove.
func Lapse(c *Call, option Option[tracking.Duration]) (_ tracking.Lapse, note card.Text) {
	lapse, how := option.Get(c).In(c.Edition().Scale)
	return lapse, HowRead(option, how)
}

// HowRead words how an option was understood, or nothing if there is nothing to say.
func HowRead(option Declared, how string) card.Text {
	return card.If(how != "", card.F("For `%s`, %s.", option.Spec().Name, how))
}

// Hour declares a time of day.
func Hour(name, help string) Option[units.Hour] {
	return Parsed(name, help, measureLength, units.ParseHour)
}

// Miles declares a distance, which it gives in thousandths of a mile.
func Miles(name, help string) Option[int] { return Parsed(name, help, measureLength, units.ParseMiles) }

// Move declares a rate of movement. Read it with ApplyMove.
func Move(name, help string) Option[units.Move] {
	return Parsed(name, help, measureLength, units.ParseMove)
}

// MoveOrOwn declares a move that stands in for others, and that "own" clears. Read it with ApplyMoveOrOwn.
func MoveOrOwn(name, help string) Option[units.Move] {
	return Parsed(name, help, measureLength, func(text string) (none units.Move, _ error) {
		if isOwn(text) {
			return none, nil
		}
		return units.ParseMove(text)
	})
}

func isOwn(text string) bool { return names.Plain(text) == "own" }

// ApplyMoveOrOwn is ApplyMove, and sets 0 for "own".
func ApplyMoveOrOwn(c *Call, option Option[units.Move], inches *int) (note card.Text, _ error) {
	if isOwn(c.Route.Args[option.spec.Name]) {
		*inches = 0
		return "", nil
	}
	return ApplyMove(c, option, inches)
}

// ApplyMove sets a move in inches if the option was given, or refuses one that is out of range. Unless its meaning
// is obvious, the note says how it was understood, and the card must show that.
func ApplyMove(c *Call, option Option[units.Move], inches *int) (note card.Text, _ error) {
	move, given := option.Lookup(c)
	if !given {
		return "", nil
	}
	name := option.spec.Name
	read, how, err := move.In(c.Edition().Scale)
	if err != nil {
		return "", badOption(c.command, name, c.Route.Args[name], err)
	}
	*inches = read
	return HowRead(option, how), nil
}
