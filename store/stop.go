package store

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// A Stop is one line of a hunt's log.
type Stop struct {
	Row[int64]
	Trail hunt.TrailID
	hunt.Stop
}

var stops = registerTable(table{
	name: "stops", record: new(Stop), parent: reference{column: "trail_id", to: trails},
	// A hunt's log shows at most 300 stops, so undo need restore no more.
	maxRestoredRows: 300,
})

func (*Stop) table() *table { return stops }

func (s *Stop) columns() []column {
	return []column{
		{"trail_id", &s.Trail}, {"began", &s.Began}, {"ending", &s.Ending}, {"note", &s.Note}, {"at_lair", &s.AtLair},
		{"marks", asJSON(&s.Marks)}, {"quarry_miles", asJSON(secret.Inside(&s.Quarry))},
	}
}

// LatestStops lists a hunt's newest stops, up to the given number, oldest first.
func (tx *Tx) LatestStops(id hunt.TrailID, most int) (latest []hunt.Stop) {
	for _, stop := range slices.Backward(all[Stop](tx, "trail_id=? ORDER BY id DESC LIMIT ?+0", id, most)) {
		latest = append(latest, stop.Stop)
	}
	return latest
}

func (tx *Tx) addStop(id hunt.TrailID, stop hunt.Stop) {
	added := Stop{Trail: id, Stop: stop}
	save(tx, &added.Row, &added)
}

// clearStops empties a hunt's log. Undo brings back the latest 300 stops.
func (tx *Tx) clearStops(id hunt.TrailID) {
	tx.removeLater(tx.removeReferring(stops, "trail_id", int64(id)))
}
