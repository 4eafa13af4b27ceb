package store

// EraseCampaign deletes a campaign and its history, leaving no before-image.
func (tx *Tx) EraseCampaign(id CampaignID) {
	for _, statement := range []string{
		"DELETE FROM held WHERE campaign_id=?",
		"DELETE FROM journal WHERE campaign_id=?",
		"DELETE FROM attempts WHERE trail_id IN (SELECT id FROM trails WHERE campaign_id=?)",
		"DELETE FROM trails WHERE campaign_id=?",
		"DELETE FROM rounds WHERE chase_id IN (SELECT id FROM chases WHERE campaign_id=?)",
		"DELETE FROM chases WHERE campaign_id=?",
		"DELETE FROM partnerships WHERE mount_id IN (SELECT id FROM mounts WHERE campaign_id=?)",
		"DELETE FROM mounts WHERE campaign_id=?",
		"DELETE FROM characters WHERE campaign_id=?",
		"DELETE FROM dms WHERE campaign_id=?",
		"DELETE FROM channels WHERE campaign_id=?",
		"DELETE FROM campaigns WHERE id=?",
	} {
		tx.exec(statement, id)
	}
	tx.erased = true
}

// EraseUser deletes a user's characters, mounts and DM seats in one server, and every
// entry that they made or that mentions them. It leaves no before-image.
func (tx *Tx) EraseUser(server ServerID, user UserID) {
	const (
		inServer        = "campaign_id IN (SELECT id FROM campaigns WHERE server_id=?1)"
		theirCharacters = "(SELECT id FROM characters WHERE player_id=?2 AND " + inServer + ")"
		theirMounts     = "(SELECT id FROM mounts WHERE owner_id=?2 AND " + inServer + ")"
	)
	tx.exec(`DELETE FROM journal WHERE `+inServer+` AND (user_id=?2 OR instr(concerns, ' '||?2||' ')
		OR instr(changes, json_quote(?2)) OR mount_id IN `+theirMounts+` OR character_id IN `+theirCharacters+`)`, server, user)
	tx.exec("DELETE FROM held WHERE "+inServer+" AND (user_id=?2 OR instr(body, ?2))", server, user)
	tx.exec("DELETE FROM attempts WHERE trail_id IN (SELECT id FROM trails WHERE "+inServer+
		") AND (player_id=?2 OR character_id IN "+theirCharacters+")", server, user)
	for _, m := range all[Mount](tx, "id IN "+theirMounts, server, user) {
		tx.RemoveMount(m.ID)
	}
	for _, c := range all[Character](tx, "id IN "+theirCharacters, server, user) {
		tx.RemoveCharacter(c)
	}
	tx.remove(dms, "user_id=?2 AND "+inServer, server, user)
	tx.changes, tx.erased = nil, true
}
