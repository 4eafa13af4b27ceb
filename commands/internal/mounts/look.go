package mounts

import (
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/engine"
	"spoor/store"
)

func showMount(c *engine.Context, m store.Mount) (card.Card, error) {
	shown := sheetCard(c, loadWithRider(c, m), "Mount sheet")
	recent := c.Tx.History(store.HistoryQuery{
		Campaign: c.Campaign.ID, Place: c.Place, Mount: m.ID, RollsOnly: true, Limit: 3,
	})
	shown.Add(card.If(len(recent) > 0, "**Recent rolls**"))
	for _, entry := range recent {
		summary, _ := entry.Summary.Public()
		if entry.Mount == 0 {
			summary = summaryPartAbout(m, summary)
		}
		summary = strings.TrimPrefix(strings.TrimPrefix(summary, m.Name+", "), m.Name+": ")
		shown.Add(card.Facts(card.Plain(summary), engine.Marks(entry)))
	}
	return shown, nil
}

func listMounts(c *engine.Context) (card.Card, error) {
	animals := campaignMounts(c)
	if len(animals) == 0 {
		return card.New(card.Muted, "", "No mounts yet", otherChannelHint(c)).With(characters.AddMount), nil
	}
	riders := map[store.CharacterID]string{}
	for _, ch := range c.Tx.Characters(c.Campaign.ID) {
		riders[ch.ID] = ch.Name
	}
	lines := card.Each(animals, func(m store.Mount) card.Text {
		keeper := card.Either(m.Rider != 0 && isPresent(m) && !isUnclaimed(c, m), card.F("with %s", riders[m.Rider]),
			card.F("owned by %s", m.Owner.Name))
		return card.Facts(card.Bold(m.Name), outOfPlayWord(m), card.Plain(m.Kind), keeper, labelledHitPointWords(m.Health),
			card.F("Morale %d", m.Morale))
	})
	listed := card.New(card.Neutral, "", "The stable: "+string(card.Count(len(lines), "animal")))
	listed.Footer = "In a fright, an animal stands its ground if 2d6 reaches its morale, so lower is braver"
	from, to := listed.AddPage(lines, c.Route)
	listed.Menus = []card.Menu{noun.Opener("mount show", Named, animals[from:to])}
	if slices.ContainsFunc(animals, needsRest) {
		listed.Offer(restAllButton)
	}
	return listed, nil
}
