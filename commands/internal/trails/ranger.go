package trails

import (
	"cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/tracking"
	"spoor/store"
)

// A ranger is one attempt as things now stand. All of it is public.
type ranger struct {
	name        string
	level, move int
	attempt     store.Attempt
	standing    tracking.Standing
}

func rangerOn(c *engine.Call, trail store.Trail, attempt store.Attempt) ranger {
	ch, _ := c.Tx.Character(attempt.Character)
	r := ranger{
		name: cmp.Or(ch.Name, attempt.Ranger), level: cmp.Or(attempt.OwnLevel, ch.Level),
		move: cmp.Or(ch.Move, tracking.DefaultMove), attempt: attempt,
	}
	r.standing = trail.Standing(attempt.Attempt, r.level)
	return r
}

func rangersOn(c *engine.Call, trail store.Trail) (rangers []ranger) {
	for _, attempt := range c.Tx.Attempts(trail.ID) {
		rangers = append(rangers, rangerOn(c, trail, attempt))
	}
	return rangers
}

var outcomes = map[tracking.Outcome]struct {
	title    string
	tone     card.Tone
	standing card.Text
}{
	tracking.Found:      {"Trail found", card.Good, "keeps the trail"},
	tracking.Lost:       {"Trail lost", card.Bad, "has **lost** the trail"},
	tracking.Impossible: {"Impossible", card.Bad, "has **lost** the trail for now: it is impossible to follow"},
	tracking.Unrolled:   {"Not rolled yet", card.Neutral, "may roll with `/track`"},
}

func (r ranger) title() string { return outcomes[r.standing.Outcome].title }

func (r ranger) found() bool { return r.standing.Outcome == tracking.Found }

// card starts a card with the outcome.
func (r ranger) card(subject string) card.Card {
	return card.New(outcomes[r.standing.Outcome].tone, subject, r.title())
}

// news says whether the ranger keeps the trail, and no more.
func (r ranger) news() card.Text {
	if r.standing.Outcome == tracking.Impossible && r.attempt.Roll == 0 {
		return card.F("**%s** cannot pick up the trail for now", r.name)
	}
	return card.F("**%s** %s", r.name, outcomes[r.standing.Outcome].standing)
}

func (r ranger) speed() card.Text {
	s := r.standing.Speed
	return card.If(r.found(), card.F("Speed **%s** (%.3g″): %s tracks%s", s, s.Of(r.move), s.Tracks, card.If(s.PoorLight, ", poor light")))
}
