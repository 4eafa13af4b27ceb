package store

import (
	"spoor/rules/mount"
)

// A Campaign holds the DMs, characters, mounts and house rules of its channels.
type Campaign struct {
	Row[CampaignID]
	Server ServerID
	House  mount.House
	Strict bool
}

const (
	campaigns table = "campaigns"
	channels  table = "channels"
	dms       table = "dms"
)

func (*Campaign) table() table { return campaigns }

func (c *Campaign) columns() []column {
	return []column{{"server_id", &c.Server}, {"exotic", &c.House.Exotic}, {"unbroken", &c.House.Unbroken}, {"is_strict", &c.Strict}}
}

type channel struct {
	Row[int64]
	discord  ChannelID
	campaign CampaignID
}

func (*channel) table() table { return channels }

func (c *channel) columns() []column {
	return []column{{"channel_id", &c.discord}, {"campaign_id", &c.campaign}}
}

type dm struct {
	Row[int64]
	campaign CampaignID
	user     User
}

func (*dm) table() table { return dms }

func (d *dm) columns() []column {
	return []column{{"campaign_id", &d.campaign}, {"user_id", &d.user.ID}, {"user_name", &d.user.Name}}
}

// CampaignAt loads the campaign of a place's channel.
func (tx *Tx) CampaignAt(place Place) (Campaign, bool) {
	return one[Campaign](tx, "id=(SELECT campaign_id FROM channels WHERE channel_id=?) AND server_id=?", place.Channel, place.Server)
}

// FoundCampaign gives a channel its first campaign. That is no change to undo.
func (tx *Tx) FoundCampaign(c *Campaign, in ChannelID) {
	saveForGood(tx, &c.Row, c)
	first := channel{discord: in, campaign: c.ID}
	saveForGood(tx, &first.Row, &first)
}

// SaveCampaign stores a campaign's house rules.
func (tx *Tx) SaveCampaign(c *Campaign) { save(tx, &c.Row, c) }

// Channels lists the channels that share a campaign.
func (tx *Tx) Channels(campaign CampaignID) (ids []ChannelID) {
	for _, c := range all[channel](tx, "campaign_id=? ORDER BY id", campaign) {
		ids = append(ids, c.discord)
	}
	return ids
}

// MoveChannel takes a channel to another campaign. A campaign that this leaves with
// no channel must be empty: it is removed, and its history follows the channel.
func (tx *Tx) MoveChannel(id ChannelID, to CampaignID) {
	moved, _ := one[channel](tx, "channel_id=?", id)
	from := moved.campaign
	moved.campaign = to
	save(tx, &moved.Row, &moved)
	if len(tx.Channels(from)) > 0 {
		return
	}
	for _, t := range []table{journal, held} {
		tx.move(t, move{Rows: tx.ids(t, "campaign_id=?", from), From: from, To: to})
	}
	tx.remove(dms, "campaign_id=?", from)
	tx.remove(campaigns, "id=?", from)
}

// DMs lists a campaign's DMs, the first one first.
func (tx *Tx) DMs(campaign CampaignID) (users []User) {
	for _, d := range all[dm](tx, "campaign_id=? ORDER BY id", campaign) {
		users = append(users, d.user)
	}
	return users
}

// AddDM adds a user, unless they are one already.
func (tx *Tx) AddDM(campaign CampaignID, user User) {
	if _, seated := one[dm](tx, "campaign_id=? AND user_id=?", campaign, user.ID); seated {
		return
	}
	added := dm{campaign: campaign, user: user}
	save(tx, &added.Row, &added)
}

// RemoveDM removes a DM.
func (tx *Tx) RemoveDM(campaign CampaignID, user UserID) {
	tx.remove(dms, "campaign_id=? AND user_id=?", campaign, user)
}

// A Census counts what a campaign holds, ended chases and unposted trails included.
type Census struct{ Characters, Mounts, Chases, Trails int }

// Census counts a whole campaign.
func (tx *Tx) Census(campaign CampaignID) Census {
	count := func(t table) int {
		return tx.number("SELECT count(*) FROM "+string(t)+" WHERE campaign_id=?", campaign)
	}
	return Census{count(characters), count(mounts), count(chases), count(trails)}
}

// ChannelCensus counts the chases and trails of one channel and its threads.
func (tx *Tx) ChannelCensus(home Home) Census {
	count := func(t table) int {
		return tx.number("SELECT count(*) FROM "+string(t)+" WHERE campaign_id=? AND channel_id=?", home.Campaign, home.Channel)
	}
	return Census{Chases: count(chases), Trails: count(trails)}
}
