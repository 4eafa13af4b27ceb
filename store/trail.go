package store

import (
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Hunt is a whole trail, with its course over time. It belongs to one channel or thread.
type Hunt struct {
	Row[TrailID]
	Home
	Name   string
	Posted bool
	hunt.Hunt
}

var trails = describe(table{
	name: "trails", record: new(Hunt),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
})

func (*Hunt) table() *table { return trails }

func (h *Hunt) columns() []column {
	t := secret.Inside(&h.Truth)
	kind, hunter := &t.Kind, &t.Hunter
	return slices.Concat(h.Home.columns(), factColumns(&t.Facts), []column{
		{"name", &h.Name}, {"posted", &h.Posted},
		{"kind_kept", &kind.Kept}, {"kind_traces", &kind.Traces}, {"kind_rarity", &kind.Rarity},
		{"kind_move", &kind.Move}, {"kind_lair", &kind.Lair}, {"kind_giant_class", &kind.GiantClass},
		{"travels", &t.Travels}, {"elapsed", &t.Elapsed}, {"mile", &t.Mile}, {"quarry_mile", &t.QuarryMile},
		{"party_move", &t.PartyMove}, {"caught", &t.Caught}, {"typed_lead", &t.TypedLead},
		{"lead_typed", &t.LeadTyped}, {"typed_rain", &t.TypedRain}, {"rain_to", &t.RainTo},
		{"path", asJSON(&t.Path)}, {"showers", asJSON(&t.Showers)}, {"legs", asJSON(&t.Legs)},
		{"hunter", &hunter.Name}, {"hunter_level", &hunter.Level}, {"hunter_wis", &hunter.Wisdom},
		{"hunter_survival", &hunter.Survival.Bonus}, {"hunter_has_survival", &hunter.Survival.Known},
		{"hunter_move", &hunter.Move}, {"hunter_roll", &hunter.Roll}, {"hunter_travels", &hunter.Travels},
		{"hunter_waiting", &hunter.Waiting},
	})
}

func factColumns(f *tracking.Facts) []column {
	return []column{
		{"ground", &f.Ground}, {"quarry", &f.Quarry}, {"head_count", &f.Count}, {"age", &f.Age}, {"rain", &f.Rain},
		{"hidden", &f.Hidden}, {"door", &f.Door}, {"crossed", &f.Crossed}, {"unfamiliar", &f.Unfamiliar},
		{"light", &f.Light}, {"traces", &f.Traces}, {"scent", &f.Scent}, {"rarity", &f.Rarity},
		{"modifier", &f.Modifier}, {"anyway", &f.Anyway},
		{"direction", &f.Direction}, {"pace", &f.Pace}, {"build", &f.Build}, {"riders", &f.Riders},
		{"quarry_move", &f.QuarryMove},
	}
}

// hunts loads trails oldest first, and completes those that the first release stored.
func (tx *Tx) hunts(where string, args ...any) []Hunt {
	found := all[Hunt](tx, where+" ORDER BY id", args...)
	for i := range found {
		secret.Inside(&found[i].Truth).Restore()
	}
	return found
}

// PostedHunts lists the trails that a place's players know of.
func (tx *Tx) PostedHunts(home Home) []Hunt {
	return tx.hunts(atHome+" AND posted", home.Here, home.Campaign)
}

// Hunts lists a place's trails. The list is a secret if any of them is unposted,
// since even its name could give the game away.
func (tx *Tx) Hunts(home Home) secret.Kept[[]Hunt] {
	found := tx.hunts(atHome, home.Here, home.Campaign)
	return secret.HideIf(slices.ContainsFunc(found, func(h Hunt) bool { return !h.Posted }), found)
}

// CampaignHunts lists the trails of every place in a campaign.
func (tx *Tx) CampaignHunts(campaign CampaignID) secret.Kept[[]Hunt] {
	return secret.Hide(tx.hunts("campaign_id=?", campaign))
}

// RunningHunts lists the trails on which time passes, in every place of a campaign, but for one that the caller has.
// A trail waits as it was laid until it is posted, rolled on, followed or hunted.
func (tx *Tx) RunningHunts(campaign CampaignID, but TrailID) secret.Kept[[]Hunt] {
	const running = `campaign_id=? AND id<>? AND (posted OR elapsed>0 OR hunter<>''
		OR EXISTS (SELECT 1 FROM attempts WHERE trail_id=trails.id AND roll>0))`
	return secret.Hide(tx.hunts(running, campaign, but))
}

// SaveHunt stores a trail.
func (tx *Tx) SaveHunt(h *Hunt) { save(tx, &h.Row, h) }

// RemoveTrail removes a trail, with its attempts and stops.
func (tx *Tx) RemoveTrail(id TrailID) { tx.remove(trails, "id=?", id) }
