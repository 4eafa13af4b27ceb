package store

import "spoor/rules/hunt"

// A TrailLabel has only a trail's ID, place and name, so that many can be searched quickly. It cannot be saved.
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

// TrailLabels lists a campaign's open trails, in all its channels and threads. Show the result only to a DM.
func (tx *Tx) TrailLabels(campaign CampaignID) []TrailLabel {
	return all[TrailLabel](tx, "campaign_id=? AND NOT ended AND NOT of_party", campaign)
}

// knownHere selects a place's posted trails. If its third parameter is true, it selects unposted trails too.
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
