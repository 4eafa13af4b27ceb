package hunts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/hunt"
	"spoor/rules/party"
)

var (
	length    = engine.Duration("for", "How long (until dusk, or something happens)")
	torches   = engine.Bool("torches", "Go by torchlight if it is dark")
	guess     = engine.Bool("guess", "Go by a road or a guide: full move, with no roll or light (DM)").For(engine.DM)
	partyMove = engine.MoveOrOwn("move", "Everyone's move on this trail from now on, or own (DM)").For(engine.DM)
)

func follow(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	s := scene.Of(c)
	if err := refuseOutdated(s, h); err != nil {
		return card.Card{}, err
	}
	move := h.Progress().PartyMove
	engine.ApplyMove(c, partyMove, &move)
	h.SetPartyMove(move)
	order := party.Order{For: scene.Length(c, length), Guess: guess.Get(c), Torches: torches.Get(c)}
	done, err := s.Step(h, func(j *party.Journey) (hunt.Step, error) { return j.Go(h.Trail(), order, c.Dice) })
	if err != nil {
		return card.Card{}, s.Refuse(err, h)
	}
	c.Summarize(fmt.Sprintf("Followed %s, %s → %s: %s%s", h.Name, done.Began, done.Stop.Time(), scene.Title(done.Ending),
		card.If(!h.Progress().Indoors, card.F(" at mile %s", done.Stop.Mile()))))
	return h.News(done, order), nil
}

func refuseOutdated(s *scene.Scene, h *scene.Hunt) error {
	return s.RefuseOutdated(func() card.Card { return h.Card("How the trail stands") })
}
