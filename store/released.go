package store

import (
	"context"
	"math"
)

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

// EndedChases lists all those of one place, newest first. There may be very many.
func (tx *Tx) EndedChases(home Home) []Chase { return tx.LastEndedChases(home, math.MaxInt) }

// CampaignChases lists the chases of every place in a campaign, oldest first.
func (tx *Tx) CampaignChases(campaign CampaignID, runningOnly bool) []Chase {
	if runningOnly {
		return all[Chase](tx, "campaign_id=? AND ending='' ORDER BY id", campaign)
	}
	return all[Chase](tx, "campaign_id=? ORDER BY id", campaign)
}

// Rounds lists a chase's rounds in order.
func (tx *Tx) Rounds(id ChaseID) []Round { return all[Round](tx, "chase_id=? ORDER BY number", id) }

// Checks lists a chase's checks in order.
func (tx *Tx) Checks(id ChaseID) []Check { return all[Check](tx, "chase_id=? ORDER BY id", id) }
