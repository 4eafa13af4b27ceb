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

// StartFromHunt starts a chase that follows from a hunt. Players may roll its rounds if they lead the party. If a
// chase of the same name is already running here, it returns a refusal that shows that chase's card.
func StartFromHunt(c *engine.Context, fromHunt hunt.ChaseStart) (card.Card, error) {
	ch := newChase(c, fromHunt.Quarry)
	ch.Trail, ch.Name, ch.Pursuers, ch.Die = fromHunt.Trail, fromHunt.Name, fromHunt.Pursuers, fromHunt.Die
	if ch.Lasting = fromHunt.Edge; ch.Lasting != chase.Neither {
		ch.EdgeReason = "much the faster"
	}
	ch.SetLimit(fromHunt.Rounds)
	ch.AnyoneRolls = c.Campaign.Party.PlayersLead

	others := runningHere(c)
	if at := slices.IndexFunc(others, hasName(ch.Name)); at >= 0 {
		return card.Card{}, RefuseAsBegun(statusCard(c, others[at]))
	}
	return saveNewChase(c, ch, others)
}

// RefuseAsBegun refuses to start a chase again, and shows the card of the one that is running.
func RefuseAsBegun(runningCard card.Card) error {
	runningCard.Footer = "This chase had begun already"
	return engine.RefuseWith(runningCard)
}

// OfTrail returns the card of the running chase that started from the given hunt. found is false if there is no such
// chase.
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

// finishChase saves a chase that has just ended, and returns its last card. If the chase started from a hunt, it also
// applies the result to that hunt.
func finishChase(c *engine.Context, ch store.Chase, last *store.Round, lead ...card.Text) card.Card {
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
