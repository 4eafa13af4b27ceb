package store

import (
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// ChangedClock reports whether the entry changed the campaign's time or weather.
func (e Effect) ChangedClock() bool {
	return changedIDs[CampaignID](e, campaigns, setsAny("game_time", "dawn", "dusk", "moonlit", "rain_for")) != nil
}

// PlacedTrails lists the trails that the entry laid, cleared, renamed, moved or ended. It leaves out imported trails.
func (e Effect) PlacedTrails() []hunt.TrailID {
	return changedIDs[hunt.TrailID](e, trails, func(c change) bool {
		return c.isInsert() || setsAny("name", "place_id", "ended")(c)
	})
}

// HasNamesake reports whether an open trail shares its name with another open trail in the same place.
func (tx *Tx) HasNamesake(id hunt.TrailID) bool {
	const pairs = `SELECT a.name, b.name FROM trails AS a JOIN trails AS b USING (place_id, campaign_id)
		WHERE a.id=? AND b.id<>a.id AND NOT a.of_party AND NOT b.of_party AND NOT a.ended AND NOT b.ended`
	var own, other string
	for range tx.each(pairs, []any{id}, &own, &other) {
		if names.Key(own) == names.Key(other) {
			return true
		}
	}
	return false
}
