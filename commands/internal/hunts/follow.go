package hunts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/rules/hunt"
	"spoor/store"
)

var (
	followFor = engine.Duration("for", "How long; a day or more marches by day and camps by night (until dusk)")
	torches   = engine.Bool("torches", "Go by torchlight if it is dark")
	guess     = engine.Bool("guess", "Go by a road or a guide, with no roll, until one succeeds (DM)").For(engine.DM)
	trailMove = engine.MoveOrOwn("move", "Everyone's move on this trail from now on, or own (DM)").For(engine.DM)
	marchDice = engine.TableDice.Help("A forced march's d100, from a real table; anyone can read what you type")
)

func followTrail(s *session, trail *hunt.View) (card.Card, error) {
	if s.Outdated(s.Campaign.Stamp) {
		return s.refuseOutdated(trail)
	}
	move := trail.GivenMove()
	engine.ApplyMove(s.Context, trailMove, &move)
	s.game.SetTrailMove(trail.ID(), move)
	order := hunt.Order{
		For: stepLength(s.Context, followFor), Guess: guess.Get(s.Context), Torches: torches.Get(s.Context),
	}
	report, err := s.game.Follow(trail.ID(), order, s.Dice)
	if err != nil {
		return s.refuse(err, trail)
	}
	s.game.Save()
	s.Summarize(fmt.Sprintf("Followed %s, %s → %s: %s%s", trail.Name(), report.Began, report.Ended(),
		huntcards.Title(report), card.If(!trail.IsIndoors(), card.F(", mile %s", trail.Mile()))))
	return s.tellDM(report, trail, s.cards().TrailFollowed(trail, order, report)), nil
}

// refuseOutdated refuses a button that was drawn before the clock last moved.
func (s *session) refuseOutdated(trail *hunt.View) (card.Card, error) {
	return card.Card{}, engine.RefuseOutdated(s.cards().Trail(trail, "How the trail stands"))
}

func isLost(v *hunt.View) bool { return v.IsRolled() && !v.IsHeld() }

func searchForTrail(s *session, trail *hunt.View) (card.Card, error) {
	if s.Outdated(s.Campaign.Stamp) {
		return s.refuseOutdated(trail)
	}
	report, err := s.game.Search(trail.ID(), s.Dice)
	if err != nil {
		return s.refuse(err, trail)
	}
	s.game.Save()
	for _, tracker := range report.Rerolls {
		s.Entry.Concern(store.UserID(tracker.Attempt.Player))
	}
	shown := s.cards().TrailSearched(trail, report)
	s.Summarize(fmt.Sprintf("Cast about on %s, %s → %s: %s", trail.Name(), report.Began, report.Ended(),
		card.Facts(card.Text(shown.Title), huntcards.Rerolls(report)).Unmarked()))
	return s.tellDM(report, trail, shown), nil
}

func allowSearch(s *session, trail *hunt.View) (card.Card, error) {
	s.game.AllowSearch(trail.ID())
	s.game.Save()
	s.Summarize("Allowed another search on " + trail.Name())
	return s.cards().Trail(trail, "They may search again"), nil
}
