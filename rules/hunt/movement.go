package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// HidingPace is the fraction of its speed that the party makes while it hides its tracks. It is a house number,
// taken from the 3.5 SRD.
var HidingPace = tracking.Half

// A Movement is how the party goes over the ground where it is, if no tracker slows it.
type Movement struct {
	Ground tracking.Ground
	Speed  Speed         // after the ground and hiding have slowed it
	Day    clock.Minutes // how long a day's travel lasts

	// The party goes at a Move in inches, or else at a Pace that the DM gave.
	Move    int
	Pace    units.Pace
	Given   bool   // The DM gave the Move or the Pace.
	Slowest Roster // the members who set the Move, unless all go equally fast

	Flying bool // The Move is a flying one.
	Afloat bool

	fullSpeed Speed // before hiding
}

// groundUnder returns the ground that the party is on. The pursuit is nil off a trail.
func (g *Game) groundUnder(on *pursuit) tracking.Ground {
	if on != nil && !on.Ground.Indoors() {
		return on.Ground
	}
	return g.state.Party.GroundOrPlain()
}

// given returns the move or the pace that the DM has given the whole party. Both are zero if there is none.
func (g *Game) given(on *pursuit) (int, units.Pace) {
	if on != nil && on.PartyMove != 0 {
		return on.PartyMove, units.Pace{}
	}
	return g.state.Party.Move, g.state.Party.Pace
}

// isAfloat reports whether the party is on water with a move that the DM gave it, which stands for a boat.
func (g *Game) isAfloat(on *pursuit) bool {
	return g.groundUnder(on) == tracking.Water && g.movement(on).Afloat
}

func (g *Game) movement(on *pursuit) Movement { return g.movementOver(g.groundUnder(on), on) }

func (g *Game) movementOver(ground tracking.Ground, on *pursuit) Movement {
	e := g.state.Edition
	m := Movement{Ground: ground, Day: e.Travel.March}
	m.Move, m.Pace = g.given(on)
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
		m.takeSlowest(e, g.roster)
	}
	if m.Speed = m.fullSpeed; g.state.Party.Hiding {
		m.Speed = m.Speed.Times(HidingPace)
	}
	return m
}

// takeSlowest gives the party the move of its slowest members, or a human's if it has none.
func (m *Movement) takeSlowest(e *tracking.Edition, roster Roster) {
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

// speedOfTracker returns the speed at which a tracker with a move would go if tracking did not slow them.
// Nobody can follow a trail from the air.
func (m Movement) speedOfTracker(e *tracking.Edition, move int) Speed {
	if m.Given {
		return m.fullSpeed
	}
	return LandSpeed(e, move).Times(m.Ground.SpeedFactor())
}

// chaseMove returns the party's move in inches. A pace is converted by comparing it with a human's speed in the
// edition, so a pace that matches a human's counts as a human's move.
func (m Movement) chaseMove(e *tracking.Edition) int {
	return cmp.Or(m.Move, int(tracking.DefaultMove*m.fullSpeed/LandSpeed(e, tracking.DefaultMove)))
}
