package archive

import (
	"cmp"

	"spoor/commands/internal/input"
	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/store"
)

var events = &list{converter: newConverter(newEventItem, (*eventItem).toRecord), maxPerParent: hunt.MaxEvents}

// An eventItem is a deadline or a storm on the campaign's clock.
type eventItem struct {
	Note   string   `json:"note"`
	Due    int      `json:"due"`
	Secret bool     `json:"secret,omitzero"`
	Rain   duration `json:"rain,omitzero"`
}

func (eventItem) list() *list { return events }

func (e *eventItem) Validate() error {
	return cmp.Or(normalizeText("note", &e.Note, input.Note), checkNumber("due", e.Due, minutesRange))
}

func newEventItem(row *store.Event, _ *exportState) *eventItem {
	e := row.Event
	return &eventItem{Note: e.Note, Due: int(e.Due), Secret: e.Secret, Rain: duration(e.Rain)}
}

func (e *eventItem) toRecord(*importState) (*store.Event, error) {
	event := hunt.Event{Note: e.Note, Due: clock.Time(e.Due), Secret: e.Secret, Rain: clock.Minutes(e.Rain)}
	return &store.Event{Event: event}, nil
}
