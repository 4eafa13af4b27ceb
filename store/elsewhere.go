package store

// ChannelOfCharacter looks for a user's character in the server's other campaigns, and returns that campaign's first
// channel. It returns "" if there is none, or if the user has a character in this campaign.
func (tx *Tx) ChannelOfCharacter(here Campaign, user UserID) ChannelID {
	return tx.channelOfOwned(characters, here, user)
}

// ChannelOfMount is ChannelOfCharacter for a mount that the user owns.
func (tx *Tx) ChannelOfMount(here Campaign, user UserID) ChannelID {
	return tx.channelOfOwned(mounts, here, user)
}

func (tx *Tx) channelOfOwned(t *table, here Campaign, user UserID) ChannelID {
	if here.Server == "" || tx.exists(t, "campaign_id=? AND "+t.owner.id+"=?", here.ID, user) {
		return ""
	}
	// The campaign in which they added something last is the likeliest to be the one that they play.
	newest := "SELECT campaign_id FROM " + t.name + " WHERE " + t.owner.id + "=? AND campaign_id IN " +
		"(SELECT id FROM campaigns WHERE server_id=? AND chores='') ORDER BY +id DESC LIMIT 1"
	found, _ := one[channel](tx, "campaign_id=("+newest+") ORDER BY id LIMIT 1", user, here.Server)
	return found.discord
}
