// Package hunt runs trails over time. A band (a quarry, the party or a hunter) moves, and a trail is the
// path that one band leaves and another follows. Try moves them all by one step of the clock.
//
// It works in whole minutes and whole distances, and a step rolls no dice, so a forecast is exact.
package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A World is what all the trails of a campaign share.
type World struct {
	Clock   clock.Clock
	Edition *tracking.Edition
}

// A Hunt is a trail over time. Players learn of it only through its methods.
type Hunt struct {
	Truth secret.Kept[Truth]
}

// Truth is all that the DM knows of a hunt.
type Truth struct {
	tracking.Facts // underfoot, where the followers stand; Light is only what was typed
	Course
	Legs   []Leg // those still ahead, nearest first
	Hunter Hunter

	// Passed is where a hunter set out, and each leg that it has passed, so that it can be called off.
	Passed []Leg
	// OfParty marks the party's own tracks, on which the party takes the quarry's place.
	OfParty bool
}

// A Course is where the quarry and its followers are, and how they came there.
// Its times are minutes of the trail's own, which setting the campaign's clock does not touch.
type Course struct {
	Travels          Travels
	Elapsed          clock.Minutes // how much time has passed on this trail
	Mile, QuarryMile Distance
	PartyMove        int  // stands in for everyone's on this trail, unless it is 0
	Caught           bool // the party has caught up, and the quarry has not yet got away
	Searched         bool // the party has cast about where it stands

	TypedLead Distance // outlives corrections, until time passes
	LeadTyped bool
	TypedRain tracking.Span // lies on the trail as far as RainTo
	RainTo    Distance

	Path    []Stretch // from the followers to the quarry; empty until the trail is laid
	Showers []Shower  // those that lie on any of the trail ahead
}

// Travels is the hours in which a quarry or a hunter is on the move. Empty counts as by day.
type Travels string

// The hours of travel.
const (
	ByDay   Travels = "day"
	ByNight Travels = "night"
	Always  Travels = "always"
	Never   Travels = "never"
)

func (t Travels) now(c clock.Clock) bool {
	return t == Always || t != Never && c.IsDay() != (t == ByNight)
}

// Lead is how far the quarry is ahead.
func (c Course) Lead() Distance { return c.QuarryMile - c.Mile }

// Move is the quarry's move: as typed, as listed, or else assumed.
func (t Truth) Move() (inches int, assumed bool) {
	inches = cmp.Or(t.QuarryMove, t.Kind.Move)
	return cmp.Or(inches, tracking.DefaultMove), inches == 0
}

// InReach reports whether the followers have caught up, and the quarry has not moved on since.
func (t Truth) InReach() bool { return t.Caught || t.Hunter.Waiting && t.Lead() == 0 }

// Runs reports whether time passes on the trail. It waits as it was laid until it is posted, rolled on,
// followed or hunted. The party's own tracks are kept only while they have a hunter.
func (h Hunt) Runs(posted, rolledOn bool) bool {
	t := secret.Inside(&h.Truth)
	return t.Hunter.Name != "" || !t.OfParty && (posted || rolledOn || t.Elapsed > 0)
}

// A Progress is what those on a trail know of their own journey.
type Progress struct {
	Mile      Distance
	PartyMove int  // 0 for each one's own
	Begun     bool // time has passed on the trail
	Caught    bool
	Indoors   bool
	Hunted    bool // a hunter is on it, which is never so of a posted trail
	OfParty   bool
	Searched  bool
	Country   tracking.Terrain // underfoot, if there is any
}

// Progress tells how far the followers have come.
func (h Hunt) Progress() Progress {
	t := secret.Inside(&h.Truth)
	return Progress{
		Mile: t.Mile, PartyMove: t.PartyMove, Begun: t.Elapsed > 0, Caught: t.Caught, Indoors: t.Ground.Indoors(),
		Hunted: t.Hunter.Name != "", OfParty: t.OfParty, Searched: t.Searched, Country: t.Country,
	}
}

// SetPartyMove gives the party one move on this trail, in place of everyone's own.
func (h *Hunt) SetPartyMove(inches int) { secret.Inside(&h.Truth).PartyMove = inches }
