package hunts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/huntcards"
	"spoor/rules/hunt"
)

func chaseAlongTracks(s *session, trail *hunt.View) (card.Card, error) {
	tracker, err := s.pressedTracker(trail)
	switch {
	case err != nil:
		return card.Card{}, err
	case trail.IsCaught():
		return chaseFromCatch(s)
	case !tracker.Holds():
		return refuse("Nobody to lead the chase", card.F("**%s** %s.", tracker.Name, huntcards.HowTheyFare(tracker, false)),
			"To start one all the same: `/chase start`.")
	}
	tracks := tracker.Standing.Rate.Tracks
	start, err := s.game.ChaseAlongTracks(trail.ID(), tracks)
	if err != nil {
		return s.refuse(err, trail)
	}
	return s.startChase(start, fmt.Sprintf("for %s tracks", cmp.Or(tracks, "these")))
}

// chaseFromCatch looks in the whole campaign, since a hunter can stop the clock from another channel.
// By pressing, the DM tells the table the hunter's name, and which side is much the faster.
func chaseFromCatch(s *session) (card.Card, error) {
	trail := s.game.Find(hunt.TrailID(s.Route.Target))
	if trail == nil {
		return card.Card{}, trailNoun.Gone()
	}
	start, err := s.game.ChaseFromCatch(trail.ID(), s.Telling())
	if err != nil {
		return s.refuse(err, trail)
	}
	s.game.Save()
	return s.startChase(start, "from close behind")
}

func (s *session) startChase(start hunt.ChaseStart, why string) (card.Card, error) {
	shown, err := chases.StartFromHunt(s.Context, start)
	shown.Footer = fmt.Sprintf("Starts on the %s %s (a house ruling)", start.Die, why)
	return shown, err
}
