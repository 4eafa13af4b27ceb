package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/secret"
)

func showTrail(s *session) (card.Card, error) {
	if known := s.game.Known(); !s.Given(trailName) && s.Route.Target == 0 && len(known) > 1 {
		s.keepUnpostedPrivate(known...)
		return s.cards().TrailList(known), nil
	}
	trail, err := s.pickTrail()
	switch {
	case err != nil:
		return card.Card{}, err
	case s.IsDM():
		return s.screen().Trail(trail, "The DM's screen"), nil
	}
	return s.cards().WhatIsKnown(trail), nil
}

// peekAtTrail shows the trail's screen. If a hunter or a secret event has stopped the clock, it shows that instead.
func peekAtTrail(s *session) (card.Card, error) {
	if s.game.PartyView().AwaitsDM() && !s.Route.InPlace {
		return s.screen().Halt(), nil
	}
	return showTrail(s)
}

func showDetails(s *session, trail *hunt.View) (card.Card, error) {
	return s.screen().Details(trail), nil
}

func resumeTrail(s *session, trail *hunt.View) (card.Card, error) {
	return s.cards().TrailResumed(trail), nil
}

func showLog(s *session, trail *hunt.View) (card.Card, error) {
	var dm secret.Witness
	if s.IsDM() {
		dm = s
	}
	return s.cards().Log(trail, s.Tx.LatestStops(trail.ID(), input.StopsInLog), dm), nil
}

func peekAtRoll(s *session, trail *hunt.View) (card.Card, error) {
	tracker, err := s.pressedTracker(trail)
	if err != nil {
		return card.Card{}, err
	}
	return s.screen().RollWorking(trail, tracker), nil
}

// pressedTracker returns the tracker whose attempt the pressed button names. If the button names no attempt, it
// returns the first tracker who can follow the trail.
func (s *session) pressedTracker(trail *hunt.View) (hunt.Tracker, error) {
	id, given := attemptID.Lookup(s.Context)
	for _, t := range trail.TrackersNow() {
		if t.Attempt.ID == hunt.AttemptID(id) || !given && t.Holds() {
			return t, nil
		}
	}
	return hunt.Tracker{}, engine.Refuse("That roll no longer stands", "`/trail show` has the rolls that do.")
}
