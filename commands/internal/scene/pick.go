package scene

import (
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/values"
	"spoor/store"
)

// Noun finds trails by name.
var Noun = engine.Noun[*Hunt]{
	Word: "trail", Name: func(h *Hunt) string { return h.Name },
	HowTo: "A DM lays one with `/trail set`, then presses Post. For a one-off roll, give `/track` a `ground`.",
}

// Named is the option that names a trail here.
var Named = engine.Text("trail", "Which trail", values.Name).Suggest(func(c *engine.Call) []string {
	return Noun.Names(Of(c).Known())
})

// Posted lists the trails here that everyone knows of.
func (s *Scene) Posted() []*Hunt {
	return slices.DeleteFunc(slices.Clone(s.here()), func(h *Hunt) bool { return !h.Posted })
}

// Known lists the trails here that the user may know of. The caller must Mark each one that its reply tells of.
func (s *Scene) Known() []*Hunt {
	if s.c.IsDM() {
		return slices.Clone(s.here())
	}
	return s.Posted()
}

// Mark makes the reply private if any of the trails is not posted.
func (s *Scene) Mark(hunts ...*Hunt) {
	if slices.ContainsFunc(hunts, func(h *Hunt) bool { return !h.Posted }) {
		s.c.SawSecret()
	}
}

// Pick finds the trail of the button that was pressed, or the one that is named. With none named, each
// preference in turn narrows the choice, unless no trail meets it. The reply is private if the trail is not posted.
func Pick(c *engine.Call, preferences ...func(*Hunt) bool) (h *Hunt, err error) {
	s := Of(c)
	among := s.Known()
	switch {
	case c.Route.Target != 0:
		h, err = s.Pressed()
		among = nil
	case c.Given(Named):
		h, err = Noun.Pick(c, Named, append(among, s.olderNamed(Named.Get(c))...))
	default:
		among = engine.Narrow(among, preferences...)
		h, err = Noun.Pick(c, Named, among)
	}
	if err == nil {
		among = []*Hunt{h}
	}
	s.Mark(among...)
	return h, err
}

// Picking makes a handler that acts on the trail that Pick finds.
func Picking(act func(*engine.Call, *Hunt) (card.Card, error), preferences ...func(*Hunt) bool) engine.Handler {
	return engine.Finding(func(c *engine.Call) (*Hunt, error) { return Pick(c, preferences...) }).Then(act)
}

// olderNamed finds a trail by its whole name, if the place has too many for it to be listed.
func (s *Scene) olderNamed(name string) []*Hunt {
	if len(s.here()) < mostHere {
		return nil
	}
	for _, label := range s.c.Tx.HuntLabels(s.c.Campaign.ID) {
		if label.Here == s.c.Place.Here() && label.ID < s.here()[0].ID && strings.EqualFold(label.Name, name) &&
			(label.Posted || s.c.IsDM()) {
			return []*Hunt{s.WithID(label.ID)}
		}
	}
	return nil
}

// Pressed finds the trail here whose button was pressed. The caller must Mark it, unless a DM is making it public.
func (s *Scene) Pressed() (*Hunt, error) {
	s.here()
	h := s.WithID(store.HuntID(s.c.Route.Target))
	if h == nil || h.Here != s.c.Place.Here() || h.Progress().OfParty || !h.Posted && !s.c.IsDM() {
		return nil, Noun.Gone()
	}
	return h, nil
}

// WithID finds any hunt of the campaign, or gives nil. Only a DM may be told of one that is not posted.
func (s *Scene) WithID(id store.HuntID) *Hunt {
	if at := indexOf(id, s.loaded); at >= 0 {
		return s.loaded[at]
	}
	if stored, found := s.c.Tx.Hunt(s.c.Campaign.ID, id); found {
		return s.Add(stored)
	}
	return nil
}

// PartyTracksName is what the history calls the party's own tracks.
const PartyTracksName = "the party's tracks"

// PartyTracks gives the party's own tracks, or nil if it has no hunter. Even that much is the DM's secret.
func (s *Scene) PartyTracks() *Hunt {
	s.c.SawSecret()
	if stored, found := s.c.Tx.PartyTracks(s.c.Campaign.ID); found {
		return s.Add(stored)
	}
	return nil
}

// InView is the trail of the button that was pressed, or else the Followed one.
func (s *Scene) InView() (*Hunt, error) {
	if s.c.Route.Target != 0 {
		return Pick(s.c)
	}
	return s.Followed(), nil
}

// Followed is the only trail here that the party is on, or nil.
func (s *Scene) Followed() *Hunt {
	followed := slices.DeleteFunc(s.Posted(), func(h *Hunt) bool { return h.Progress().Caught || !h.Rolled() })
	if len(followed) != 1 || s.c.Campaign.Party.OffTrail {
		return nil
	}
	return followed[0]
}

// IsPosted is a preference for Pick.
func IsPosted(h *Hunt) bool { return h.Posted }
