// Package history is /history, /undo and /redo: reading the journal, and moving back and forth in it.
package history

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/mounts"
	"spoor/store"
)

// Group declares /history.
var Group = engine.Standalone(&engine.Command{
	Path: "history", Summary: "Who rolled what, and when", Example: "mount:Pony", ReadOnly: true, Private: true,
	Options: []engine.Declared{mounts.Named.Help("Only this mount's history")}, Run: showHistory,
})

const (
	pageEntries = 10
	pageLength  = 3600 // The most characters on a page. Discord allows 4,096.
)

// showHistory handles /history. It pages by entry ID, so a page costs the same however long the history is. A
// positive Route.Page asks for entries older than that ID, and a negative one for newer entries.
func showHistory(c *engine.Context) (card.Card, error) {
	shown, route := card.New(card.Neutral, "", "History"), card.Route{Path: c.Route.Path}
	query := store.HistoryQuery{
		Campaign: c.Campaign.ID, Place: c.Place, Reader: c.User.ID, ReaderDM: c.IsDM(), Limit: pageEntries + 1,
		From: store.EntryID(max(c.Route.Page, -c.Route.Page)), Forward: c.Route.Page < 0,
	}
	if c.Given(mounts.Named) || c.Route.Target != 0 {
		m, err := mounts.Pick(c)
		if err != nil {
			return card.Card{}, err
		}
		query.Mount, route.Target, shown.Subject = m.ID, int64(m.ID), m.Name
	}
	entries, resume := c.Tx.HistoryPage(query)
	if entries == nil && resume == 0 && query.From == 0 {
		shown.Add("Nothing has been rolled yet. Try `/roll expression:d20`.")
		return shown, nil
	}

	length := 0
	for _, entry := range entries[:min(len(entries), pageEntries)] {
		text := entryLine(c, entry)
		length += len([]rune(text)) + 1
		if length > pageLength && shown.Lines != nil {
			break
		}
		shown.Add(text)
	}
	// back and on are where the pages before and after this one begin, in the direction of the query.
	var back store.EntryID
	on := resume
	if query.From != 0 { // Step one ID into this page, so that the previous page includes the entry From.
		back = query.From - store.EntryID(cmp.Compare(c.Route.Page, 0))
	}
	if len(entries) > len(shown.Lines) {
		on = entries[len(shown.Lines)-1].ID
	}
	if query.Forward {
		slices.Reverse(shown.Lines)
		back, on = on, back
	}
	shown.Add(card.If(entries == nil, "Nothing for you to see in this stretch."))
	if back != 0 {
		shown.Offer(card.Button{Label: "Newer", Route: route.Turn(-int64(back))})
	}
	if on != 0 {
		shown.Offer(card.Button{Label: "Older", Route: route.Turn(int64(on))})
	}
	return shown, nil
}

func entryLine(c *engine.Context, entry store.Entry) card.Text {
	summary, open := entry.Summary.Public()
	var seenBy card.Text
	switch {
	case entry.RollerOnly:
		seenBy = "*private*"
	case !open && c.IsDM():
		summary, seenBy = entry.Summary.Open(c), "*DM only*"
	case !open:
		summary = entry.Cover
	}
	return card.Facts(card.F("**%s**: %s", entry.User.Name, summary), seenBy, engine.Marks(entry),
		card.If(c.IsDM() && entry.Here != c.Place.Here(), card.F("in <#%s>", entry.Here)),
		card.F("<t:%d:R>", entry.At))
}
