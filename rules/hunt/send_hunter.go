package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/dice"
	"spoor/rules/tracking"
)

// A HunterOrder describes a hunter to send. If that hunter is on the trail already, a zero field changes nothing.
type HunterOrder struct {
	Name    string
	Stats   tracking.Tracker // Stats has the stats that the DM gave, including the movement rate.
	Travels Travels
	// Signs is the distance at which the party notices its hunter. It is nil unless the DM gave it.
	Signs *Distance
	Fly   int // Fly is the flying movement rate that the DM gave, or 0.
	// These are the land and flying movement rates from the bestiary, or 0 if Name is not a known creature.
	ListedMove, ListedFly int
}

// The reasons why a hunter cannot be sent.
var (
	ErrPartyHasTrail = errors.New("the trail is posted or has been rolled on")
	ErrOtherHunter   = errors.New("another hunter is on the trail")
	ErrWrongStat     = errors.New("the hunter lacks the figure that the edition rolls on")
)

// TracksName is the name of the party's own tracks in the history.
const TracksName = "the party's tracks"

// These distances are our own house rules for the party's hunter: how far behind it starts, how near it comes before it
// is noticed, and how far it falls behind when the party escapes a chase.
const (
	defaultHunterLead = 6 * Mile
	DefaultSigns      = 3 * Mile
	HunterSetback     = 3 * Mile
)

// HuntTrail sends a hunter along a trail that the players do not know of, or changes the one that is on it.
func (g *Game) HuntTrail(id TrailID, order HunterOrder, r dice.Roller) error {
	t := g.trail(id)
	switch {
	case t.Status == Ended:
		return ErrEnded
	case t.Posted || g.hasRolls(t):
		return ErrPartyHasTrail
	case t.Hunter != nil && !t.Hunter.IsCalled(order.Name):
		return ErrOtherHunter
	case t.Ground.Indoors():
		return ErrIndoors
	}
	if err := cmp.Or(g.checkCanRun(t), g.applyHunterOrder(t, order)); err != nil {
		return err
	}
	g.startHunter(t, r)
	return nil
}

// HuntParty sets a hunter on the party's tracks, or changes the one that is on them. A new hunter may replace one
// that has given up, or whose hunt has ended. The lead is nil unless the DM gave it.
func (g *Game) HuntParty(order HunterOrder, route Route, lead *Distance, r dice.Roller) error {
	switch tracks := g.state.Tracks; {
	case tracks == nil:
		g.state.Tracks = &Trail{Name: TracksName, Place: g.actor.Place}
	case tracks.Status != Ended && tracks.Hunter.IsCalled(order.Name):
	case tracks.Status == Ended || tracks.Hunter.HasGivenUp():
		tracks.Truth, tracks.LogCleared = Truth{}, true
	default:
		return ErrOtherHunter
	}
	tracks := g.state.Tracks
	isNew := tracks.Hunter == nil
	if err := cmp.Or(g.SetRoute(route), g.applyHunterOrder(tracks, order)); err != nil {
		return err
	}
	if isNew {
		tracks.Hunter.Signs = DefaultSigns
	}
	tracks.Hunter.Signs = *cmp.Or(order.Signs, &tracks.Hunter.Signs)
	switch {
	case lead != nil:
		g.layTracks(*lead, route.Ground)
	case isNew:
		g.layTracks(defaultHunterLead, route.Ground)
	case tracks.Elapsed == 0: // Before time passes, a change replaces the original setup.
		g.layTracks(tracks.Lead(), route.Ground)
	}
	g.startHunter(tracks, r)
	return nil
}

func (g *Game) applyHunterOrder(t *Trail, order HunterOrder) error {
	if t.Hunter == nil {
		t.Hunter = &Hunter{Name: order.Name, Fly: order.ListedFly}
		t.Hunter.Stats.Move = cmp.Or(order.ListedMove, order.ListedFly)
	}
	h := t.Hunter
	if order.Fly != 0 || h.Fly != 0 { // If the DM gives a flier one movement rate, it is the flying rate too.
		h.Fly = cmp.Or(order.Fly, order.Stats.Move, h.Fly)
	}
	h.Stats, h.Travels = order.Stats.Or(h.Stats), cmp.Or(order.Travels, h.Travels)
	if h.ByScent() {
		return nil
	}
	if !h.Stats.Has(g.state.Edition.Needs) {
		return ErrWrongStat
	}
	h.Stats.Level = max(h.Stats.Level, 1)
	return nil
}

// SendOn sends a hunter again, with fresh rolls. It starts where it stands, or else the given lead behind.
// If the party's hunter had been called off by its arrival, or left by a chase, that hunt is reopened.
func (g *Game) SendOn(id TrailID, lead *Distance, r dice.Roller) error {
	switch t := g.trail(id); {
	case t == g.state.Tracks && lead != nil:
		g.layTracks(*lead, "")
	case t == g.state.Tracks && t.Status == Ended: // The party may have moved since, and left no stored tracks.
		g.layTracks(cmp.Or(t.Lead(), HunterSetback), "")
	case t.Status == Ended:
		return ErrEnded
	case lead != nil:
		t.Describe(Description{Facts: t.Facts, Lead: lead}, g.setting())
	}
	g.startHunter(g.trail(id), r)
	return nil
}

func (g *Game) startHunter(t *Trail, r dice.Roller) {
	h := t.Hunter
	t.Status, h.State = Following, HunterFollowing
	// Before time passes, a change replaces the original setup.
	h.Noticed = h.Noticed && t.Elapsed > 0 && h.Signs > 0
	h.updateNoticed(t.Lead())
	h.reroll(g.state.Edition, r)
	if len(h.Passed) == 0 && t != g.state.Tracks {
		h.Passed = []Leg{t.SpotAsLeg()}
	}
}

// CallOff removes a hunter. The party's own tracks are removed with it. Any other trail goes back to the spot
// where the hunter set out, and loses its log, which the players could read if the trail were posted later.
func (g *Game) CallOff(id TrailID) {
	t := g.trail(id)
	if t == g.state.Tracks {
		g.state.Tracks = nil
		return
	}
	here, passed := t.SpotAsLeg(), t.Hunter.Passed
	t.Hunter, t.LogCleared = nil, true
	if len(passed) == 0 || passed[0].Mile == t.Mile {
		return
	}
	legs := slices.Clone(passed[1:])
	if t.factsAfter(passed...) != t.factsAfter(here) { // The DM has changed the ground since the last leg.
		legs = append(legs, here)
	}
	legs = slices.CompactFunc(append(legs, t.Legs...), func(a, b Leg) bool { return a.Mile == b.Mile })
	t.Mile, t.Legs = passed[0].Mile, legs[max(len(legs)-MaxRemembered, 0):]
	t.Count, t.Direction = 0, ""
	t.enterLeg(passed[0])
	t.updateAgeAndRain()
}

// pendingCatches lists the trails on which a hunter has caught up and no DM has responded yet.
func (g *Game) pendingCatches() []*Trail {
	return slices.DeleteFunc(slices.Clone(g.state.AllTrails()), func(t *Trail) bool {
		return t.Hunter == nil || t.Hunter.State != HunterCaughtUp || t.Status == Ended
	})
}
