package store

import (
	"slices"

	"spoor/rules/hunt"
)

// An Event is the row of a hunt.Event.
type Event struct {
	Row[hunt.EventID]
	Campaign CampaignID
	Event    hunt.Event
}

var events = registerTable(table{
	name: "events", record: new(Event), parent: reference{column: "campaign_id", to: campaigns},
})

func (*Event) table() *table { return events }

func (row *Event) columns() []column {
	e := &row.Event
	return []column{
		{"campaign_id", &row.Campaign}, {"note", &e.Note}, {"due", &e.Due}, {"secret", &e.Secret}, {"rain", &e.Rain},
	}
}

func (g *Game) loadEvents() (loaded []hunt.Event) {
	g.events = all[Event](g.tx, "campaign_id=? ORDER BY id", g.campaign.ID)
	for i := range g.events {
		g.events[i].Event.ID = g.events[i].ID
		loaded = append(loaded, g.events[i].Event)
	}
	return loaded
}

func (g *Game) saveEvents(now []hunt.Event) {
	stored := g.events
	g.events = make([]Event, len(now))
	for _, row := range stored {
		if at := slices.IndexFunc(now, func(e hunt.Event) bool { return e.ID == row.ID }); at >= 0 {
			g.events[at] = row
		} else {
			g.tx.remove(events, "id=?", row.ID)
		}
	}
	for i, e := range now {
		if row := &g.events[i]; row.Event != e {
			row.Campaign, row.Event = g.campaign.ID, e
			save(g.tx, &row.Row, row)
			row.Event.ID, now[i].ID = row.ID, row.ID
		}
	}
}
