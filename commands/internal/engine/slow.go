package engine

import (
	"context"
	"errors"
	"time"

	"spoor/commands/internal/card"
	"spoor/store"
)

// startSlow checks the user's permissions at once, and defers the work only if the request is allowed.
func (b *Bot) startSlow(ctx context.Context, j job) (Reply, error) {
	if file := j.command.file(); file != nil && j.FileSize > int64(file.Max) {
		return Reply{}, tooLarge(file)
	}
	var large bool
	reply, err := b.transact(ctx, j, func(c *Context) (card.Card, error) {
		j.admitted, large = true, j.command.ReadOnly && c.Tx.IsLarge(c.Campaign.ID)
		return card.Card{}, nil
	})
	if err != nil || !j.admitted {
		return reply, err
	}
	j.stored = storedRequest{}
	// Announcements wait for the deferred reply, because Discord would make them private if they came before it.
	announcements := reply.Announcements
	reply.Announcements = nil
	reply.Later = func(ctx context.Context) Reply {
		done := b.replyFrom(j.Request, func() (Reply, error) { return b.runSlow(ctx, j, large) })
		done.Announcements = append(announcements, done.Announcements...)
		return done
	}
	return reply, nil
}

// runSlow does the deferred work of a slow command. Jobs that need much memory or reading run one at a time.
func (b *Bot) runSlow(ctx context.Context, j job, large bool) (Reply, error) {
	switch {
	case j.command.Upload != nil:
		return b.uploadSlot.run(ctx, func() (Reply, error) { return b.upload(ctx, j) })
	case j.command.Erase != nil && j.Place.Server == "":
		return b.largeReadSlot.run(ctx, func() (Reply, error) { return b.erase(ctx, j) })
	case j.command.Erase != nil:
		return b.erase(ctx, j)
	case large:
		return b.largeReadSlot.run(ctx, func() (Reply, error) { return b.finishSlow(ctx, j) })
	}
	return b.finishSlow(ctx, j)
}

func (b *Bot) erase(ctx context.Context, j job) (Reply, error) {
	if err := j.command.Erase(b.db, ctx, j.Place.Server, j.User.ID); err != nil {
		b.log.Error("internal error", "interaction", j.ID, "command", j.command.Path, "error", err)
		return Reply{}, Refuse("I could not finish that", "Some of it may be done. Press the button again for the rest.")
	}
	return b.transact(ctx, j, j.command.Run)
}

// finishSlow runs the command, and waits for any background job that it started.
func (b *Bot) finishSlow(ctx context.Context, j job) (Reply, error) {
	reply, err := b.transact(ctx, j, j.command.Run)
	if err != nil || j.command.ReadOnly {
		return reply, err
	}
	if err := b.db.FinishBackgroundJobs(ctx, j.Place.Server); err != nil {
		b.log.Error("erasing is not finished, and will be tried again", "interaction", j.ID, "error", err)
		reply.Add("Some of it is still on the host's disk. Nobody can reach it, and I will go on erasing it.")
	}
	return reply, nil
}

// A semaphore lets one job run at a time. It limits work that needs much memory.
type semaphore chan struct{}

func (t semaphore) run(ctx context.Context, work func() (Reply, error)) (Reply, error) {
	select {
	case t <- struct{}{}:
		defer func() { <-t }()
		return work()
	case <-ctx.Done():
		return Reply{}, store.ErrLate
	}
}

// ErrClosed is the refusal for a request to a campaign that a background job has closed.
var ErrClosed = Refuse("This campaign is busy",
	"I am importing or erasing something large in it. Nothing was rolled or changed: try that again in a moment.")

// A request retries a closed campaign for up to closedWait, which leaves time to reply within Discord's 3 seconds.
const (
	closedWait         = 1500 * time.Millisecond
	closedPollInterval = 25 * time.Millisecond
)

// retryWhileClosed calls attempt, and retries for a short while if it returns ErrClosed.
func retryWhileClosed(attempt func() error) error {
	for began := time.Now(); ; time.Sleep(closedPollInterval) {
		if err := attempt(); !errors.Is(err, ErrClosed) || time.Since(began) > closedWait {
			return err
		}
	}
}
