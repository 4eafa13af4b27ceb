package chases

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/chase"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/store"
)

// StartFromHunt starts a chase that grows out of a hunt. Players who lead the party may roll it.
// If one of that name is running here, it refuses with that chase's card.
func StartFromHunt(c *engine.Context, start hunt.ChaseStart) (card.Card, error) {
	ch := newChase(c, start.Quarry)
	ch.Name, ch.Pursuers, ch.Die = start.Name, start.Pursuers, start.Die
	if ch.Lasting = start.Edge; ch.Lasting != chase.Neither {
		ch.EdgeReason = "much the faster"
	}
	ch.Clock = secret.HideIf(false, chase.Clock{Haven: start.Haven, Morale: chase.DefaultMorale})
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
		card.ButtonFor("Chase: "+names.Clip(ch.Name, nameInLabel), "chase status", ch.ID)
}
