package history

import (
	"cmp"
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/store"
)

// Undo declares /undo.
var Undo = engine.Alone(&engine.Command{
	Path: "undo", Summary: "Take back the latest change made here; again goes further back", Access: engine.DM, Run: undo,
})

func undo(c *engine.Call) (card.Card, error) {
	entry, ok := c.Tx.LatestChange(c.Home())
	if !ok {
		return card.Card{}, engine.Refuse("Nothing to undo", "Nothing more has been changed in this channel or thread. A plain roll changes nothing.",
			"`/history` shows what has happened.")
	}
	summary, open := entry.Summary.Public()
	summary = cmp.Or(summary, "A change behind the DM's screen")
	restored, err := c.Tx.Undo(entry.ID)
	if errors.Is(err, store.ErrBuiltOn) || err == nil && breaksLimits(c) {
		return card.Card{}, engine.Refuse("Something has built on that", card.F("I cannot take back %s.", card.Quote(summary)),
			"A later change depends on it. If that was made in another channel or thread, `/undo` there first.",
			"If it has been erased by `/forget-me`, correct this one by hand.")
	} else if err != nil {
		return card.Card{}, err
	}

	c.Entry.Subject, c.Entry.Undoes, c.Entry.Undoable = entry.Subject, entry.ID, false
	c.Entry.Concern(entry.User.ID)
	c.Summarize("Undid: " + summary)
	shown := card.New(card.Muted, "", "Undone", card.F("~~%s~~", summary),
		card.If(entry.Rolled, "The dice stay in `/history`, marked."), "`/undo` again goes further back.")
	if !open {
		shown.Add("History shows a DM which it was.")
		shown.Offer(card.Button{Label: "History", Route: card.Route{Path: "history"}})
	}
	if restored.Chase != 0 {
		shown.Offer(engine.Next("Show the chase", "chase status", restored.Chase))
	}
	if restored.Mount != 0 && restored.Mount == entry.Mount {
		shown.Offer(engine.Next("Show the mount", "mount show", restored.Mount))
	}
	return shown, nil
}

// breaksLimits reports whether going back has left what no command could: a campaign
// with no DM, or one whose last free place has been filled from elsewhere meanwhile.
func breaksLimits(c *engine.Call) bool {
	census, dms := c.Tx.Census(c.Campaign.ID), len(c.Tx.DMs(c.Campaign.ID))
	return dms == 0 || dms > values.DMsInCampaign || census.Mounts > values.MountsInCampaign || census.Characters > values.CharactersInCampaign
}
