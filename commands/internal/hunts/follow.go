package hunts

import (
	"cmp"
	"fmt"
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/trackers"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/party"
	"spoor/rules/tracking"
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
	minutes, lengthNote, err := scene.Length(c, length)
	if err != nil {
		return card.Card{}, err
	}
	move := h.Progress().PartyMove
	moveNote, err := engine.ApplyMoveOrOwn(c, partyMove, &move)
	if err != nil {
		return card.Card{}, err
	}
	h.SetPartyMove(move)

	order := party.Order{For: minutes, Guess: guess.Get(c), Torches: torches.Get(c)}
	done, err := s.Step(h, func(j *party.Journey) (hunt.Step, error) { return j.Go(h.Trail(), order, c.Dice) })
	if err != nil {
		return card.Card{}, s.Refuse(err, h)
	}
	c.Summarize(fmt.Sprintf("Followed %s, %s → %s: %s%s", h.Name, done.Began, done.Stop.Time(), scene.Title(done.Ending),
		card.If(!h.Progress().Indoors, card.F(" at mile %s", done.Stop.Mile()))))
	shown := h.News(done, order)
	shown.Add(lengthNote, moveNote)
	return shown, nil
}

func refuseOutdated(s *scene.Scene, h *scene.Hunt) error {
	return s.RefuseOutdated(func() card.Card { return h.Card("How the trail stands") })
}

func isLost(h *scene.Hunt) bool { return h.Rolled() && !h.Held() }

func search(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	s := scene.Of(c)
	if err := refuseOutdated(s, h); err != nil {
		return card.Card{}, err
	}
	var finished bool
	done, err := s.Step(h, func(j *party.Journey) (step hunt.Step, err error) {
		step, finished, err = j.Search(h.Trail())
		return step, err
	})
	if err != nil {
		return card.Card{}, s.Refuse(err, h)
	}
	var rolls card.Text
	if finished {
		rolls = rollAfresh(c, h)
	}
	title, tone := "Trail lost", card.Bad
	if h.Held() {
		title, tone = "Trail found", card.Good
	}
	c.Summarize(fmt.Sprintf("Cast about on %s, %s → %s: %s", h.Name, done.Began, done.Stop.Time(),
		card.Facts(card.Text(title), rolls).Unmarked()))
	shown := h.Card(title, rolls)
	shown.Tone = tone
	s.Tell(done, &shown)
	return shown, nil
}

// rollAfresh has each tracker in the party roll again, in the order of their names, and words the dice.
func rollAfresh(c *engine.Call, h *scene.Hunt) card.Text {
	const most = 10
	c.Dice.Expect(c.Edition().Die)
	spot := h.InSight() // they search by the light that they began in
	searchers := slices.DeleteFunc(h.TrackersAt(spot), func(t trackers.Tracker) bool { return t.Apart })
	slices.SortStableFunc(searchers, func(a, b trackers.Tracker) int { return cmp.Compare(names.Key(a.Name), names.Key(b.Name)) })
	var rolls []card.Text
	for _, t := range searchers {
		a, used := t.Attempt, len(c.Dice.Used())
		if a.Retry(); spot.Roll(&a.Attempt, t.Figures, "", c.Dice).Outcome == tracking.Impossible {
			continue // they keep the roll that they had
		}
		a.TableDice = len(c.Dice.Used()) > used
		h.Keep(&a)
		c.Entry.Concern(a.Player)
		rolls = append(rolls, card.F("%s by %s", trackers.Dice(a.Attempt, 0), t.Name))
	}
	return cmp.Or(card.Facts(rolls[:min(len(rolls), most)]...), "By then, no roll could find it.")
}
