package store

// StartErasingCampaign deletes a campaign and its history, leaving no before-image.
// A large one is Closed until the rest has been done in slices.
func (tx *Tx) StartErasingCampaign(id CampaignID) { tx.addChore(id, chore{Erase: true}) }

// deleteSome deletes as many of the selected rows as fit in this slice, and reports whether that was all.
func (tx *Tx) deleteSome(t *table, where string, args ...any) (done bool) {
	room := max(rowsInSlice-tx.spent, 0)
	ids := tx.ids(t, where+" LIMIT ?+0", append(args, room+1)...)
	fitting := ids[:min(len(ids), room)]
	tx.deleteRows(t, fitting)
	tx.spent += len(fitting)
	return len(ids) <= room
}
