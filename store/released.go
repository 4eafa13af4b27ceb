package store

import (
	"context"
	"math"
)

// Open is OpenWith with no options.
func Open(path string) (*DB, error) { return OpenWith(path, Options{}) }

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

// insertAll inserts rows as one change, which cannot be redone. Every row gets the extra columns too.
func insertAll[T any, P pointerTo[T]](tx *Tx, records []T, extra ...column) {
	var last int64
	for i := range records {
		columns := append(P(&records[i]).columns(), extra...)
		last = tx.exec(insertion(P(&records[i]).table(), namesOf(columns), 1), tx.valuesOf(columns)...)
	}
	if len(records) > 0 {
		run := change{Table: P(&records[0]).table().name, ID: last - int64(len(records)) + 1, Through: last}
		tx.changes = append(tx.changes, run)
	}
}

// ChannelCensus counts the chases and trails of one channel and its threads.
func (tx *Tx) ChannelCensus(home Home) Census {
	count := func(t *table) int { return tx.count(t, "campaign_id=? AND channel_id=?", home.Campaign, home.Channel) }
	return Census{Chases: count(chases), Trails: count(trails)}
}

// EraseCampaign is StartErasingCampaign, with all the work in this transaction.
func (tx *Tx) EraseCampaign(id CampaignID) { tx.doAtOnce(id, backgroundJob{Erase: true}) }

// EraseUser is StartErasingUser, with all the work in this transaction.
func (tx *Tx) EraseUser(server ServerID, user UserID) {
	for _, id := range tx.campaignsHolding(server, user) {
		tx.doAtOnce(id, backgroundJob{Forget: &forgetting{Campaign: id, User: user}})
	}
	tx.changes = nil
}

func (tx *Tx) doAtOnce(campaign CampaignID, c backgroundJob) {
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

// Partnerships lists a mount's partnerships, oldest first.
func (tx *Tx) Partnerships(m MountID) []Partnership {
	return all[Partnership](tx, "mount_id=? ORDER BY id", m)
}
