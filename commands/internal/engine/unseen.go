package engine

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"spoor/store"
)

// A serverActivity tracks the latest request of one server. Only that request may be rolled back after its commit,
// because any later one, even a read or a refusal, may have shown its effects.
type serverActivity struct {
	// Each request takes inUse for reading. Rolling back a committed request takes it for writing.
	inUse  sync.RWMutex
	latest atomic.Value // the InteractionID of the last request to have looked at the database
}

func (b *Bot) activityOf(server ServerID) *serverActivity {
	found, _ := b.activity.LoadOrStore(server, new(serverActivity))
	return found.(*serverActivity)
}

// Unseen rolls back a request whose reply Discord rejected. If the server has made another request since, the changes
// are kept, and the history marks the request as undelivered.
func (b *Bot) Unseen(ctx context.Context, id InteractionID) error {
	var server ServerID
	err := b.db.Read(ctx, func(tx *store.Tx) error {
		server = tx.ServerOf(id)
		return nil
	})
	if err == nil {
		err = b.rollBackCommitted(ctx, b.activityOf(server), id)
	}
	if errors.Is(err, store.ErrBuiltOn) {
		return b.Unconfirmed(ctx, id)
	}
	return err
}

func (b *Bot) rollBackCommitted(ctx context.Context, from *serverActivity, id InteractionID) error {
	if !from.inUse.TryLock() {
		return store.ErrBuiltOn
	}
	defer from.inUse.Unlock()
	if from.latest.Load() != id {
		return store.ErrBuiltOn
	}
	return b.db.Write(ctx, func(tx *store.Tx) error { return tx.TakeBack(id) })
}

// Unconfirmed marks a request undelivered in the history, when its reply may or may not have been shown.
func (b *Bot) Unconfirmed(ctx context.Context, id InteractionID) error {
	return b.db.Write(ctx, func(tx *store.Tx) error {
		tx.MarkUndelivered(id)
		return nil
	})
}
