package hunts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

type weather string

const (
	clearSky weather = "clear"
	rainySky weather = "rain"
)

var (
	day       = engine.Int("day", "Which day of the campaign", input.Day)
	timeOfDay = engine.Hour("at", "The time of day: 18:00, 6pm, noon")
	dawn      = engine.Hour("dawn", "When it gets light (06:00)")
	dusk      = engine.Hour("dusk", "When it gets dark (18:00)")
	night     = engine.Choice("night", "The light at night: dark, or poor under a moon (dark)",
		input.Choices[tracking.Light]{
			input.Of(tracking.Darkness, "Dark"), input.Of(tracking.PoorLight, "Poor: a moon or torches"),
		})
	passFor   = engine.Duration("for", "How long: 2h, 3 days, 20 min")
	passUntil = engine.Hour("until", "Until the next: dawn, dusk, noon, 21:00")
	rainFor   = passFor.Help("How long it rains (until you stop it)")
	sky       = engine.Choice("sky", "The weather from now on", input.Choices[weather]{
		input.Of(clearSky, "Clear"), input.Of(rainySky, "Rain or snow"),
	}).Required()
)

// usualLengths are the choices of a question about a length of time.
var usualLengths = []string{
	"10 minutes", "30 minutes", "1 hour", "2 hours", "3 hours", "4 hours", "6 hours", "8 hours", "12 hours",
	"1 day", "2 days", "3 days", "5 days", "7 days", "14 days", "30 days",
}

// Time declares /time.
var Time = engine.NewGroup("time", "The campaign's clock", []*engine.Command{
	{Path: "time show", Summary: "The day, the time and the sky", ReadOnly: true, Run: withGame(showTime)},
	{
		Path: "time pass", Summary: "Let time pass while the party stays put", Example: "until:dawn", Access: engine.DM,
		Options: options{passFor, passUntil}, Run: onClock(passTime),
	},
	{
		Path: "time weather", Summary: "Start or stop the rain", Example: "sky:rain for:3h", Access: engine.DM,
		Options: options{sky, rainFor}, Run: onClock(setWeather),
	},
	{
		Path: "time set", Summary: "Correct the clock; nothing moves or ages", Example: "at:4pm night:poor",
		Access: engine.DM, Options: options{day, timeOfDay, dawn, dusk, night}, Run: onClock(setClock),
	},
	{
		Path: "time event", Summary: "Put a deadline or a storm on the clock, which stops at it",
		Example: "note:The ship sails in:2 days", Access: engine.DM, Form: deadlineForm,
		Options: options{eventNote, eventIn, eventDay, eventAt, eventIsSecret, eventRain, removeEvent},
		Run:     withGame(setEvent),
	},
	{
		Path: "time drop-event", ButtonOnly: true, Access: engine.DM, Options: options{pickedEvent},
		Run: withGame(dropPickedEvent),
	},
	{Path: "time carry-on", ButtonOnly: true, Access: engine.DM, Run: withGame(carryOn)},
}...)

// onClock wraps act, which changes the clock, as a handler. act receives the pressed or followed trail, or nil. The
// handler refuses a button that was drawn before the clock last moved.
func onClock(act func(*session, *hunt.View) (card.Card, error)) engine.Handler {
	return withGame(func(s *session) (card.Card, error) {
		inView, err := s.trailInView()
		if err != nil {
			return card.Card{}, err
		}
		if s.Outdated(s.Campaign.Stamp) {
			return card.Card{}, engine.RefuseOutdated(s.cards().ClockChanged(inView, "How things stand", "", hunt.Report{}))
		}
		return act(s, inView)
	})
}

