package engine

import (
	"context"
	"errors"
	"sync"
	"sync/atomic"

	"spoor/store"
)

// An audience is what one server may have been shown. Any request can show what an earlier one did, even
// if it only reads or is refused, so only the server's latest request may be taken back.
type audience struct {
	inUse  sync.RWMutex // each request holds it for reading, and taking one back for writing
	latest atomic.Value // the InteractionID of the last request to have looked at the database
}

func (b *Bot) audienceOf(server ServerID) *audience {
	found, _ := b.audiences.LoadOrStore(server, new(audience))
	return found.(*audience)
}

// Unseen takes back a request whose reply is known never to have been shown. If its server
// has made another request by now, it stands, and the history marks it undelivered.
func (b *Bot) Unseen(ctx context.Context, id InteractionID) error {
	var server ServerID
	err := b.db.Read(ctx, func(tx *store.Tx) error {
		server = tx.ServerOf(id)
		return nil
	})
	if err == nil {
		err = b.takeBack(ctx, b.audienceOf(server), id)
	}
	if errors.Is(err, store.ErrBuiltOn) {
		return b.Unconfirmed(ctx, id)
	}
	return err
}

func (b *Bot) takeBack(ctx context.Context, from *audience, id InteractionID) error {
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
