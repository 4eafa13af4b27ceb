package engine

import (
	"bytes"
	"context"
	"errors"
	"io"

	"spoor/commands/internal/card"
	"spoor/store"
)

// An Upload is a parsed file, ready to be imported into the campaign.
type Upload struct {
	Source store.Source
	// Admit returns an error to refuse the upload. If it returns nil, the campaign is closed until Finish has run.
	Admit func(*Context) error
	// Records passes each record to add, outside any transaction. After an error, those added so far are removed.
	Records func(add func(store.Numbered) error) error
	// Finish runs in the transaction that reopens the campaign, which makes the new records visible.
	Finish Handler
}

func (b *Bot) upload(ctx context.Context, j job) (Reply, error) {
	data, err := j.download(ctx, j.command.file())
	if err != nil {
		return Reply{}, err
	}
	upload, err := j.command.Upload(data)
	if err != nil {
		return Reply{}, err
	}
	var im *store.Import
	reply, err := b.transact(ctx, j, func(c *Context) (card.Card, error) {
		err := upload.Admit(c)
		if err == nil {
			im = c.Tx.BeginImport(c.Place.Server, c.Home(), upload.Source)
		}
		return card.Card{}, err
	})
	if err != nil || im == nil {
		return reply, err
	}
	defer b.db.CloseImport(im)
	if err := b.db.Fill(ctx, im, upload.Records); err != nil {
		return Reply{}, explainAbandonedImport(err)
	}
	j.importing = true
	return b.transact(ctx, j, func(c *Context) (card.Card, error) {
		if err := c.Tx.EndImport(im); err != nil {
			return card.Card{}, explainAbandonedImport(err)
		}
		return upload.Finish(c)
	})
}

func explainAbandonedImport(err error) error {
	if errors.Is(err, store.ErrGivenUp) {
		return Refuse("The import was cut off",
			"The host opened my database with `bot play` meanwhile, or the import ran too long.",
			"Nothing was imported. Send the file again.")
	}
	return err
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
	data := bytes.NewBuffer(make([]byte, 0, max(j.FileSize, 0)+bytes.MinRead))
	body, err := j.Fetch(ctx, j.Route.Args[file.Name])
	if err == nil {
		defer body.Close() //nolint:errcheck // only read
		_, err = data.ReadFrom(io.LimitReader(body, int64(file.Max)+1))
	}
	if err != nil {
		return nil, Refuse("I could not get that file", card.F("The reason: %s.", err),
			card.F("Attach it to `/%s` again.", j.command.Path))
	}
	if data.Len() > file.Max {
		return nil, tooLarge(file)
	}
	return data.Bytes(), nil
}

func tooLarge(file *Spec) error {
	return Refuse("That file is too large",
		card.F("A file can be at most %d MiB. Send it as Spoor wrote it, or gzip it.", file.Max>>20))
}
