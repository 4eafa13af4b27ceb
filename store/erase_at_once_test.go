package store

// eraseCampaignAtOnce is StartErasingCampaign, with all the work in this transaction.
func (tx *Tx) eraseCampaignAtOnce(id CampaignID) { tx.doAtOnce(id, backgroundJob{Erase: true}) }

// eraseUserAtOnce is StartErasingUser, with all the work in this transaction.
func (tx *Tx) eraseUserAtOnce(server ServerID, user UserID) {
	for _, id := range tx.campaignsHolding(server, user) {
		tx.doAtOnce(id, backgroundJob{Forget: &forgetting{Campaign: id, User: user}})
	}
	tx.changes = nil
}

func (tx *Tx) doAtOnce(campaign CampaignID, c backgroundJob) {
	for !c.step(tx, campaign) && tx.err == nil {
		tx.spent = 0
	}
	tx.erased = true
}
