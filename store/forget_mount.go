package store

// returnMounts gives a DM back the mounts that the user got from a DM, so that they are not erased. Each mount becomes
// unclaimed. It keeps its version, so that its earlier changes can still be undone.
func (f *userErasure) returnMounts(tx *Tx) {
	const theirsFromDM = "campaign_id=? AND owner_id=? AND from_dm AND owner_settled"
	for _, m := range all[Mount](tx, theirsFromDM, f.Campaign, f.User) {
		f.addName(m.Owner.Name)
		owner := f.nextOwner(tx)
		tx.exec("UPDATE mounts SET owner_id=?, owner_name=?, owner_settled=0, in_control=0, afoot=0, stamp=? WHERE id=?",
			owner.ID, owner.Name, tx.stamp, m.ID)
	}
}

// returnReleasedMount gives a released mount back to a DM in its before-image, so that the release can still be
// undone. It reports whether it changed the image.
func (f *userErasure) returnReleasedMount(tx *Tx, row image) bool {
	if !f.owns(mounts, row) || row.integer("from_dm") == 0 || row.integer("owner_settled") == 0 {
		return false
	}
	f.addName(row.text("owner_name"))
	owner := f.nextOwner(tx)
	row["owner_id"], row["owner_name"] = string(owner.ID), owner.Name
	row["owner_settled"], row["in_control"], row["afoot"] = int64(0), int64(0), int64(0)
	return true
}

// nextOwner returns the first DM other than the user. If there is none, it returns the placeholder for an erased user.
func (f *userErasure) nextOwner(tx *Tx) User {
	for _, dm := range tx.DMs(f.Campaign) {
		if dm.ID != f.User {
			return dm
		}
	}
	return forgotten
}
