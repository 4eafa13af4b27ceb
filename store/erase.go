package store

import "slices"

// StartErasingCampaign deletes a campaign and its history, leaving no before-image.
// A large one is Closed until the rest has been done in slices.
func (tx *Tx) StartErasingCampaign(id CampaignID) { tx.addJob(id, backgroundJob{Erase: true}) }

// eraseSomeOf deletes the campaign's own row last, and with it any other background jobs.
func (tx *Tx) eraseSomeOf(id CampaignID) (done bool) {
	for _, t := range slices.Backward(tables) {
		if !tx.deleteSome(t, t.inCampaign(), id) {
			return false
		}
	}
	return true
}

func (tx *Tx) dropSomeOf(runs []change) (done bool) {
	for _, run := range slices.Backward(runs) {
		if !tx.deleteSome(tableNamed(run.Table), "id BETWEEN ? AND ?", run.ID, run.Through) {
			return false
		}
	}
	return true
}

// deleteSome deletes as many of the selected rows as fit in this slice, and reports whether that was all.
func (tx *Tx) deleteSome(t *table, where string, args ...any) (done bool) {
	room := max(rowsInSlice-tx.spent, 0)
	ids := tx.ids(t, where+" LIMIT ?+0", append(args, room+1)...)
	fitting := ids[:min(len(ids), room)]
	tx.deleteRows(t, fitting)
	tx.spent += len(fitting)
	return len(ids) <= room
}
