package store

// returnMounts gives back the mounts that the user got from a DM, so that they are not erased with the user's own.
// Each is unclaimed again, and keeps its version, so that its earlier changes can still be undone.
func (f *forgetting) returnMounts(tx *Tx) {
	const theirsFromDM = "campaign_id=? AND owner_id=? AND from_dm AND owner_settled"
	for _, m := range all[Mount](tx, theirsFromDM, f.Campaign, f.User) {
		f.learn(m.Owner.Name)
		heir := f.heir(tx)
		tx.exec("UPDATE mounts SET owner_id=?, owner_name=?, owner_settled=0, in_control=0, afoot=0, stamp=? WHERE id=?",
			heir.ID, heir.Name, tx.stamp, m.ID)
	}
}

// returnReleased does the same to the before-image of a released mount, so that the release can still be undone.
// It reports whether it changed the image.
func (f *forgetting) returnReleased(tx *Tx, row image) bool {
	if !f.owns(mounts, row) || row.integer("from_dm") == 0 || row.integer("owner_settled") == 0 {
		return false
	}
	f.learn(row.text("owner_name"))
	heir := f.heir(tx)
	row["owner_id"], row["owner_name"] = string(heir.ID), heir.Name
	row["owner_settled"], row["in_control"], row["afoot"] = int64(0), int64(0), int64(0)
	return true
}

// heir is the first DM who is not being forgotten. If there is none, a mount waits under no real user's name.
func (f *forgetting) heir(tx *Tx) User {
	for _, dm := range tx.DMs(f.Campaign) {
		if dm.ID != f.User {
			return dm
		}
	}
	return forgotten
}
