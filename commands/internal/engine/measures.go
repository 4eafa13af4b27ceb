package engine

import (
	"spoor/commands/internal/card"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// measureLength has room for a measure in words, or a stat line's whole entry.
const measureLength = 60

// Duration declares a length of game time.
func Duration(name, help string) Option[tracking.Span] {
	return Parsed(name, help, measureLength, tracking.ParseSpan)
}

// Lapse declares a length of game time that may have a sign, to change another.
func Lapse(name, help string) Option[tracking.Lapse] {
	return Parsed(name, help, measureLength, tracking.ParseLapse)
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
	return card.If(how != "", card.F("For `%s`, %s.", name, how)), nil
}
