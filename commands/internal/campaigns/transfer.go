package campaigns

import (
	"errors"

	"spoor/commands/internal/archive"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/store"
)

func exportCampaign(c *engine.Context) (card.Card, error) {
	file, err := archive.Export(c.Tx, c.Campaign, c.User.ID, c)
	if errors.Is(err, archive.ErrTooMuch) {
		return card.Card{}, engine.Refuse("Too much for one file", card.F("The reason: %s.", err),
			"It would not fit even without its history, logs and ended chases.",
			"Remove some trails with `/trail clear`, or end some chases with `/chase end`, and export again.")
	} else if err != nil {
		return card.Card{}, err
	}
	done := card.New(card.Good, "", "Campaign exported", contentsLine(file.Contents),
		card.If(file.Abridged, "The oldest history, logs or ended chases did not fit in the file. They are still here."),
		"The file holds the DM's secrets. Load it anywhere with `/campaign import`.")
	done.File = &card.File{Name: file.Name, Data: file.Data}
	return done, nil
}

func contentsLine(c archive.Contents) card.Text {
	return card.Facts(card.Count(c.Characters, "character"), card.Count(c.Mounts, "mount"),
		card.Count(c.Chases, "chase"), card.Count(c.Trails, "trail"),
		card.If(c.Creatures > 0, card.Count(c.Creatures, "creature")), card.Count(c.History, "line")+" of history")
}

func readImport(data []byte) (engine.Upload, error) {
	file, err := archive.Open(data)
	if err != nil {
		return engine.Upload{}, refuseBadFile(err)
	}
	return engine.Upload{
		Source: file.Source(),
		Admit:  func(c *engine.Context) error { return checkImport(c, file) },
		Records: func(add func(store.Numbered) error) error {
			err := file.Records(add)
			if _, ofTheFile := errors.AsType[*archive.FieldError](err); ofTheFile {
				return refuseBadFile(err)
			}
			return err
		},
		Finish: func(c *engine.Context) (card.Card, error) { return finishImport(c, file), nil },
	}, nil
}

func refuseBadFile(reason error) error {
	return engine.Refuse("I cannot import that file", card.F("The reason: %s.", reason),
		"Nothing was imported. Mend the file, or make a new one with `/campaign export`.")
}

func checkImport(c *engine.Context, file *archive.Archive) error {
	if !c.Tx.IsEmpty(c.Campaign.ID) {
		return engine.Refuse("This campaign is not empty",
			"Import in a new channel, or clear this one with `/campaign delete`.")
	}
	added := addedDMs(c, file)
	if len(added) > 0 && c.Place.Private {
		return engine.Refuse("Not in a private thread",
			"The file adds DMs, and the whole table must see who they are. Import it in the channel itself.")
	}
	if len(c.DMs())+len(added) > input.DMsInCampaign {
		return engine.Refuse("Too many DMs",
			card.F("With those in the file there would be over %d. Remove some from its `dms`.", input.DMsInCampaign))
	}
	return nil
}

// addedDMs returns the DMs named in the file who are not yet DMs of this campaign.
func addedDMs(c *engine.Context, file *archive.Archive) (added []engine.User) {
	for _, dm := range file.DMs() {
		if !engine.Among(dm.ID, c.DMs()) && !engine.Among(dm.ID, added) {
			added = append(added, dm)
		}
	}
	return added
}

func finishImport(c *engine.Context, file *archive.Archive) card.Card {
	c.Campaign = file.Settings(c.Campaign)
	c.Tx.SaveCampaign(&c.Campaign)
	for _, dm := range addedDMs(c, file) {
		c.Tx.AddDM(c.Campaign.ID, dm)
		c.AnnounceDMs(dm)
	}
	c.Summarize("Imported a campaign")
	return card.New(card.Good, "", "Campaign imported", contentsLine(file.Contents),
		card.F("DM: %s", engine.Names(c.Tx.DMs(c.Campaign.ID))),
		card.If(file.Chases+file.Trails > 0, "Its chases and trails all land in this very channel or thread."),
		card.If(file.Numbered > 0, card.F("I numbered %s that another had too.", card.Count(file.Numbered, "name"))),
		"`/campaign show` lists what is running.")
}
