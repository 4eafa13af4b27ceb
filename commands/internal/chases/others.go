package chases

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/store"
)

// A Pursuit is a chase that another family starts. Everyone will read its names.
type Pursuit struct {
	Name, Quarry, Pursuers string // Name and Quarry each default to the other
	Die                    dice.Die
	Edge                   chase.Side // a lasting one
	EdgeReason             string
	Haven                  string // where the quarry is safe, once the DM picks a clock
}

// Pursue starts a chase, which players who lead may roll.
// If one of that name is running here, it refuses with that chase's card.
func Pursue(c *engine.Call, pursuit Pursuit) (card.Card, error) {
	ch := newChase(c, cmp.Or(pursuit.Quarry, pursuit.Name))
	ch.Name, ch.Pursuers, ch.Die = cmp.Or(pursuit.Name, ch.Name), pursuit.Pursuers, pursuit.Die
	if ch.Lasting = pursuit.Edge; ch.Lasting != chase.Neither {
		ch.EdgeReason = pursuit.EdgeReason
	}
	ch.Clock = secret.HideIf(false, chase.Clock{Haven: pursuit.Haven, Morale: chase.DefaultMorale})
	ch.AnyoneRolls = c.Campaign.Party.PlayersLead
	others := runningHere(c)
	if at := slices.IndexFunc(others, called(ch.Name)); at >= 0 {
		now := statusCard(c, others[at])
		now.Footer = "This chase had begun already"
		return card.Card{}, engine.RefuseWith(now)
	}
	return begin(c, ch, others)
}

// TakeUp returns a line that says how a running chase stands, with no secret in it,
// and a button that posts its card. The button works only where the chase lives.
func TakeUp(ch store.Chase) (card.Text, card.Button) {
	const nameInLabel = 24
	return card.F("**%s** · Round %d · Next die %s", ch.Name, ch.Played, ch.Die),
		engine.Button("Chase: "+names.Clip(ch.Name, nameInLabel), "chase status", ch.ID)
}
