package scene

import (
	"spoor/commands/internal/engine"
	"spoor/commands/internal/trackers"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// The options that several of the party's commands have.
var (
	PartyGround = trackers.Ground.Help("The country from here on (the last that they crossed)").For(engine.DM)
	MarchDice   = engine.TableDice.Help("A forced march's d100, from a real table; anyone can read what you type")
)

// Length reads how long the user has asked to pass, in whole minutes. It is 0 if the option was not given.
func Length(c *engine.Call, option engine.Option[tracking.Duration]) clock.Minutes {
	length := hunt.MinutesOf(engine.Lapse(c, option).Span + tracking.Minute/2)
	switch {
	case length > clock.LongestStep:
		c.Reject("That is too long", "At most 30 days pass at a time: type `for:30 days`, and then the rest.",
			"To skip ahead with nothing moving or ageing: `/time set day:90`.")
		return 0
	case length == 0 && c.Given(option):
		c.Reject("That is too short", "Time passes in whole minutes: `for:10 min`.")
	}
	return length
}
