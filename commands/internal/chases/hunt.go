package chases

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/rules/chase"
	"spoor/rules/hunt"
	"spoor/store"
)

// StartFromHunt starts a chase that grows out of a hunt. Players who lead the party may roll it.
// If one of that name is running here, it refuses with that chase's card.
func StartFromHunt(c *engine.Context, start hunt.ChaseStart) (card.Card, error) {
	ch := newChase(c, start.Quarry)
	ch.Trail, ch.Name, ch.Pursuers, ch.Die = start.Trail, start.Name, start.Pursuers, start.Die
	if ch.Lasting = start.Edge; ch.Lasting != chase.Neither {
		ch.EdgeReason = "much the faster"
	}
	ch.SetLimit(start.Rounds)
	ch.AnyoneRolls = c.Campaign.Party.PlayersLead

	others := runningHere(c)
	if at := slices.IndexFunc(others, called(ch.Name)); at >= 0 {
		return card.Card{}, RefuseAsBegun(statusCard(c, others[at]))
	}
	return begin(c, ch, others)
}

// RefuseAsBegun refuses to start a chase again, and shows the card of the one that is running.
func RefuseAsBegun(running card.Card) error {
	running.Footer = "This chase had begun already"
	return engine.RefuseWith(running)
}

// OfTrail returns the card of the running chase that grew out of a hunt, if there is one.
func OfTrail(c *engine.Context, trail hunt.TrailID) (_ card.Card, found bool) {
	ch, found := c.Tx.ChaseOfTrail(trail)
	switch {
	case !found:
		return card.Card{}, false
	case ch.Here != c.Place.Here():
		return card.New(card.Neutral, ch.Name, "The chase is elsewhere", card.F("It is running in <#%s>.", ch.Here)), true
	}
	return statusCard(c, ch), true
}

// finish saves a chase that has just ended, hands its result to the hunt that it grew out of, and draws its last card.
func finish(c *engine.Context, ch store.Chase, last *store.Round, lead ...card.Text) card.Card {
	trail := ch.Trail
	ch.Trail = 0
	c.Tx.SaveChase(&ch)
	shown := endCard(c, ch, last, lead...)
	if trail == 0 {
		return shown
	}
	game := c.Tx.Game(&c.Campaign, c.Home(), c.User.ID, c.IsDM())
	view := game.Find(trail)
	aftermath := game.EndChase(trail, ch.Ending, c.FairDice())
	game.Save()

	// The party's next choices come before the chase's own buttons.
	own := shown.Buttons
	shown.Buttons = nil
	huntcards.Table{PartyView: game.PartyView(), Stamp: int64(c.Campaign.Stamp)}.AfterChase(view, aftermath, &shown)
	return shown.With(own...)
}