// stepLength returns the game time that the option asks to pass, or 0 if the option was not given.
func stepLength(c *engine.Context, option engine.Option[clock.Duration]) clock.Minutes {
	length := engine.Minutes(c, option)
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

// untilNext returns how long it is until the clock next shows the time of day in an option. If that was a bare
// hour, such as 6, the card notes which half of the day it was taken for.
func untilNext(c *engine.Context, option engine.Option[units.Hour]) clock.Minutes {
	now := c.Campaign.Clock
	at, how := option.Get(c).Next(now.Now.OfDay(), now.Dawn, now.Dusk)
	c.NoteRead(option, how)
	return now.Until(at)
}

func showTime(s *session) (card.Card, error) {
	shown := s.cards().Time("The time", "")
	if aside := s.Aside(s.screen().Events); aside != nil && aside.Lines != nil {
		shown.Aside = aside
	}
	return shown, nil
}

func makeCamp(s *session, inView *hunt.View) (card.Card, error) {
	report, err := s.game.Camp(inView.ID(), s.Dice)
	if err != nil {
		return s.refuse(err, nil)
	}
	return s.saveAndShowWait(report, inView, string(card.Either(report.Rested, "Rested", "Time passes"))), nil
}

func passTime(s *session, inView *hunt.View) (card.Card, error) {
	var length clock.Minutes
	switch {
	case s.Given(passFor) && s.Given(passUntil):
		return refuse("One or the other",
			"Give `for` or `until`, not both: `/time pass for:2h`, or `/time pass until:dawn`.")
	case s.Given(passFor):
		length = stepLength(s.Context, passFor)
	case s.Given(passUntil):
		length = untilNext(s.Context, passUntil)
	default:
		return card.Card{}, engine.RefuseAsking(
			card.New(card.Muted, "", "For how long?", "Pick a time, or type one: `/time pass for:2h`."),
			passFor.Asks("For how long?").Among(usualLengths...).OrTyped("45 minutes, or 4 days"),
			passUntil.Asks("Or until when?").Among("dawn", "noon", "dusk", "midnight"))
	}
	report, err := s.game.Wait(length, inView.ID(), s.Dice)
	if err != nil {
		return s.refuse(err, nil)
	}
	return s.saveAndShowWait(report, inView, "Time passes"), nil
}

// saveAndShowWait saves the game after a wait, and draws the reply. The title is used unless the wait ended at dawn.
func (s *session) saveAndShowWait(report hunt.Report, inView *hunt.View, title string) card.Card {
	s.game.Save()
	s.Summarize(fmt.Sprintf("Passed the time: %s → %s", report.Began, report.Ended()))
	if report.Ended().OfDay() == s.Campaign.Clock.Dawn {
		title = "Dawn"
	}
	return s.tellDM(report, nil, s.cards().ClockChanged(inView, title, "", report))
}

func setWeather(s *session, inView *hunt.View) (card.Card, error) {
	before, now, title := s.Campaign.Clock, s.Campaign.Clock, "Rain"
	switch {
	case sky.Get(s.Context) == clearSky && s.Given(rainFor):
		return refuse("A clear sky needs no length", "It stays clear until you start the rain: `/time weather sky:clear`.")
	case sky.Get(s.Context) == clearSky:
		now.RainFor, title = 0, "Clear sky"
	case s.Given(rainFor):
		if now.RainFor = engine.Minutes(s.Context, rainFor); now.RainFor == 0 {
			s.Reject("That is too short", "It rains for a minute at least: `/time weather sky:rain for:1h`.")
		}
	default:
		now.RainFor = clock.Endless
	}
	report := s.game.SetClock(now, inView.ID())
	s.game.Save()
	s.Summarize(fmt.Sprintf("Set the weather: %s → %s", weatherWords(before), weatherWords(now)))
	return s.cards().ClockChanged(inView, title, "", report), nil
}

func weatherWords(c clock.Clock) string {
	switch c.RainFor {
	case 0:
		return "clear"
	case clock.Endless:
		return "rain"
	default:
		return "rain for " + c.RainFor.String()
	}
}

func setClock(s *session, inView *hunt.View) (card.Card, error) {
	if !s.Given(day, timeOfDay, dawn, dusk, night) {
		return refuse("Nothing to change", "Say what is different: `/time set day:3 at:noon`.")
	}
	before, now := s.Campaign.Clock, applyClockOptions(s.Context, s.Campaign.Clock)
	if now.Dawn == now.Dusk {
		return refuse("Dawn and dusk must differ", "For example: `/time set dawn:5am dusk:9pm`.")
	}
	report := s.game.SetClock(now, inView.ID())
	s.game.Save()
	changes := cmp.Or(card.Changes(clockFields(before), clockFields(now)), "no change")
	s.Summarize("Set the clock: " + changes)
	return s.cards().ClockChanged(inView, "Clock set", card.Plain(changes), report), nil
}

// applyClockOptions returns a clock with whichever options were given applied to it.
func applyClockOptions(c *engine.Context, now clock.Clock) clock.Clock {
	if hour, given := dawn.Lookup(c); given {
		now.Dawn = hour.At(now.Dawn, now.Dusk)
	}
	if hour, given := dusk.Lookup(c); given {
		at, how := hour.AsDusk(now.Dawn, now.Dusk)
		now.Dusk = at
		c.NoteRead(dusk, how)
	}
	at := now.Now.OfDay()
	if hour, given := timeOfDay.Lookup(c); given {
		at = hour.At(now.Dawn, now.Dusk)
	}
	now.Now = clock.At(day.Or(c, now.Now.Day()), at)
	if light, given := night.Lookup(c); given {
		now.Moonlit = light == tracking.PoorLight
	}
	return now
}

func clockFields(c clock.Clock) []card.Field {
	return []card.Field{
		card.Words("time", c.Now.String()), card.Words("dawn", c.Dawn.String()), card.Words("dusk", c.Dusk.String()),
		card.Words("night", string(card.Either(c.Moonlit, "poor", "dark"))),
	}
}
