// Package clocks is /time: the campaign's clock, and its weather.
package clocks

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/party"
	"spoor/rules/tracking"
)

type weather string

const (
	clearSky weather = "clear"
	rain     weather = "rain"
)

var (
	day   = engine.Int("day", "Which day of the campaign", values.Day)
	at    = engine.Hour("at", "The time of day: 18:00, 6pm, noon")
	dawn  = engine.Hour("dawn", "When it gets light (06:00)")
	dusk  = engine.Hour("dusk", "When it gets dark (18:00)")
	night = engine.Choice("night", "The light at night: dark, or poor under a moon (dark)", values.Choices[tracking.Light]{
		values.Of(tracking.Darkness, "Dark"), values.Of(tracking.PoorLight, "Poor: a moon or torches"),
	})
	length = engine.Duration("for", "How long: 2h, 3 days, 20 min")
	until  = engine.Hour("until", "Until the next: dawn, dusk, noon, 21:00")
	sky    = engine.Choice("sky", "The weather from now on", values.Choices[weather]{
		values.Of(clearSky, "Clear"), values.Of(rain, "Rain or snow"),
	}).Required()
)

// Family declares /time.
var Family = engine.NewFamily("time", "The campaign's clock", []*engine.Command{
	{Path: "time show", Summary: "The day, the time and the sky", ReadOnly: true, Run: show},
	{
		Path: "time pass", Summary: "Let time pass while the party stays put", Example: "until:dawn", Access: engine.DM,
		Options: []engine.Declared{length, until}, Run: onTheClock(pass),
	},
	{
		Path: "time weather", Summary: "Start or stop the rain", Example: "sky:rain for:3h", Access: engine.DM,
		Options: []engine.Declared{sky, length.Help("How long it rains (until you stop it)")}, Run: onTheClock(setWeather),
	},
	{
		Path: "time set", Summary: "Correct the clock; nothing moves or ages", Example: "at:4pm night:poor",
		Access:  engine.DM,
		Options: []engine.Declared{day, at, dawn, dusk, night}, Run: onTheClock(set),
	},
}...)

// Camp declares the leaders' button that camps or rests, for the family /party.
var Camp = &engine.Command{Path: "party camp", ButtonOnly: true, Access: scene.Leader, Run: onTheClock(camp)}

func camp(c *engine.Call) (change, error) { return wait(c, scene.Of(c).Journey().CampFor()) }

func pass(c *engine.Call) (change, error) {
	switch now := c.Campaign.Clock; {
	case c.Given(length) && c.Given(until):
		return change{}, engine.Refuse("One or the other",
			"Give `for` or `until`, not both: `/time pass for:2h`, or `/time pass until:dawn`.")
	case c.Given(length):
		return wait(c, scene.Length(c, length))
	case c.Given(until):
		at, how := until.Get(c).Next(now.Now.OfDay(), now.Dawn, now.Dusk)
		c.NoteRead(until, how)
		return wait(c, now.Until(at))
	}
	return change{}, engine.Refuse("For how long?", "Type `/time pass for:2h`, or `/time pass until:dawn`.")
}

func wait(c *engine.Call, minutes clock.Minutes) (change, error) {
	wasWeary := c.Campaign.Party.March.Marched > 0
	step, err := scene.Of(c).Step(nil, func(j *party.Journey) (hunt.Step, error) { return j.Wait(minutes), nil })
	now, done := c.Campaign.Clock, change{title: "Time passes", step: step}
	if now.Now.OfDay() == now.Dawn {
		done.title = "Dawn"
	} else if wasWeary && c.Campaign.Party.March.Marched == 0 && !c.Given(length, until) {
		done.title = "Rested"
	}
	c.Summarize(fmt.Sprintf("Passed the time: %s → %s", step.Began, now.Now))
	return done, err
}

func setWeather(c *engine.Call) (change, error) {
	now, title := &c.Campaign.Clock, "Rain"
	before := weatherWords(*now)
	switch {
	case sky.Get(c) == clearSky && c.Given(length):
		c.Reject("A clear sky needs no length", "It stays clear until you start the rain: `/time weather sky:clear`.")
	case sky.Get(c) == clearSky:
		now.RainFor, title = 0, "Clear sky"
	case c.Given(length):
		if now.RainFor = hunt.MinutesOf(engine.Lapse(c, length).Span); now.RainFor == 0 {
			c.Reject("That is too short", "It rains for a minute at least: `/time weather sky:rain for:1h`.")
		}
	default:
		now.RainFor = clock.Endless
	}
	c.Tx.SaveCampaign(&c.Campaign)
	c.Summarize(fmt.Sprintf("Set the weather: %s → %s", before, weatherWords(*now)))
	return change{title: title}, nil
}

func weatherWords(c clock.Clock) string {
	switch c.RainFor {
	case 0:
		return "clear"
	case clock.Endless:
		return "rain"
	default:
		return "rain for " + hunt.SpanOf(c.RainFor).String()
	}
}

func set(c *engine.Call) (change, error) {
	if !c.Given(day, at, dawn, dusk, night) {
		return change{}, engine.Refuse("Nothing to change", "Say what is different: `/time set day:3 at:noon`.")
	}
	before, now := c.Campaign.Clock, &c.Campaign.Clock
	if hour, given := dawn.Lookup(c); given {
		now.Dawn = hour.At(before.Dawn, before.Dusk)
	}
	if hour, given := dusk.Lookup(c); given {
		at, how := hour.AsDusk(now.Dawn, before.Dusk)
		now.Dusk = at
		c.NoteRead(dusk, how)
	}
	if now.Dawn == now.Dusk {
		return change{}, engine.Refuse("Dawn and dusk must differ", "For example: `/time set dawn:5am dusk:9pm`.")
	}
	timeOfDay := now.Now.OfDay()
	if hour, given := at.Lookup(c); given {
		timeOfDay = hour.At(now.Dawn, now.Dusk)
	}
	now.Now = clock.At(day.Or(c, now.Now.Day()), timeOfDay)
	if light, given := night.Lookup(c); given {
		now.Moonlit = light == tracking.PoorLight
	}
	c.Tx.SaveCampaign(&c.Campaign)
	changes := cmp.Or(card.Changes(fields(before), fields(*now)), "no change")
	c.Summarize("Set the clock: " + changes)
	return change{title: "Clock set", note: card.Plain(changes)}, nil
}

func fields(c clock.Clock) []card.Field {
	return []card.Field{
		card.Words("time", c.Now.String()), card.Words("dawn", c.Dawn.String()), card.Words("dusk", c.Dusk.String()),
		card.Words("night", string(card.Either(c.Moonlit, "poor", "dark"))),
	}
}
