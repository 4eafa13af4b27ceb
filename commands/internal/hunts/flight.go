package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/store"
)

func (s *session) flight(tracks *hunt.View, w secret.Witness) huntcards.Flight {
	return huntcards.NewFlight(tracks, s.Tx.LatestStops(tracks.ID(), input.StopsInLog), w)
}

// previewFlight shows a DM the picture of the party's flight so far, ready to post. It stores nothing.
func previewFlight(s *session, tracks *hunt.View) (card.Card, error) {
	post := card.Route{Path: "party picture-tell", Target: int64(tracks.ID()), Stamp: int64(s.game.Stamp(tracks.ID()))}
	return s.flight(tracks, s).Preview(post), nil
}

// postFlight shows the table the picture, unless the flight has moved on since the DM saw it.
func postFlight(s *session, tracks *hunt.View) (card.Card, error) {
	if s.Outdated(s.game.Stamp(tracks.ID())) {
		now, _ := previewFlight(s, tracks)
		return card.Card{}, engine.RefuseOutdated(now)
	}
	return s.flight(tracks, s.Telling()).Card(), nil
}

var pendingFlight = engine.Pending[huntcards.Flight]{Kind: store.PendingFlight}

// keepFlight is like previewFlight, for tracks that are about to be removed. It stores a copy for the button.
func (s *session) keepFlight(tracks *hunt.View) card.Card {
	flight := s.flight(tracks, s)
	pending := pendingFlight.New(s.Context, s.User.ID, flight)
	if flight.Steps != nil {
		s.Tx.SavePendingUndoably(&pending)
	}
	return flight.Preview(card.To("party picture-post", pending.ID))
}

// postKeptFlight shows the table a flight that has ended.
func postKeptFlight(c *engine.Context) (card.Card, error) {
	flight, _ := pendingFlight.Load(c)
	if flight.Steps == nil {
		return refuse("That picture is gone", "It was erased after this card was posted.")
	}
	return flight.Card(), nil
}
