package hunts

import (
	"errors"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/huntcards"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
)

var (
	partyGround = ground.Help("The country from here on (the last that they crossed)").For(engine.DM)
	goal        = engine.Text("to", "Where they are going (DM)", input.Name).For(engine.DM)
	goalMiles   = engine.Distance("miles", "How far that is; 0 for nowhere (DM)").For(engine.DM)
	travelFor   = engine.Duration("for", "How long; a day or more camps each night, and 0 only sets the way (until dusk)")
)

// readRoute reads whichever of the party's ground and goal were given.
func readRoute(c *engine.Context) hunt.Route {
	return hunt.Route{Ground: partyGround.Get(c), Goal: goal.Get(c), Miles: goalMiles.Pointer(c)}
}

func travelParty(s *session) (card.Card, error) {
	if s.Outdated(s.Campaign.Stamp) {
		return card.Card{}, engine.RefuseOutdated(s.cards().Travelling("How things stand"))
	}
	if err := s.game.SetRoute(readRoute(s.Context)); err != nil {
		return s.refuseRoute(err)
	}
	if travelFor.Get(s.Context).IsZero() && s.Given(travelFor) && s.Given(partyGround, goal, goalMiles) {
		// Preparing a route is as secret as setting a hunter, so that a route which appears tells the players nothing.
		s.SawSecret()
		s.saveRoute()
		return s.cards().RouteSet(), nil
	}
	report, err := s.game.Travel(hunt.Order{For: stepLength(s.Context, travelFor)}, s.Dice)
	if err != nil {
		return s.refuse(err, nil)
	}
	s.game.Save()
	s.Summarize(fmt.Sprintf("Travelled %s miles, %s → %s: %s",
		report.Distance, report.Began, report.Ended(), huntcards.Title(report)))
	return s.tellDM(report, nil, s.cards().Travelled(report)), nil
}

func setGround(s *session) (card.Card, error) {
	if err := s.game.SetRoute(readRoute(s.Context)); err != nil {
		return s.refuseRoute(err)
	}
	s.saveRoute()
	return s.cards().Travelling("New ground"), nil
}

func (s *session) saveRoute() {
	s.game.Save()
	s.Summarize("Set the party's way: " + s.cards().PartyRoute().Unmarked())
}

func (s *session) refuseRoute(err error) (card.Card, error) {
	switch {
	case errors.Is(err, hunt.ErrIndoors):
		return refuse("That is indoors", "The party travels, and is hunted, by the mile.",
			"Give a country, such as `ground:forest`. Indoors, play it out with `/chase start`.")
	case errors.Is(err, hunt.ErrNoMiles):
		howFar := goalMiles.Asks("How far is that?").Among("1 mile", "2 miles", "3 miles", "5 miles", "8 miles", "10 miles",
			"12 miles", "15 miles", "20 miles", "25 miles", "30 miles", "40 miles", "50 miles", "75 miles", "100 miles").
			OrTyped("18 miles")
		return card.Card{}, howFar.Refuse("How far is that?",
			card.F("Give the distance to **%s** too, as in `miles:12`.", goal.Get(s.Context)))
	}
	return s.refuse(err, nil)
}
