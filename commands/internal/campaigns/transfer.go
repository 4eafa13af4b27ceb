package campaigns

import (
	"io"

	"spoor/commands/internal/archive"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/store"
)

const importPath = "campaign import"

func export(c *engine.Call) (card.Card, error) {
	// Seats and imports tell of a server, not of the game.
	contents := archive.Collect(c.Tx, c.Campaign, c.User.ID, c, engine.DMPath, importPath)
	packed, err := contents.Pack()
	if err != nil {
		return card.Card{}, err
	}
	shown := card.New(card.Good, "", "Campaign exported", inventory(contents),
		card.If(contents.OlderHistoryLeftOut, "The oldest history or ended chases did not fit in the file. They are still here."),
		"The file holds the DM's secrets. Load it anywhere with `/campaign import`.")
	shown.File = &card.File{Name: packed.Name, Data: packed.Data}
	return shown, nil
}

func inventory(contents *archive.Campaign) card.Text {
	return card.Facts(card.Count(len(contents.Characters), "character"), card.Count(len(contents.Mounts), "mount"),
		card.Count(len(contents.Chases), "chase"), card.Count(len(contents.Trails), "trail"), card.Count(len(contents.History), "line")+" of history")
}

func readImport(upload io.Reader) (engine.Handler, error) {
	contents, err := archive.Unpack(upload)
	if err != nil {
		return nil, engine.Refuse("I cannot import that file", card.F("The reason: %s.", err), "Nothing was imported. Mend the file, or make a new one with `/campaign export`.")
	}
	return func(c *engine.Call) (card.Card, error) {
		if c.Tx.Census(c.Campaign.ID) != (store.Census{}) {
			return card.Card{}, engine.Refuse("This campaign is not empty", "Import in a new channel, or clear this one with `/campaign delete`.")
		}
		renamed := contents.Load(c.Tx, &c.Campaign, c.Home())
		if len(c.Tx.DMs(c.Campaign.ID)) > values.DMsInCampaign {
			return card.Card{}, engine.Refuse("Too many DMs", card.F("With those in the file there would be over %d. Remove some from its `dms`.", values.DMsInCampaign))
		}
		c.Summarize("Imported a campaign")
		return card.New(card.Good, "", "Campaign imported", inventory(contents), card.F("DM: %s", engine.Names(c.Tx.DMs(c.Campaign.ID))),
			card.If(len(contents.Chases)+len(contents.Trails) > 0, "Its chases and trails all land in this very channel or thread."),
			card.If(renamed > 0, card.F("I numbered %s that another had too.", card.Count(renamed, "name"))),
			"`/campaign show` lists what is running."), nil
	}, nil
}
