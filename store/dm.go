package store

type dm struct {
	Row[int64]
	campaign CampaignID
	user     User
}

var dms = describe(table{
	name: "dms", record: new(dm), role: setup,
	parent: reference{column: "campaign_id", to: campaigns},
	owner:  userColumns{"user_id", "user_name"},
})

func (*dm) table() *table { return dms }

func (d *dm) columns() []column {
	return []column{{"campaign_id", &d.campaign}, {"user_id", &d.user.ID}, {"user_name", &d.user.Name}}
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
	if tx.exists(dms, "campaign_id=? AND user_id=?", campaign, user.ID) {
		return
	}
	added := dm{campaign: campaign, user: user}
	save(tx, &added.Row, &added)
}

// RemoveDM removes a DM.
func (tx *Tx) RemoveDM(campaign CampaignID, user UserID) {
	tx.remove(dms, "campaign_id=? AND user_id=?", campaign, user)
}
