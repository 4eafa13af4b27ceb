package hunts

import (
	"slices"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/input"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/store"
)

var (
	trailNoun = engine.Noun[*hunt.View]{
		Word: "trail", Name: (*hunt.View).Name,
		HowTo: "A DM lays one with `/trail set`, then presses Post. For a one-off roll, give `/track` a `ground`.",
	}
	trailName = engine.Text("trail", "Which trail", input.Name).Suggest(func(c *engine.Context) []string {
		return append(trailNoun.Names(loadSession(c).game.Known()), labelNoun.Names(loadSession(c).lastEndedTrails())...)
	})
)

// A preference narrows the choice of a trail when the user names none.
type preference = func(*hunt.View) bool

var (
	isPosted   preference = (*hunt.View).IsPosted
	isFollowed preference = (*hunt.View).IsFollowed
	isHeld     preference = (*hunt.View).IsHeld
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

// pickTrail returns the trail whose button was pressed, or the trail that the user named. Otherwise it chooses among
// the trails that have not ended, applying each preference that at least one trail meets. It makes the reply private
// if the reply may mention an unposted trail.
func (s *session) pickTrail(preferences ...preference) (trail *hunt.View, err error) {
	among := s.game.Known()
	switch {
	case s.Route.Target != 0:
		trail, err = s.pressedTrail()
		among = nil
	case s.Given(trailName):
		trail, err = trailNoun.Pick(s.Context, trailName, s.candidateTrails(trailName.Get(s.Context), among))
	case len(among) == 0:
		return nil, s.refuseNoTrail()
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

// candidateTrails returns the trails that a typed name may mean. The game is loaded without ended hunts and, after a
// large import, without the oldest trails. Such a trail is loaded here if it fits the name better than any listed one.
func (s *session) candidateTrails(name string, listed []*hunt.View) []*hunt.View {
	if trailNoun.Taken(name, listed) != nil {
		return listed
	}
	if label, found := s.Tx.TrailNamed(s.Home(), name, s.IsDM()); found {
		return []*hunt.View{s.game.Find(label.ID)}
	}
	ended := s.lastEndedTrails()
	fits := names.Match(name, labelNoun.Names(ended))
	if fits != nil && names.Match(name, trailNoun.Names(listed)) == nil {
		return []*hunt.View{s.game.Find(ended[fits[0]].ID)}
	}
	return listed
}

// lastEndedTrails returns the most recently ended trails in this channel that the user may see, newest first.
func (s *session) lastEndedTrails() []store.TrailLabel {
	return s.Tx.LastEndedTrails(s.Home(), input.TrailsInChannel, s.IsDM())
}

// refuseNoTrail says that no trail is running here. It offers the log of the last public hunt, if there was one.
func (s *session) refuseNoTrail() error {
	refusal := card.New(card.Muted, "", "No trail here", trailNoun.HowTo)
	for _, last := range s.Tx.LastEndedTrails(s.Home(), 1, false) {
		refusal.Add(card.F("The last hunt, **%s**, is over.", last.Name))
		refusal.Offer(card.ButtonFor("Log", "trail log", last.ID))
	}
	return engine.RefuseWith(refusal)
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

// trailsElsewhere returns the unended trails in the campaign's other channels and threads. It returns nil unless the
// user is a DM.
func trailsElsewhere(c *engine.Context) []store.TrailLabel {
	if !c.IsDM() {
		return nil
	}
	c.SawSecret()
	return slices.DeleteFunc(c.Tx.TrailLabels(c.Campaign.ID), func(l store.TrailLabel) bool {
		return l.Here == c.Place.Here()
	})
}
