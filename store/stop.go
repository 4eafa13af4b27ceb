package store

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// A Stop is one line of a trail's log.
type Stop struct {
	Row[int64]
	Trail TrailID
	hunt.Stop
}

var stops = describe(table{
	name: "stops", record: new(Stop), parent: reference{column: "trail_id", to: trails},
	mostRestored: 300, // all that a trail's log shows
})

func (*Stop) table() *table { return stops }

func (s *Stop) columns() []column {
	return []column{
		{"trail_id", &s.Trail}, {"began", &s.Began}, {"ending", &s.Ending}, {"note", &s.Note}, {"at_lair", &s.AtLair},
		{"marks", asJSON(&s.Marks)}, {"quarry_miles", asJSON(secret.Inside(&s.Quarry))},
	}
}

// LatestStops lists so many of a trail's stops at most, oldest first.
func (tx *Tx) LatestStops(trail TrailID, most int) (latest []hunt.Stop) {
	for _, stop := range slices.Backward(all[Stop](tx, "trail_id=? ORDER BY id DESC LIMIT ?", trail, most)) {
		latest = append(latest, stop.Stop)
	}
	return latest
}

// AddStop adds to a trail's log.
func (tx *Tx) AddStop(trail TrailID, stop hunt.Stop) {
	added := Stop{Trail: trail, Stop: stop}
	save(tx, &added.Row, &added)
}

// ClearStops empties a trail's log. Undo brings back the latest 300 stops.
func (tx *Tx) ClearStops(trail TrailID) {
	tx.removeLater(tx.removeReferring(stops, "trail_id", int64(trail)))
}
