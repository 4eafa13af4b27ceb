package scene

import (
	"spoor/commands/internal/card"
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
// The card must show the note.
func Length(c *engine.Call, option engine.Option[tracking.Duration]) (_ clock.Minutes, note card.Text, _ error) {
	lapse, note := engine.Lapse(c, option)
	length := hunt.MinutesOf(lapse.Span + tracking.Minute/2)
	switch {
	case length > clock.LongestStep:
		return 0, "", engine.Refuse("That is too long",
			"At most 30 days pass at a time: type `for:30 days`, and then the rest.",
			"To skip ahead with nothing moving or ageing: `/time set day:90`.")
	case length == 0 && c.Given(option):
		return 0, "", engine.Refuse("That is too short", note, "Time passes in whole minutes: `for:10 min`.")
	}
	return length, note, nil
}
