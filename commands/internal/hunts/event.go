package hunts

import (
	"errors"
	"fmt"
	"math"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
)

var (
	eventNote     = engine.Text("note", "What happens: The ship sails", input.Note).Required()
	eventIn       = engine.Duration("in", "How long from now: 14h, 3 days")
	eventDay      = day.Help("Or on which day of the campaign, with at")
	eventAt       = timeOfDay.Help("At what time of day: midnight, 6pm, dawn")
	eventIsSecret = engine.Bool("secret", "Only a DM sees it, and hears why the clock stopped")
	eventRain     = engine.Duration("rain", "How long it rains from then: 3h")
	removeEvent   = engine.Bool("remove", "Take the event with this note off the clock")
	pickedEvent   = engine.Int("event", "", input.Range{Min: 1, Max: math.MaxInt}).Required()

	eventNoun = engine.Noun[hunt.Event]{
		Word: "event", Name: func(e hunt.Event) string { return e.Note }, HowTo: "`/time show` lists them.",
	}
)

func setEvent(s *session) (card.Card, error) {
	if removeEvent.Get(s.Context) {
		return dropEvent(s)
	}
	// Looking among the secret events does not make the reply private, unless it then tells of one.
	e := s.game.PartyView().EventNoted(eventNote.Get(s.Context)).Open(s.Telling())
	due, err := eventTime(s.Context)
	if err != nil {
		return card.Card{}, err
	}
	e.Due, e.Secret = due, eventIsSecret.Or(s.Context, e.Secret)
	if s.Given(eventRain) {
		e.Rain = engine.Minutes(s.Context, eventRain)
	}
	if e.Secret {
		s.SawSecret()
	}
	switch err := s.game.SetEvent(e); {
	case errors.Is(err, hunt.ErrPast):
		return refuse("That is not in the future", card.F("It is now **%s**. Give a later time, such as `in:2h`.",
			s.Campaign.Clock.Now))
	case err != nil:
		return refuse("Too many events", card.F("A campaign holds at most %d.", hunt.MaxEvents),
			"To make room, give the `note` of one with `remove:true`.")
	}
	s.game.Save()
	s.Summarize(fmt.Sprintf("Put “%s” on the clock, for %s", e.Note, e.Due))
	return s.cards().EventSet(e), nil
}

// eventTime returns when an event is due, from the command's options. With `at` and no `day`, the event is due at the
// next such time of day.
func eventTime(c *engine.Context) (clock.Time, error) {
	switch now := c.Campaign.Clock; {
	case c.Given(eventIn) && c.Given(eventDay, eventAt):
		return 0, engine.Refuse("One or the other", "Give `in`, or else `day` with `at`, but not both.")
	case c.Given(eventIn):
		return now.Now + clock.Time(engine.Minutes(c, eventIn)), nil
	case c.Given(eventAt) && c.Given(eventDay):
		return clock.At(eventDay.Get(c), eventAt.Get(c).At(now.Dawn, now.Dusk)), nil
	case c.Given(eventAt):
		return now.After(untilNext(c, eventAt)).Now, nil
	}
	when := eventIn.Asks("When: how long from now?").Among(usualLengths...).OrTyped("14 hours, or 4 days")
	if c.Given(eventDay) {
		when = eventAt.Asks("When on that day?").Among("dawn", "noon", "dusk", "midnight").OrTyped("6pm, or 21:30")
	}
	return 0, when.Refuse("When?", "Say how long from now, as in `in:2 days`, or give both `day:3` and `at:midnight`.")
}

func dropEvent(s *session) (card.Card, error) {
	e, err := eventNoun.Pick(s.Context, eventNote, s.game.PartyView().AllEvents().Open(s.Telling()))
	if err != nil {
		return card.Card{}, err
	}
	return s.takeOffClock(e), nil
}

// dropPickedEvent removes the event that the DM picked from the "Remove a deadline" menu.
func dropPickedEvent(s *session) (card.Card, error) {
	for _, e := range s.game.PartyView().AllEvents().Open(s.Telling()) {
		if e.ID == hunt.EventID(pickedEvent.Get(s.Context)) {
			return s.takeOffClock(e), nil
		}
	}
	return card.Card{}, eventNoun.Gone()
}

func (s *session) takeOffClock(e hunt.Event) card.Card {
	if e.Secret {
		s.SawSecret()
	}
	s.game.RemoveEvent(e.ID)
	s.game.Save()
	s.Summarize(fmt.Sprintf("Took “%s” off the clock", e.Note))
	return card.New(card.Muted, "", "Off the clock", card.F("~~%s~~", e.Note))
}

// carryOn lets the players go on after a secret event has stopped the clock.
func carryOn(s *session) (card.Card, error) {
	s.game.DismissEvents()
	s.game.Save()
	s.Summarize("Let the party carry on")
	return s.cards().Stop("The party carries on"), nil
}
