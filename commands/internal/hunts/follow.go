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
	move := h.Progress().PartyMove
	engine.ApplyMove(c, partyMove, &move)
	h.SetPartyMove(move)
	order := party.Order{For: scene.Length(c, length), Guess: guess.Get(c), Torches: torches.Get(c)}
	done, err := scene.Of(c).Step(h, func(j *party.Journey) (hunt.Step, error) { return j.Go(h.Trail(), order, c.Dice) })
	if err != nil {
		return card.Card{}, err
	}
	c.Summarize(fmt.Sprintf("Followed %s, %s → %s: %s%s", h.Name, done.Began, done.Stop.Time(), scene.Title(done.Ending),
		card.If(!h.Progress().Indoors, card.F(" at mile %s", done.Stop.Mile()))))
	return h.News(done, order), nil
}

// stepping makes a handler that moves the clock on a trail, unless its button was drawn before the clock last moved.
func stepping(act func(*engine.Call, *scene.Hunt) (card.Card, error), prefer func(*scene.Hunt) bool) engine.Handler {
	return scene.Picking(func(c *engine.Call, h *scene.Hunt) (card.Card, error) {
		if c.Outdated(c.Campaign.Stamp) {
			return card.Card{}, engine.RefuseOutdated(h.Card("How the trail stands"))
		}
		return act(c, h)
	}, scene.IsPosted, prefer)
}
