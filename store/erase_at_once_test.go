package store

// eraseCampaignAtOnce is StartErasingCampaign, with all the work in this transaction.
func (tx *Tx) eraseCampaignAtOnce(id CampaignID) { tx.doAtOnce(id, backgroundJob{Erase: true}) }

// eraseUserAtOnce is StartErasingUser, with all the work in this transaction.
func (tx *Tx) eraseUserAtOnce(server ServerID, user UserID) {
	for _, id := range tx.campaignsWithUser(server, user) {
		tx.doAtOnce(id, backgroundJob{Forget: &userErasure{Campaign: id, User: user}})
	}
	tx.changes = nil
}

func (tx *Tx) doAtOnce(campaign CampaignID, c backgroundJob) {
	for !c.step(tx, campaign) && tx.err == nil {
		tx.rowsHandled = 0
	}
	tx.erased = true
}
