package store

import (
	"slices"

	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Trail is the part of a Hunt that the first release had: its name, and the facts underfoot.
// It is quicker to load, which suits a list. A trail on which time has passed must be saved as a Hunt.
type Trail struct {
	Row[TrailID]
	Home
	Name   string
	Posted bool
	tracking.Trail
}

func (*Trail) table() *table { return trails }

func (t *Trail) columns() []column {
	named := []column{{"name", &t.Name}, {"posted", &t.Posted}}
	return slices.Concat(t.Home.columns(), named, factColumns(secret.Inside(&t.Facts)))
}

// PostedTrails is PostedHunts for a list.
func (tx *Tx) PostedTrails(home Home) []Trail {
	return all[Trail](tx, atHome+" AND posted ORDER BY id", home.Here, home.Campaign)
}

// AllTrails is Hunts for a list.
func (tx *Tx) AllTrails(home Home) secret.Kept[[]Trail] {
	found := all[Trail](tx, atHome+" ORDER BY id", home.Here, home.Campaign)
	return secret.HideIf(slices.ContainsFunc(found, func(t Trail) bool { return !t.Posted }), found)
}

// CampaignTrails is CampaignHunts for a list.
func (tx *Tx) CampaignTrails(campaign CampaignID) secret.Kept[[]Trail] {
	return secret.Hide(all[Trail](tx, "campaign_id=? ORDER BY id", campaign))
}

// PostTrail makes one of a place's trails known to its players, if it is not yet.
func (tx *Tx) PostTrail(home Home, id TrailID) (Trail, bool) {
	trail, ok := one[Trail](tx, "id=? AND "+atHome, id, home.Here, home.Campaign)
	if ok && !trail.Posted {
		trail.Posted = true
		tx.SaveTrail(&trail)
	}
	return trail, ok
}

// SaveTrail stores this part of a trail.
func (tx *Tx) SaveTrail(t *Trail) { save(tx, &t.Row, t) }
