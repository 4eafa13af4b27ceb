package store

import (
	"math"
	"slices"

	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Hunt is a whole trail, with its course over time. It belongs to one channel or thread.
type Hunt struct {
	Row[HuntID]
	Home
	Name   string
	Posted bool
	hunt.Hunt
}

var hunts = describe(table{
	name: "trails", record: new(Hunt),
	parent: reference{column: "campaign_id", to: campaigns}, home: channels,
})

func (*Hunt) table() *table { return hunts }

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
		{"hunter_waiting", &hunter.Waiting}, {"hunter_edition", &hunter.Edition},
		{"hunter_second", &hunter.Spare[0]}, {"hunter_third", &hunter.Spare[1]}, {"hunter_cast", &hunter.Cast},
		{"hunter_gave_up", &hunter.GaveUp}, {"hunter_pending", &hunter.Pending}, {"hunter_passed", asJSON(&t.Passed)},
		{"searched", &t.Searched}, {"of_party", &t.OfParty},
	})
}

func factColumns(f *tracking.Facts) []column {
	return []column{
		{"ground", &f.Ground}, {"quarry", &f.Quarry}, {"head_count", &f.Count}, {"age", &f.Age}, {"rain", &f.Rain},
		{"hidden", &f.Hidden}, {"door", &f.Door}, {"crossed", &f.Crossed}, {"unfamiliar", &f.Unfamiliar},
		{"light", &f.Light}, {"traces", &f.Traces}, {"scent", &f.Scent}, {"rarity", &f.Rarity},
		{"modifier", &f.Modifier}, {"anyway", &f.Anyway},
		{"direction", &f.Direction}, {"pace", &f.Pace}, {"build", &f.Build}, {"riders", &f.Riders},
		{"quarry_move", &f.QuarryMove}, {"country", &f.Country},
	}
}

// loadHunts completes those that the first release stored.
func (tx *Tx) loadHunts(where string, args ...any) []Hunt {
	found := all[Hunt](tx, where, args...)
	for i := range found {
		secret.Inside(&found[i].Truth).Restore()
	}
	return found
}

// listedHere selects a place's trails, among which the party's own tracks never are.
const listedHere = atHome + " AND NOT of_party"

// HuntsHere lists the newest of a place's hunts, oldest first. Only a DM may be told of those that are not posted.
func (tx *Tx) HuntsHere(home Home, most int) []Hunt {
	return oldestFirst(tx.loadHunts(listedHere+" ORDER BY id DESC LIMIT ?+0", home.Here, home.Campaign, most))
}

// TouchedHunts lists a campaign's hunts that have been posted, rolled on, followed or hunted, but for some
// that the caller has. Time can pass on no others. The caller must not show them.
func (tx *Tx) TouchedHunts(campaign CampaignID, but []HuntID, most int) []Hunt {
	const touched = `posted OR elapsed>0 OR hunter<>''
		OR EXISTS (SELECT 1 FROM attempts WHERE trail_id=trails.id AND roll>0)`
	// There are seldom any, and a look for their IDs costs much less than one for their columns.
	ids := tx.ids(hunts, "campaign_id=? AND ("+touched+") LIMIT ?+0", campaign, min(most, math.MaxInt32)+len(but))
	if ids = slices.DeleteFunc(ids, func(id int64) bool { return slices.Contains(but, HuntID(id)) }); len(ids) == 0 {
		return nil
	}
	return tx.loadHunts("id"+inList("?")+" ORDER BY id", asJSON(&ids))
}

// Hunt loads one of a campaign's hunts. The caller must not show it.
func (tx *Tx) Hunt(campaign CampaignID, id HuntID) (Hunt, bool) {
	return firstOf(tx.loadHunts("id=? AND campaign_id=?", id, campaign))
}

// PartyTracks loads the party's own tracks, which are kept only while it has a hunter. The caller must not show them.
func (tx *Tx) PartyTracks(campaign CampaignID) (Hunt, bool) {
	return firstOf(tx.loadHunts("campaign_id=? AND of_party", campaign))
}

// A HuntLabel is enough of a Hunt to find it by name among very many. It cannot be saved.
type HuntLabel struct {
	ID     HuntID
	Here   ChannelID
	Name   string
	Posted bool
}

func (*HuntLabel) table() *table      { return hunts }
func (*HuntLabel) identity() []column { return nil }

func (l *HuntLabel) columns() []column {
	return []column{{"id", &l.ID}, {"place_id", &l.Here}, {"name", &l.Name}, {"posted", &l.Posted}}
}

// HuntLabels lists the trails of every place in a campaign. Only a DM may be told of those that are not posted.
func (tx *Tx) HuntLabels(campaign CampaignID) []HuntLabel {
	return all[HuntLabel](tx, "campaign_id=? AND NOT of_party", campaign)
}

// SaveHunt stores a hunt.
func (tx *Tx) SaveHunt(h *Hunt) { save(tx, &h.Row, h) }

// RemoveHunt removes a hunt, with its attempts and stops.
func (tx *Tx) RemoveHunt(id HuntID) { tx.remove(hunts, "id=?", id) }
