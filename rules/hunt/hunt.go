// Package hunt runs a trail over time: a quarry that travels and camps, and those who follow it.
//
// It works in whole minutes and whole distances, and rolls no dice, so a forecast is exact.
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
}

// A Course is where the quarry and its followers are, and how they came there.
// Its times are minutes of the trail's own, which setting the campaign's clock does not touch.
type Course struct {
	Travels          Travels
	Elapsed          clock.Minutes // how much time has passed on this trail
	Mile, QuarryMile Distance
	PartyMove        int  // 0 for each ranger's own
	Caught           bool // the party has caught up, and the quarry has not yet got away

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

// Underfoot gives the facts with the light that the followers have.
func (t Truth) Underfoot(c clock.Clock) tracking.Facts {
	facts := t.Facts
	facts.Light = t.light(c)
	return facts
}

func (t *Truth) light(c clock.Clock) tracking.Light {
	if t.Light != "" || t.Ground.Indoors() {
		return t.Light
	}
	return SkyLight(c)
}

// InReach reports whether the followers have caught up, and the quarry has not moved on since.
func (t Truth) InReach() bool { return t.Caught || t.Hunter.Waiting && t.Lead() == 0 }

// SkyLight is the light outdoors.
func SkyLight(c clock.Clock) tracking.Light {
	switch {
	case c.IsDay():
		return tracking.GoodLight
	case c.Moonlit:
		return tracking.PoorLight
	default:
		return tracking.Darkness
	}
}

// Spot is the trail where the followers stand, for their rolls and readings.
func (h Hunt) Spot(w World) tracking.Spot {
	facts := secret.Inside(&h.Truth).Underfoot(w.Clock)
	return tracking.Spot{Edition: w.Edition, Now: w.Clock.Now, Facts: secret.Hide(facts)}
}

// Daylit is the Spot as it would be if night had not fallen.
func (h Hunt) Daylit(w World) tracking.Spot {
	return tracking.Spot{Edition: w.Edition, Now: w.Clock.Now, Facts: secret.Hide(secret.Inside(&h.Truth).Facts)}
}

// A Progress is what those on a trail know of their own journey.
type Progress struct {
	Mile      Distance
	PartyMove int  // 0 for each one's own
	Begun     bool // time has passed on the trail
	Caught    bool
	Indoors   bool
	Hunted    bool // a hunter is on it, which is never so of a posted trail
}

// SetPartyMove gives the party one move on this trail, in place of each tracker's own.
func (h *Hunt) SetPartyMove(inches int) { secret.Inside(&h.Truth).PartyMove = inches }

// Progress tells how far the followers have come.
func (h Hunt) Progress() Progress {
	t := secret.Inside(&h.Truth)
	return Progress{t.Mile, t.PartyMove, t.Elapsed > 0, t.Caught, t.Ground.Indoors(), t.Hunter.Name != ""}
}
