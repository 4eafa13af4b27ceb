package hunts

import (
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/store"
)

var (
	trailNoun = engine.Noun[*hunt.View]{
		Word: "trail", Name: (*hunt.View).Name,
		HowTo: "A DM lays one with `/trail set`, then presses Post. For a one-off roll, give `/track` a `ground`.",
	}
	trailName = engine.Text("trail", "Which trail", input.Name).Suggest(func(c *engine.Context) []string {
		return trailNoun.Names(load(c).game.Known())
	})
)

// A preference narrows the choice of a trail when the user names none.
type preference = func(*hunt.View) bool

var (
	isPosted preference = (*hunt.View).IsPosted
	isHeld   preference = (*hunt.View).IsHeld
)

// onTrail makes a handler of a function that acts on the trail that pickTrail finds.
func onTrail(act func(*session, *hunt.View) (card.Card, error), preferences ...preference) engine.Handler {
	return withGame(func(s *session) (card.Card, error) {
		trail, err := s.pickTrail(preferences...)
		if err != nil {
			return card.Card{}, err
		}
		return act(s, trail)
	})
}

// pickTrail finds the trail whose button was pressed, or the one that is named. If none is named, each preference
// in turn narrows the choice, unless no trail meets it. The reply becomes private if it may tell of an unposted trail.
func (s *session) pickTrail(preferences ...preference) (trail *hunt.View, err error) {
	among := s.game.Known()
	switch {
	case s.Route.Target != 0:
		trail, err = s.pressedTrail()
		among = nil
	case s.Given(trailName):
		trail, err = trailNoun.Pick(s.Context, trailName, append(among, s.unlistedTrail(trailName.Get(s.Context), among)...))
	default:
		among = engine.Narrow(among, preferences...)
		trail, err = trailNoun.Pick(s.Context, trailName, among)
	}
	if err == nil {
		among = []*hunt.View{trail}
	}
	s.keepUnpostedPrivate(among...)
	return trail, err
}

// keepUnpostedPrivate makes the reply private if any of the trails is not posted.
func (s *session) keepUnpostedPrivate(trails ...*hunt.View) {
	if slices.ContainsFunc(trails, func(v *hunt.View) bool { return !v.IsPosted() }) {
		s.SawSecret()
	}
}

// unlistedTrail finds a trail here by its whole name, if the place has too many for the game to list them all.
func (s *session) unlistedTrail(name string, listed []*hunt.View) []*hunt.View {
	if !s.game.HasUnlistedTrails() {
		return nil
	}
	for _, label := range s.Tx.TrailLabels(s.Campaign.ID) {
		if label.Here == s.Place.Here() && strings.EqualFold(label.Name, name) && (label.Posted || s.IsDM()) &&
			!slices.ContainsFunc(listed, func(v *hunt.View) bool { return v.ID() == label.ID }) {
			return []*hunt.View{s.game.Find(label.ID)}
		}
	}
	return nil
}

// pressedTrail finds the trail here whose button was pressed. The caller must keep an unposted one private.
func (s *session) pressedTrail() (*hunt.View, error) {
	trail := s.game.Find(hunt.TrailID(s.Route.Target))
	if trail == nil || !trail.IsHere() || !trail.IsPosted() && !s.IsDM() {
		return nil, trailNoun.Gone()
	}
	return trail, nil
}

// trailInView returns the trail whose button was pressed, or else the one that the party is following, or nil.
func (s *session) trailInView() (*hunt.View, error) {
	if s.Route.Target != 0 {
		return s.pickTrail()
	}
	return s.game.PartyView().Followed(), nil
}

var labelNoun = engine.Noun[store.TrailLabel]{
	Word: "trail", Name: func(l store.TrailLabel) string { return l.Name },
	HowTo: "This brings a trail from another channel or thread of this campaign. `/campaign link` joins channels.",
}

// trailsElsewhere lists the trails of the campaign's other places, for a DM.
func trailsElsewhere(c *engine.Context) []store.TrailLabel {
	if !c.IsDM() {
		return nil
	}
	c.SawSecret()
	return slices.DeleteFunc(c.Tx.TrailLabels(c.Campaign.ID), func(l store.TrailLabel) bool {
		return l.Here == c.Place.Here()
	})
}
