package engine

import (
	"bytes"
	"context"
	"io"

	"spoor/commands/internal/card"
	"spoor/store"
)

// startSlow checks rights at once, so that only a request that may run is deferred.
func (b *Bot) startSlow(ctx context.Context, j job) (Reply, error) {
	if file := j.command.file(); file != nil && j.FileSize > int64(file.Max) {
		return Reply{}, tooLarge(file)
	}
	reply, err := b.transact(ctx, j, func(*Call) (card.Card, error) {
		j.admitted = true
		return card.Card{}, nil
	})
	if err != nil || !j.admitted {
		return reply, err
	}
	j.stored = storedRequest{}
	reply.Later = func(ctx context.Context) Reply {
		return b.answer(j.Request, func() (Reply, error) { return b.finishSlow(ctx, j) })
	}
	return reply, nil
}

func (b *Bot) finishSlow(ctx context.Context, j job) (Reply, error) {
	var upload []byte
	var err error
	if file := j.command.file(); file != nil {
		if upload, err = j.download(ctx, file); err != nil {
			return Reply{}, err
		}
	}
	select {
	case b.slowTurn <- struct{}{}:
		defer func() { <-b.slowTurn }()
	case <-ctx.Done():
		return Reply{}, store.ErrLate
	}
	handler := j.command.Run
	if j.command.Upload != nil {
		if handler, err = j.command.Upload(bytes.NewReader(upload)); err != nil {
			return Reply{}, err
		}
	}
	return b.transact(ctx, j, handler)
}

func (c *Command) file() *Spec {
	for _, option := range c.Options {
		if option.Spec().Kind == FileKind {
			return option.Spec()
		}
	}
	return nil
}

func (j job) download(ctx context.Context, file *Spec) ([]byte, error) {
	var data []byte
	body, err := j.Fetch(ctx, j.Route.Args[file.Name])
	if err == nil {
		defer body.Close() //nolint:errcheck // only read
		data, err = io.ReadAll(io.LimitReader(body, int64(file.Max)+1))
	}
	if err != nil {
		return nil, Refuse("I could not get that file", card.F("The reason: %s.", err), card.F("Attach it to `/%s` again.", j.command.Path))
	}
	if len(data) > file.Max {
		return nil, tooLarge(file)
	}
	return data, nil
}

func tooLarge(file *Spec) error {
	return Refuse("That file is too large", card.F("A file can be at most %d MiB. Send it as Spoor wrote it, or gzip it.", file.Max>>20))
}
