package store

import "spoor/rules/hunt"

// A TrailLabel is enough of a Trail to find it by name among very many. It cannot be saved.
type TrailLabel struct {
	ID   hunt.TrailID
	Here ChannelID
	Name string
}

func (*TrailLabel) table() *table      { return trails }
func (*TrailLabel) identity() []column { return nil }

func (l *TrailLabel) columns() []column {
	return []column{{"id", &l.ID}, {"place_id", &l.Here}, {"name", &l.Name}}
}

// TrailLabels lists the trails of every place in a campaign that have not ended. Only a DM may be told of them.
func (tx *Tx) TrailLabels(campaign CampaignID) []TrailLabel {
	return all[TrailLabel](tx, "campaign_id=? AND NOT ended AND NOT of_party", campaign)
}

// knownHere selects a place's posted trails, and with a true third parameter the others too.
const knownHere = atHome + " AND NOT of_party AND (posted OR ?)"

// TrailNamed finds a place's newest trail with this whole name. It finds an unposted one only for a DM.
func (tx *Tx) TrailNamed(home Home, name string, forDM bool) (TrailLabel, bool) {
	const named = knownHere + " AND name=? COLLATE NOCASE ORDER BY id DESC LIMIT 1"
	return one[TrailLabel](tx, named, home.Here, home.Campaign, forDM, name)
}

// LastEndedTrails lists the newest of a place's ended trails, newest first. It lists unposted ones only for a DM.
func (tx *Tx) LastEndedTrails(home Home, most int, forDM bool) []TrailLabel {
	return all[TrailLabel](tx, knownHere+" AND ended ORDER BY id DESC LIMIT ?+0", home.Here, home.Campaign, forDM, most)
}
