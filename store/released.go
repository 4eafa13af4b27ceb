package store

import "context"

// WriteFor is Write. The server makes no difference.
func (db *DB) WriteFor(ctx context.Context, _ ServerID, fn func(*Tx) error) error {
	return db.Write(ctx, fn)
}

// Redoable is Effect.Redoable.
func (tx *Tx) Redoable(id EntryID) bool { return tx.Effect(id).Redoable() }

// Edited is Effect.Edited.
func (tx *Tx) Edited(id EntryID) ([]MountID, []ChaseID) { return tx.Effect(id).Edited() }

// Undo is Revert of the entry's Effect.
func (tx *Tx) Undo(id EntryID) (Restored, error) { return tx.Revert(tx.Effect(id)) }

// AddHistory adds past entries, oldest first, as one change.
func (tx *Tx) AddHistory(entries []Entry) { insertAll(tx, entries) }

// ChannelCensus counts the chases and trails of one channel and its threads.
func (tx *Tx) ChannelCensus(home Home) Census {
	count := func(t *table) int { return tx.count(t, "campaign_id=? AND channel_id=?", home.Campaign, home.Channel) }
	return Census{Chases: count(chases), Trails: count(trails)}
}

// EraseCampaign is StartErasingCampaign, with all the work in this transaction.
func (tx *Tx) EraseCampaign(id CampaignID) { tx.doAtOnce(id, chore{Erase: true}) }

// EraseUser is StartErasingUser, with all the work in this transaction.
func (tx *Tx) EraseUser(server ServerID, user UserID) { tx.forget(server, user, tx.doAtOnce) }

func (tx *Tx) doAtOnce(campaign CampaignID, c chore) {
	for !c.step(tx, campaign) && tx.err == nil {
		tx.spent = 0
	}
	tx.erased = true
}
