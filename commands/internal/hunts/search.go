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

func isLost(h *scene.Hunt) bool { return h.Rolled() && !h.Held() }

func search(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	s := scene.Of(c)
	var finished bool
	done, err := s.Step(h, func(j *party.Journey) (step hunt.Step, err error) {
		step, finished, err = j.Search(h.Trail())
		return step, err
	})
	if err != nil {
		return card.Card{}, err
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
	slices.SortStableFunc(searchers,
		func(a, b trackers.Tracker) int { return cmp.Compare(names.Key(a.Name), names.Key(b.Name)) })
	var rolls []card.Text
	for _, t := range searchers {
		a, used := t.Attempt, len(c.Dice.Used())
		a.SetFigures(t.Sheet)
		if a.Retry(); spot.Roll(&a.Attempt, t.Sheet, "", c.Dice).Outcome == tracking.Impossible {
			continue // they keep the roll that they had
		}
		a.TableDice = len(c.Dice.Used()) > used
		h.Keep(&a)
		c.Entry.Concern(a.Player)
		rolls = append(rolls, card.F("%s by %s", trackers.Dice(a.Attempt, 0), t.Name))
	}
	return cmp.Or(card.Facts(rolls[:min(len(rolls), most)]...), "By then, no roll could find it.")
}

func allowSearch(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	if h.Progress().Searched {
		h.SetSearched(false)
		c.Tx.SaveHunt(&h.Hunt)
	}
	c.Summarize("Allowed another search on " + h.Name)
	return h.Card("They may search again"), nil
}
