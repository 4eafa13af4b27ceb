package store

import "slices"

type channel struct {
	Row[int64]
	discord  ChannelID
	campaign CampaignID
}

var channels = registerTable(table{
	name: "channels", record: new(channel), role: setup,
	parent: reference{column: "campaign_id", to: campaigns},
})

func (*channel) table() *table { return channels }

func (c *channel) columns() []column {
	return []column{{"channel_id", &c.discord}, {"campaign_id", &c.campaign}}
}

// Channels lists the channels that share a campaign.
func (tx *Tx) Channels(campaign CampaignID) (ids []ChannelID) {
	for _, c := range all[channel](tx, "campaign_id=? ORDER BY id", campaign) {
		ids = append(ids, c.discord)
	}
	return ids
}

// MostMerged limits the journal entries that linking a channel may move to another campaign. The same limit applies to
// pending actions.
const MostMerged = 10_000

// CanMerge reports whether a campaign has at most MostMerged journal entries, and at most as many pending actions.
func (tx *Tx) CanMerge(campaign CampaignID) bool {
	return !tx.exceeds(journal, campaign, MostMerged) && !tx.exceeds(pendingActions, campaign, MostMerged)
}

func (tx *Tx) exceeds(t *table, campaign CampaignID, rows int) bool {
	return tx.exists(t, t.inCampaign()+" LIMIT 1 OFFSET ?2+0", campaign, rows)
}

// MoveChannel moves a channel to another campaign. If it was the old campaign's last channel, that campaign must be
// empty. The old campaign is then removed, and its history moves to the new one.
func (tx *Tx) MoveChannel(id ChannelID, to CampaignID) {
	moved, _ := one[channel](tx, "channel_id=?", id)
	from := moved.campaign
	moved.campaign = to
	save(tx, &moved.Row, &moved)
	if len(tx.Channels(from)) > 0 {
		return
	}
	for _, t := range tables {
		if t.role == log {
			tx.move(t, move{Rows: tx.ids(t, t.inCampaign(), from), From: from, To: to})
		}
	}
	// remove would delete any content too. With put, a foreign key fails if the campaign was not empty.
	for _, t := range slices.Backward(tables) {
		if t.role == setup {
			for _, id := range tx.ids(t, t.inCampaign(), from) {
				tx.put(t, id, tx.image(t, id), nil)
			}
		}
	}
}

// ChannelIsEmpty reports whether a channel and its threads have no trails or chases.
func (tx *Tx) ChannelIsEmpty(home Home) bool {
	return !slices.ContainsFunc(tables, func(t *table) bool {
		return t.home != nil && tx.exists(t, "campaign_id=? AND channel_id=?", home.Campaign, home.Channel)
	})
}
