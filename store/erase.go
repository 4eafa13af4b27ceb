package store

import "slices"

// StartErasingCampaign deletes a campaign and its history, leaving no before-image.
// A large one is Closed until the rest has been done in batches.
func (tx *Tx) StartErasingCampaign(id CampaignID) { tx.addJob(id, backgroundJob{Erase: true}) }

// eraseCampaignBatch deletes one batch of a campaign's rows. The campaign's own row goes last, which cancels its
// other jobs.
func (tx *Tx) eraseCampaignBatch(id CampaignID) (done bool) {
	for _, t := range slices.Backward(tables) {
		if !tx.deleteBatch(t, t.inCampaign(), id) {
			return false
		}
	}
	return true
}

func (tx *Tx) deleteImportedBatch(runs []change) (done bool) {
	for _, run := range slices.Backward(runs) {
		if !tx.deleteBatch(tableNamed(run.Table), "id BETWEEN ? AND ?", run.ID, run.Through) {
			return false
		}
	}
	return true
}

// deleteBatch deletes as many of the selected rows as fit in this batch. done is true if no selected rows remain.
func (tx *Tx) deleteBatch(t *table, where string, args ...any) (done bool) {
	room := max(rowsPerBatch-tx.rowsHandled, 0)
	ids := tx.ids(t, where+" LIMIT ?+0", append(args, room+1)...)
	fitting := ids[:min(len(ids), room)]
	tx.deleteRows(t, fitting)
	tx.rowsHandled += len(fitting)
	return len(ids) <= room
}
