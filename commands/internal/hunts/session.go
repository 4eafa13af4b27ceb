// Package hunts handles /track, /trail, /party and /time. A handler loads the game, acts on it, saves it and has
// the package huntcards draw the reply. The rules themselves are in the package hunt.
package hunts

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/rules/hunt"
	"spoor/store"
)

// A session is one request together with the campaign's loaded game.
type session struct {
	*engine.Context
	game *store.Game
}

// loadSession returns the request's session. It loads the game the first time that it is called for a request.
var loadSession = engine.Once(func(c *engine.Context) *session {
	return &session{c, c.Tx.Game(&c.Campaign, c.Home(), c.User.ID, c.IsDM())}
})

// withGame makes a handler of a function that needs the game.
func withGame(act func(*session) (card.Card, error)) engine.Handler {
	return func(c *engine.Context) (card.Card, error) { return act(loadSession(c)) }
}

// cards returns the builder of public cards. Call it after saving the game, so that buttons get the campaign's new
// stamp.
func (s *session) cards() huntcards.Table {
	return huntcards.Table{PartyView: s.game.PartyView(), Stamp: int64(s.Campaign.Stamp), Route: s.Route}
}

// screen returns the builder of the DM's cards. Reading a secret for such a card makes the reply private.
func (s *session) screen() huntcards.Screen { return huntcards.Screen{Table: s.cards(), Witness: s} }

// tellDM adds a notice for the DM to the card shown. If a DM moved the clock, the notice is a private message about
// any hunter or secret event. If a player did and a DM must now act, the notice is a ping. on is the party's trail,
// or nil.
func (s *session) tellDM(report hunt.Report, on *hunt.View, shown card.Card) card.Card {
	if s.IsDM() {
		if aside := s.Aside(func() card.Card { return s.screen().News(report) }); aside.Lines != nil {
			shown.Aside = aside
		}
		return shown
	}
	on = cmp.Or(on, s.game.PartyView().Followed())
	// An arrival pings whether or not it calls off a hunter, so that the ping tells the players nothing.
	needsDM := report.Interrupted() || report.Events != nil || report.Ending == hunt.Arrived ||
		report.Ending == hunt.CaughtUp || on != nil && on.IsStuck()
	if needsDM && len(s.DMs()) > 0 {
		shown.Ping = s.DMs()[0].ID
	}
	return shown
}
