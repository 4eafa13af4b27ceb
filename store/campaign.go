package store

import (
	"cmp"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/hunt"
	"spoor/rules/mount"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Campaign holds the DMs, characters, mounts and house rules of its channels.
type Campaign struct {
	Row[CampaignID]
	Server  ServerID
	House   mount.HouseRules
	Strict  bool
	Edition tracking.EditionName
	Clock   clock.Clock
	Party   hunt.Party

	// Closed is true while an import or an erasure is half done. Nothing in it may be shown or changed then.
	Closed bool
}

// NewCampaign returns a campaign with the default settings. It does not store the campaign.
func NewCampaign(server ServerID) Campaign {
	return Campaign{
		Server: server, House: mount.DefaultHouseRules(), Edition: tracking.Editions()[0].Name, Clock: clock.New(),
		Party: hunt.NewParty(),
	}
}

var campaigns = registerTable(table{name: "campaigns", record: new(Campaign), role: setup})

func (*Campaign) table() *table { return campaigns }

// identity includes the column of background jobs, so that Closed is loaded with the campaign but never saved.
func (c *Campaign) identity() []column {
	return append(c.Row.identity(), column{"chores", notEmpty{&c.Closed}})
}

func (c *Campaign) columns() []column {
	p := &c.Party
	return []column{
		{"server_id", &c.Server}, {"exotic", &c.House.Exotic}, {"unbroken", &c.House.Unbroken},
		{"is_strict", &c.Strict}, {"edition", &c.Edition},
		{"game_time", &c.Clock.Now}, {"dawn", &c.Clock.Dawn}, {"dusk", &c.Clock.Dusk}, {"moonlit", &c.Clock.Moonlit},
		{"rain_for", &c.Clock.RainFor},
		{"party_move", &p.Move}, {"party_pace", &p.Pace.Thousandths}, {"party_pace_per_day", &p.Pace.PerDay},
		{"hiding", &p.Hiding}, {"players_lead", &p.PlayersLead}, {"party_ground", &p.Ground},
		{"off_trail", &p.OffTrail}, {"goal", &p.Goal}, {"to_go", &p.ToGo},
		{"marched", &p.March.Marched}, {"halted", &p.March.Halted}, {"march_roll", secret.Inside(&p.March.Roll)},
	}
}

// CampaignAt loads the campaign of a place's channel.
func (tx *Tx) CampaignAt(place Place) (Campaign, bool) {
	return one[Campaign](tx, "id=(SELECT campaign_id FROM channels WHERE channel_id=?) AND server_id=?",
		place.Channel, place.Server)
}

// FoundCampaign stores a new campaign and links the channel to it. Undo does not revert this.
func (tx *Tx) FoundCampaign(c *Campaign, in ChannelID) {
	c.Edition, c.Clock = c.Edition.Rules().Name, cmp.Or(c.Clock, clock.New())
	saveWithoutUndo(tx, &c.Row, c)
	first := channel{discord: in, campaign: c.ID}
	saveWithoutUndo(tx, &first.Row, &first)
}

// SaveCampaign stores a campaign's house rules, clock and party.
func (tx *Tx) SaveCampaign(c *Campaign) { save(tx, &c.Row, c) }

// IsEmpty reports whether a campaign has nothing but its channels, DMs, house rules and history.
func (tx *Tx) IsEmpty(campaign CampaignID) bool {
	return !slices.ContainsFunc(tables, func(t *table) bool {
		return t.role == content && tx.exists(t, t.inCampaign(), campaign)
	})
}

// IsLarge reports whether a campaign has more rows in any table than a background job handles in one batch.
func (tx *Tx) IsLarge(campaign CampaignID) bool {
	return slices.ContainsFunc(tables, func(t *table) bool { return tx.exceeds(t, campaign, rowsPerBatch) })
}

// A Census counts four kinds of record in a campaign, including ended chases and unposted trails. A campaign whose
// counts are all zero may have other records, so use IsEmpty to test for those.
type Census struct{ Characters, Mounts, Chases, Trails int }

// Census counts a campaign's characters, mounts, chases and trails, in all its channels.
func (tx *Tx) Census(campaign CampaignID) Census {
	count := func(t *table) int { return tx.count(t, t.inCampaign(), campaign) }
	return Census{count(characters), count(mounts), count(chases), count(trails)}
}
