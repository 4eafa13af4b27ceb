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

func (s *session) pursuitChart(tracks *hunt.View, w secret.Witness) huntcards.PursuitChart {
	return huntcards.NewPursuitChart(tracks, s.Tx.LatestStops(tracks.ID(), input.StopsInLog), w)
}

// previewChart shows a DM the picture of the party and its hunter so far, ready to post. It stores nothing.
func previewChart(s *session, tracks *hunt.View) (card.Card, error) {
	post := card.Route{Path: "party picture-tell", Target: int64(tracks.ID()), Stamp: int64(s.game.Stamp(tracks.ID()))}
	return s.pursuitChart(tracks, s).Preview(post), nil
}

// postChart returns the pursuit chart as a public card. It refuses if game time has passed since the DM previewed the
// chart.
func postChart(s *session, tracks *hunt.View) (card.Card, error) {
	if s.Outdated(s.game.Stamp(tracks.ID())) {
		now, _ := previewChart(s, tracks)
		return card.Card{}, engine.RefuseOutdated(now)
	}
	return s.pursuitChart(tracks, s.Telling()).Card(), nil
}

var pendingChart = engine.Pending[huntcards.PursuitChart]{Kind: store.PendingPicture}

// keepChart returns a preview of the pursuit chart for a hunter that is about to be called off. It stores a copy of
// the chart for the Post picture button.
func (s *session) keepChart(tracks *hunt.View) card.Card {
	chart := s.pursuitChart(tracks, s)
	pending := pendingChart.New(s.Context, s.User.ID, chart)
	if chart.Steps != nil {
		s.Tx.SavePendingUndoably(&pending)
	}
	return chart.Preview(card.To("party picture-post", pending.ID))
}

// postKeptChart returns, as a public card, the pursuit chart that was stored when a hunter was called off.
func postKeptChart(c *engine.Context) (card.Card, error) {
	chart, _ := pendingChart.Load(c)
	if chart.Steps == nil {
		return refuse("That picture is gone", "It was erased after this card was posted.")
	}
	return chart.Card(), nil
}
