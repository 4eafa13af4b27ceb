package hunts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

// This file has the hunt's part in the commands of other groups: /campaign, /undo and /redo.

// Summary returns a line for the party and for each posted trail, and for each line a button that posts its card.
func Summary(c *engine.Context) (lines []card.Text, buttons []card.Button) {
	cards := loadSession(c).cards()
	if line, button := cards.PartySummary(); line != "" {
		lines, buttons = append(lines, "🧭 "+line), append(buttons, button)
	}
	for _, trail := range cards.Posted() {
		line, button := cards.TrailSummary(trail)
		lines, buttons = append(lines, "🐾 "+line), append(buttons, button)
	}
	return lines, buttons
}

// NotPosted returns a private card that lists the party's hunter and this channel's unposted trails. The card has no
// lines if there are none.
func NotPosted(c *engine.Context, mostButtons int) card.Card {
	s := loadSession(c)
	prepared := slices.DeleteFunc(s.game.Known(), isPosted)
	return s.screen().NotPosted(prepared[:min(len(prepared), input.TrailsInChannel)], mostButtons)
}

// ChangeEdition switches the campaign to another edition. news is a line about the effect on posted trails. aside is
// a private card about hunters that cannot roll in the new edition, or nil if there are none.
func ChangeEdition(c *engine.Context, edition *tracking.Edition) (news card.Text, aside *card.Card) {
	s := loadSession(c)
	stuck := s.game.ChangeEdition(edition, c.FairDice())
	s.game.Save()
	if aside = c.Aside(func() card.Card { return s.screen().HuntersStuck(stuck.Open(c)) }); aside.Lines == nil {
		aside = nil
	}
	return card.If(s.game.PartyView().Posted() != nil, "Everyone on a trail rolls again."), aside
}

// undoHooks refuse an undo that would give two trails one name, or exceed the limit on events. After an undo that
// moves the clock, they offer a button that shows the party or its trail. They do not limit the number of trails,
// since an import may bring any number.
var undoHooks = engine.UndoHooks{
	Holds: func(c *engine.Context, effect store.Effect) bool {
		return !slices.ContainsFunc(effect.PlacedTrails(), c.Tx.HasNamesake) &&
			!c.Tx.Overfills(effect, c.Entry.Campaign, new(store.Event), hunt.MaxEvents)
	},
	Offers: func(c *engine.Context, effect store.Effect) []card.Button {
		if !effect.ChangedClock() {
			return nil
		}
		if c.Campaign.Party.OffTrail {
			return []card.Button{card.ButtonTo("Show the party", "party show")}
		}
		return resumeButton(loadSession(c).game.PartyView().Posted())
	},
}

func resumeButton(posted []*hunt.View) []card.Button {
	if len(posted) != 1 {
		return nil
	}
	return []card.Button{card.PrimaryFor("Show the trail", "trail resume", posted[0].ID())}
}
