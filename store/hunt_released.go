package store

import (
	"math"
	"slices"

	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// TrailID is HuntID.
type TrailID = HuntID

// A Trail is the part of a Hunt that the first release had: its name, and the facts underfoot.
// It is quicker to load, which suits a list. A trail on which time has passed must be saved as a Hunt.
type Trail struct {
	Row[TrailID]
	Home
	Name   string
	Posted bool
	tracking.Trail
}

func (*Trail) table() *table { return hunts }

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
	found := all[Trail](tx, listedHere+" ORDER BY id", home.Here, home.Campaign)
	return secret.HideIf(slices.ContainsFunc(found, func(t Trail) bool { return !t.Posted }), found)
}

// CampaignTrails is CampaignHunts for a list.
func (tx *Tx) CampaignTrails(campaign CampaignID) secret.Kept[[]Trail] {
	return secret.Hide(all[Trail](tx, "campaign_id=? AND NOT of_party ORDER BY id", campaign))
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

// RemoveTrail is RemoveHunt.
func (tx *Tx) RemoveTrail(id TrailID) { tx.RemoveHunt(id) }

// PostedHunts lists the trails that a place's players know of.
func (tx *Tx) PostedHunts(home Home) []Hunt {
	return tx.loadHunts(atHome+" AND posted ORDER BY id", home.Here, home.Campaign)
}

// Hunts is HuntsHere with no limit. The list is a secret if any of them is unposted.
func (tx *Tx) Hunts(home Home) secret.Kept[[]Hunt] {
	found := tx.HuntsHere(home, math.MaxInt)
	return secret.HideIf(slices.ContainsFunc(found, func(h Hunt) bool { return !h.Posted }), found)
}

// CampaignHunts lists the trails of every place in a campaign.
func (tx *Tx) CampaignHunts(campaign CampaignID) secret.Kept[[]Hunt] {
	return secret.Hide(tx.loadHunts("campaign_id=? AND NOT of_party ORDER BY id", campaign))
}

// RunningHunts is TouchedHunts with no limit.
func (tx *Tx) RunningHunts(campaign CampaignID, but TrailID) secret.Kept[[]Hunt] {
	return secret.Hide(tx.TouchedHunts(campaign, []HuntID{but}, math.MaxInt))
}
