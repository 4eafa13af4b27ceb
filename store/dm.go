package store

type dm struct {
	Row[int64]
	campaign CampaignID
	user     User
}

var dms = registerTable(table{
	name: "dms", record: new(dm), role: setup,
	parent: reference{column: "campaign_id", to: campaigns},
	owner:  userColumns{"user_id", "user_name"},
})

func (*dm) table() *table { return dms }

func (d *dm) columns() []column {
	return []column{{"campaign_id", &d.campaign}, {"user_id", &d.user.ID}, {"user_name", &d.user.Name}}
}

// DMs lists a campaign's DMs, in the order in which they were added.
func (tx *Tx) DMs(campaign CampaignID) (users []User) {
	for _, d := range all[dm](tx, "campaign_id=? ORDER BY id", campaign) {
		users = append(users, d.user)
	}
	return users
}

// AddDM makes a user a DM of the campaign. It does nothing if they are a DM already.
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

// IsOnlyDM reports whether a user is the only DM of some campaign in a server, or in any if the server is empty.
func (tx *Tx) IsOnlyDM(server ServerID, user UserID) bool {
	const alone = "user_id=?1 AND (SELECT count(*) FROM dms AS d WHERE d.campaign_id=dms.campaign_id)=1"
	if server == "" {
		return tx.exists(dms, alone, user)
	}
	return tx.exists(dms, alone+" AND campaign_id IN (SELECT id FROM campaigns WHERE server_id=?2)", user, server)
}

// changesOfDMs selects the entries that added or removed a campaign's DMs.
const changesOfDMs = "campaign_id=?1 AND command='campaign dm'"

// SettleDMs makes all earlier changes to a campaign's DMs permanent. Undo skips them from now on.
func (tx *Tx) SettleDMs(campaign CampaignID) {
	tx.exec("UPDATE journal SET undoable=0 WHERE undoable AND "+changesOfDMs, campaign)
}

// HoldsSecrets reports whether a campaign's next DM would see anything that was kept from its players: a trail's
// facts, its own creatures, a secret clock, or history that is hidden or was made in another channel. Lines from
// private threads count once it has had a DM, so that a player's roll cannot keep a new table from getting one.
func (tx *Tx) HoldsSecrets(campaign CampaignID) bool {
	has := func(t *table, condition string) bool { return tx.exists(t, t.inCampaign()+condition, campaign) }
	return has(trails, "") || has(events, " AND secret") || has(creatures, "") || has(chases, " AND NOT clock_shown") ||
		has(journal, " AND NOT summary_shown AND NOT roller_only") || tx.exceeds(channels, campaign, 1) ||
		tx.exists(journal, changesOfDMs, campaign) && has(journal, " AND thread_only")
}
