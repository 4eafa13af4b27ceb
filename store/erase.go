package store

import "slices"

// rowsInStep bounds one step of long work, and so how long others wait for the writer.
const rowsInStep = 2000

// EraseCampaign deletes a campaign and its history, leaving no before-image.
func (tx *Tx) EraseCampaign(id CampaignID) {
	for _, t := range slices.Backward(tables) {
		tx.exec("DELETE FROM "+t.name+" WHERE "+t.inCampaign(), id)
	}
	tx.erased = true
}
