package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/names"
	"spoor/rules/secret"
)

// MaxEvents is the most events that a campaign can have.
const MaxEvents = 10

// An EventID identifies an Event. It is 0 for one that has not been stored yet.
type EventID int64

// An Event is something that the DM has scheduled. The clock stops when it reaches one. A public event is then removed,
// but a secret event stays and halts the party until a DM has been told of it.
type Event struct {
	ID     EventID
	Note   string
	Due    clock.Time
	Secret bool
	Rain   clock.Minutes // Rain is the length of the rain that the event starts, if any.
}

// The reasons why an event cannot be set.
var (
	ErrPast          = errors.New("that time is not in the future")
	ErrTooManyEvents = errors.New("the campaign has no room for another event")
)

// SetEvent puts an event on the clock. If the event has an ID, it replaces that one.
func (g *Game) SetEvent(e Event) error {
	at := slices.IndexFunc(g.state.Events, func(other Event) bool { return other.ID == e.ID && e.ID != 0 })
	switch {
	case e.Due <= g.state.Clock.Now:
		return ErrPast
	case at >= 0:
		g.state.Events[at] = e
	case len(g.state.Events) >= MaxEvents:
		return ErrTooManyEvents
	default:
		g.state.Events = append(g.state.Events, e)
	}
	return nil
}

// RemoveEvent takes an event off the clock.
func (g *Game) RemoveEvent(id EventID) {
	g.state.Events = slices.DeleteFunc(g.state.Events, func(e Event) bool { return e.ID == id })
}

// DismissEvents lets the party go on after secret events have stopped the clock, and returns those events.
func (g *Game) DismissEvents() secret.Kept[[]Event] {
	due := g.dueSecretEvents()
	g.state.Events = slices.DeleteFunc(g.state.Events, func(e Event) bool { return slices.Contains(due, e) })
	return secret.Hide(due)
}

// eventsWhere lists the events that meet a condition, soonest first.
func (g *Game) eventsWhere(keep func(Event) bool) (kept []Event) {
	for _, e := range g.state.Events {
		if keep(e) {
			kept = append(kept, e)
		}
	}
	slices.SortStableFunc(kept, func(a, b Event) int { return cmp.Compare(a.Due, b.Due) })
	return kept
}

func (g *Game) dueSecretEvents() []Event {
	return g.eventsWhere(func(e Event) bool { return e.Secret && e.Due <= g.state.Clock.Now })
}

// untilNextEvent returns how long it is until the next event, or 0 if none is to come.
func (g *Game) untilNextEvent() clock.Minutes {
	coming := g.eventsWhere(func(e Event) bool { return e.Due > g.state.Clock.Now })
	if coming == nil {
		return 0
	}
	return clock.Minutes(coming[0].Due - g.state.Clock.Now)
}

// triggerDueEvents triggers and returns the events that came due during the step that has just ended. It also triggers
// any overdue public event, since an undo can restore one.
func (g *Game) triggerDueEvents(length clock.Minutes) []Event {
	now := &g.state.Clock
	reached := g.eventsWhere(func(e Event) bool {
		return e.Due <= now.Now && (!e.Secret || e.Due > now.Now-clock.Time(length))
	})
	for _, e := range reached {
		if now.RainFor != clock.Endless {
			now.RainFor = max(now.RainFor, e.Rain)
		}
	}
	g.state.Events = slices.DeleteFunc(g.state.Events, func(e Event) bool { return !e.Secret && e.Due <= now.Now })
	return reached
}

// PublicEvents lists the events that everyone knows of, soonest first.
func (v PartyView) PublicEvents() []Event {
	return v.game.eventsWhere(func(e Event) bool { return !e.Secret })
}

// AllEvents lists every event, soonest first. The result is always secret, so that players cannot tell whether secret
// events exist.
func (v PartyView) AllEvents() secret.Kept[[]Event] {
	return secret.Hide(v.game.eventsWhere(func(Event) bool { return true }))
}

// EventNoted finds the event with the given note, compared as names are. If there is none, it returns a new event with
// that note.
func (v PartyView) EventNoted(note string) secret.Kept[Event] {
	for _, e := range v.game.state.Events {
		if names.Key(e.Note) == names.Key(note) {
			return secret.Hide(e)
		}
	}
	return secret.Hide(Event{Note: note})
}

// DueEvents lists the secret events that have stopped the clock, and that no DM has heard of.
func (v PartyView) DueEvents(w secret.Witness) []Event {
	w.SawSecret()
	return v.game.dueSecretEvents()
}
