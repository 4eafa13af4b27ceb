package scene

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// Undoing keeps the names of a place's trails apart, and offers the party's card again when the clock has moved.
// It sets no limit on their number, since an import may bring more than can be laid.
var Undoing = engine.Undoing{
	Holds: func(c *engine.Call, effect store.Effect) bool {
		return !slices.ContainsFunc(effect.PlacedHunts(), c.Tx.HasNamesake)
	},
	Offers: func(c *engine.Call, effect store.Effect) []card.Button {
		switch {
		case !effect.ChangedClock():
		case c.Campaign.Party.OffTrail:
			return []card.Button{engine.Press("Show the party", "party show")}
		case len(Of(c).Posted()) == 1:
			return []card.Button{engine.Next("Show the trail", "trail resume", Of(c).Posted()[0].ID)}
		}
		return nil
	},
}
