package engine

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/units"
)

// measureLength is the most characters in a typed measure. It allows for a whole entry pasted from a stat block.
const measureLength = 60

// Duration declares a length of game time. Read it with Minutes.
func Duration(name, help string) Option[clock.Duration] {
	return Parsed(name, help, measureLength, clock.ParseDuration)
}

// SignedDuration is a Duration that may have a sign, to change another.
func SignedDuration(name, help string) Option[clock.Duration] {
	return Parsed(name, help, measureLength, clock.ParseSignedDuration)
}

// Minutes reads a duration by the campaign's edition, and notes how it was read.
func Minutes(c *Context, option Option[clock.Duration]) clock.Minutes {
	length, how := option.Get(c).In(c.Edition().Scale)
	c.NoteRead(option, how)
	return length
}

// Hour declares a time of day.
func Hour(name, help string) Option[units.Hour] {
	return Parsed(name, help, measureLength, units.ParseHour)
}

// Distance declares a distance, such as 9 miles.
func Distance(name, help string) Option[hunt.Distance] {
	return Parsed(name, help, measureLength, hunt.ParseDistance)
}

// Move declares a rate of movement. Read it with ApplyMove.
func Move(name, help string) Option[units.Move] {
	return Parsed(name, help, measureLength, units.ParseMove)
}

// MoveOrOwn declares a move that overrides the movers' own. The value "own" removes the
// override. Read it with ApplyMove.
func MoveOrOwn(name, help string) Option[units.Move] {
	return Parsed(name, help, measureLength, func(text string) (none units.Move, _ error) {
		if isOwn(text) {
			return none, nil
		}
		return units.ParseMove(text)
	})
}

func isOwn(text string) bool { return names.Plain(text) == "own" }

// ApplyMove sets a move in inches if the option was given, and 0 for "own". It rejects one that is out of range.
func ApplyMove(c *Context, option Option[units.Move], inches *int) {
	read, how, err := option.Get(c).In(c.Edition().Scale)
	if acceptMove(c, option, how, err) {
		*inches = read
	}
}

// ApplyMoves is ApplyMove for something that may fly. It sets fly only if a flying move was typed, as in 3"/48".
func ApplyMoves(c *Context, option Option[units.Move], land, fly *int) {
	onLand, inAir, how, err := option.Get(c).LandAndFly(c.Edition().Scale)
	if acceptMove(c, option, how, err) {
		*land, *fly = onLand, cmp.Or(inAir, *fly)
	}
}

// acceptMove reports whether a move was given and can be used. It notes how the move was read, or rejects it.
func acceptMove(c *Context, option Option[units.Move], how string, err error) bool {
	name, typed := option.spec.Name, c.Route.Args[option.spec.Name]
	switch {
	case typed == "" || isOwn(typed):
		return typed != ""
	case err != nil:
		c.rejected = cmp.Or(c.rejected, badOption(c.command, name, typed, err))
		return false
	}
	c.NoteRead(option, how)
	return true
}

// Pace reports whether a pace, such as 2 mph, was typed in place of a move, and notes how it was read.
// ApplyMove and ApplyMoves reject a pace.
func Pace(c *Context, option Option[units.Move]) (units.Pace, bool) {
	pace, isPace := option.Get(c).Pace()
	if isPace && names.Plain(c.Route.Args[option.spec.Name]) != pace.String() {
		c.NoteRead(option, "that is read as "+pace.String())
	}
	return pace, isPace
}
