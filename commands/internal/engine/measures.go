package engine

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/units"
)

// maxMeasureLength is the most characters in a typed duration, distance or movement rate. It allows for a whole entry
// pasted from a stat block.
const maxMeasureLength = 60

// Duration declares an option for a length of game time. Read it with Minutes.
func Duration(name, help string) Option[clock.Duration] {
	return Parsed(name, help, maxMeasureLength, clock.ParseDuration)
}

// SignedDuration is like Duration, but also accepts a leading + or -, to lengthen or shorten an existing duration.
func SignedDuration(name, help string) Option[clock.Duration] {
	return Parsed(name, help, maxMeasureLength, clock.ParseSignedDuration)
}

// Minutes returns a duration option in minutes, using the units of the campaign's edition. It adds a note to the reply
// about how the text was understood.
func Minutes(c *Context, option Option[clock.Duration]) clock.Minutes {
	length, how := option.Get(c).In(c.Edition().Scale)
	c.NoteRead(option, how)
	return length
}

// Hour declares an option for a time of day.
func Hour(name, help string) Option[units.Hour] {
	return Parsed(name, help, maxMeasureLength, units.ParseHour)
}

// Distance declares an option for a distance, such as 9 miles.
func Distance(name, help string) Option[hunt.Distance] {
	return Parsed(name, help, maxMeasureLength, hunt.ParseDistance)
}

// Move declares an option for a movement rate. Read it with ApplyMove.
func Move(name, help string) Option[units.Move] {
	return Parsed(name, help, maxMeasureLength, units.ParseMove)
}

// MoveOrOwn declares an option for a movement rate that overrides the travellers' own rates. The value "own" removes
// the override. Read it with ApplyMove.
func MoveOrOwn(name, help string) Option[units.Move] {
	return Parsed(name, help, maxMeasureLength, func(text string) (none units.Move, _ error) {
		if isOwn(text) {
			return none, nil
		}
		return units.ParseMove(text)
	})
}

func isOwn(text string) bool { return names.Plain(text) == "own" }

// ApplyMove sets inches to the option's movement rate, if the option was given. The value "own" gives 0. A rate that is
// out of range makes the request fail with a refusal.
func ApplyMove(c *Context, option Option[units.Move], inches *int) {
	read, how, err := option.Get(c).In(c.Edition().Scale)
	if acceptMove(c, option, how, err) {
		*inches = read
	}
}

// ApplyMoves is ApplyMove for a creature that may fly. It sets fly only if a flying rate was typed, as in 3"/48".
func ApplyMoves(c *Context, option Option[units.Move], land, fly *int) {
	onLand, inAir, how, err := option.Get(c).LandAndFly(c.Edition().Scale)
	if acceptMove(c, option, how, err) {
		*land, *fly = onLand, cmp.Or(inAir, *fly)
	}
}

// acceptMove reports whether a usable movement rate was given. It adds a note about how a valid rate was understood,
// and rejects an invalid one.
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

// Pace returns the speed, such as 2 mph, if one was typed in place of a movement rate. It adds a note about how the
// text was understood. ApplyMove and ApplyMoves reject such a speed.
func Pace(c *Context, option Option[units.Move]) (units.Pace, bool) {
	pace, isPace := option.Get(c).Pace()
	if isPace && names.Plain(c.Route.Args[option.spec.Name]) != pace.String() {
		c.NoteRead(option, "that is read as "+pace.String())
	}
	return pace, isPace
}
