package hunts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/huntcards"
	"spoor/rules/hunt"
)

// chaseIndoors starts a chase along a trail indoors. Cards from earlier releases have this button outdoors too,
// where it works only at a catch.
func chaseIndoors(s *session, trail *hunt.View) (card.Card, error) {
	if !trail.IsUnderWay() {
		return chaseFromCatch(s)
	}
	if !trail.IsIndoors() {
		return s.refuse(hunt.ErrOutOfReach, trail)
	}
	tracker, err := s.pressedTracker(trail)
	if err != nil {
		return card.Card{}, err
	}
	if !tracker.Holds() {
		return refuse("Nobody can follow that trail",
			card.F("**%s** %s.", tracker.Name, huntcards.StandingWords(tracker, false)),
			"To start one all the same: `/chase start`.")
	}
	tracks := tracker.Standing.Rate.Tracks
	start, err := s.game.ChaseIndoors(trail.ID(), tracks)
	if err != nil {
		return s.refuse(err, trail)
	}
	return s.startChase(start, fmt.Sprintf("for %s tracks", cmp.Or(tracks, "these")))
}

// chaseFromCatch starts a chase on a trail where the pursuer has caught up. The trail may be in any channel of the
// campaign. The chase's card is public, so it reveals a hunter's name, and whether one side is much faster.
func chaseFromCatch(s *session) (card.Card, error) {
	trail := s.game.Find(hunt.TrailID(s.Route.Target))
	if trail == nil {
		return card.Card{}, trailNoun.Gone()
	}
	if running, found := chases.OfTrail(s.Context, trail.ID()); found {
		return card.Card{}, chases.RefuseAsBegun(running)
	}
	start, err := s.game.ChaseFromCatch(trail.ID(), s.Telling())
	if err != nil {
		return s.refuse(err, trail)
	}
	return s.startChase(start, "from close behind")
}

func (s *session) startChase(start hunt.ChaseStart, why string) (card.Card, error) {
	s.game.Save()
	shown, err := chases.StartFromHunt(s.Context, start)
	shown.Footer = fmt.Sprintf("House ruling: it starts on the %s %s, and lasts %d rounds", start.Die, why, start.Rounds)
	return shown, err
}

// showChase returns the card of the chase that is running on a trail. If no chase is running, it returns the trail's
// card.
func showChase(s *session, trail *hunt.View) (card.Card, error) {
	if running, found := chases.OfTrail(s.Context, trail.ID()); found {
		return running, nil
	}
	return resumeTrail(s, trail)
}
