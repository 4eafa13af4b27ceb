package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// HidingPace is the fraction of its speed that the party makes while it hides its tracks. It is a house rule that we
// took from the 3.5 SRD.
var HidingPace = tracking.Half

// A Movement describes the party's speed on its present ground, before any tracker slows it.
type Movement struct {
	Ground tracking.Ground
	Speed  Speed         // Speed includes the penalties for the ground and for hiding tracks.
	Day    clock.Minutes // Day is how long a day's travel lasts.

	// Move is the party's movement rate in inches. If it is 0, the party goes at the Pace that the DM gave.
	Move    int
	Pace    units.Pace
	Given   bool   // The DM gave the Move or the Pace.
	Slowest Roster // Slowest lists the slowest members. It is nil if all are equally fast.

	Flying bool // Move is a flying movement rate.
	Afloat bool

	fullSpeed Speed // fullSpeed is Speed without the penalty for hiding tracks.
}

// groundUnder returns the ground that the party is on. The pursuit is nil off a trail.
func (g *Game) groundUnder(on *pursuit) tracking.Ground {
	if on != nil && !on.Ground.Indoors() {
		return on.Ground
	}
	return g.state.Party.GroundOrPlain()
}

// givenRate returns the movement rate or the pace that the DM has given the whole party. Both are zero if there is
// none.
func (g *Game) givenRate(on *pursuit) (int, units.Pace) {
	if on != nil && on.PartyMove != 0 {
		return on.PartyMove, units.Pace{}
	}
	return g.state.Party.Move, g.state.Party.Pace
}

// isAfloat reports whether the party is on water at a speed that the DM gave. Such a party is assumed to be in a boat.
func (g *Game) isAfloat(on *pursuit) bool {
	return g.groundUnder(on) == tracking.Water && g.movement(on).Afloat
}

func (g *Game) movement(on *pursuit) Movement { return g.movementOver(g.groundUnder(on), on) }

func (g *Game) movementOver(ground tracking.Ground, on *pursuit) Movement {
	e := g.state.Edition
	m := Movement{Ground: ground, Day: e.Travel.March}
	m.Move, m.Pace = g.givenRate(on)
	m.Given = m.Move != 0 || m.Pace != units.Pace{}
	slowedTo := ground.SpeedFactor()
	if m.Afloat = m.Given && ground == tracking.Water; m.Afloat {
		slowedTo, m.Day = tracking.Full, g.state.Clock.Daylight()
	}
	switch miles := (tracking.Fraction{Parts: m.Pace.Thousandths, Whole: 1000}); {
	case m.Move != 0:
		m.fullSpeed = LandSpeed(e, m.Move).Times(slowedTo)
	case m.Pace.PerDay:
		m.fullSpeed = dailySpeed(miles, m.Day).Times(slowedTo)
	case m.Given:
		m.fullSpeed = dailySpeed(miles, clock.Hour).Times(slowedTo)
	default:
		m.useSlowestRate(e, g.roster)
	}
	if m.Speed = m.fullSpeed; g.state.Party.Hiding {
		m.Speed = m.Speed.Times(HidingPace)
	}
	return m
}

// useSlowestRate sets the movement rate to that of the slowest party member. An empty party moves at a human's rate.
func (m *Movement) useSlowestRate(e *tracking.Edition, roster Roster) {
	var someAreFaster bool
	for _, member := range roster {
		speed, flying := bestSpeed(e, member.Move, member.Fly, m.Ground)
		move := member.Move
		if flying {
			move = member.Fly
		}
		switch {
		case speed == 0:
		case m.Slowest == nil || speed < m.fullSpeed:
			someAreFaster = m.Slowest != nil
			m.Slowest, m.fullSpeed, m.Move, m.Flying = Roster{member}, speed, move, flying
		case speed == m.fullSpeed:
			m.Slowest, m.Move, m.Flying = append(m.Slowest, member), min(m.Move, move), m.Flying && flying
		default:
			someAreFaster = true
		}
	}
	if m.Slowest == nil {
		m.Move = tracking.DefaultMove
		m.fullSpeed, _ = bestSpeed(e, m.Move, 0, m.Ground)
	}
	if !someAreFaster {
		m.Slowest = nil
	}
}

// speedOfTracker returns the speed at which a tracker with the given movement rate would go if tracking did not slow
// them. Nobody can follow a trail from the air.
func (m Movement) speedOfTracker(e *tracking.Edition, move int) Speed {
	if m.Given {
		return m.fullSpeed
	}
	return LandSpeed(e, move).Times(m.Ground.SpeedFactor())
}

// movementRate returns the party's movement rate in inches. A pace in miles is converted in proportion to a human's
// speed and movement rate.
func (m Movement) movementRate(e *tracking.Edition) int {
	return cmp.Or(m.Move, int(tracking.DefaultMove*m.fullSpeed/LandSpeed(e, tracking.DefaultMove)))
}
