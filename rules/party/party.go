// Package party is a campaign's one party: who is in it, how fast it goes, how long it has marched,
// and what it may do next. It moves by the steps of the package hunt.
package party

import (
	"cmp"
	"errors"

	"spoor/rules/chase"
	"spoor/rules/hunt"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Party is all that is kept of it between steps. Players may know it all, but for the march's roll.
type Party struct {
	Move        int // stands in for everyone's, unless it is 0
	Hiding      bool
	PlayersLead bool
	Terrain     tracking.Terrain // the last that it crossed or was given; empty at first
	OffTrail    bool             // it is travelling, and not following a trail

	Goal string        // where it is going or, with nothing to go, where it has arrived
	ToGo hunt.Distance // to the Goal

	March March
}

// Ground is the terrain that the party is on.
func (p Party) Ground() tracking.Terrain { return cmp.Or(p.Terrain, tracking.Plain) }

// What the party refuses of a route.
var (
	ErrIndoors = errors.New("the party travels outdoors")
	ErrNoMiles = errors.New("a place needs its distance")
)

// SetGround puts the party on another terrain.
func (p *Party) SetGround(terrain tracking.Terrain) error {
	if ground, _ := terrain.Split(); ground.Indoors() {
		return ErrIndoors
	}
	p.Terrain = terrain
	return nil
}

// SetGoal sends the party to a place so many miles ahead, or nowhere if that is 0.
// With no distance, the place must be the one that it is making for already.
func (p *Party) SetGoal(place string, miles *hunt.Distance) error {
	switch {
	case miles != nil && *miles == 0 && place != "",
		miles == nil && (p.ToGo == 0 || names.Key(place) != names.Key(p.Goal)):
		return ErrNoMiles
	case miles == nil:
	case *miles == 0:
		p.Goal, p.ToGo = "", 0
	case p.ToGo == 0:
		p.Goal, p.ToGo = place, *miles
	default:
		p.Goal, p.ToGo = cmp.Or(place, p.Goal), *miles
	}
	p.OffTrail = true
	return nil
}

// HasArrived reports whether the party stands at the place that it was making for.
func (p Party) HasArrived() bool { return p.Goal != "" && p.ToGo == 0 }

// Haven is where the party would be safe in a chase, if it is making for anywhere.
func (p Party) Haven() string {
	if p.ToGo == 0 {
		return ""
	}
	return p.Goal
}

// Edge gives the side with the lasting edge in a chase from a catch: one whose move is half as much again.
// The party is on a trail, or with nil off one.
func (j *Journey) Edge(caught *hunt.Hunt, on *Trail) chase.Side {
	truth := secret.Inside(&caught.Truth)
	quarry, _ := truth.Move()
	pursuers := cmp.Or(truth.Hunter.Move, j.FullMove(on))
	if truth.OfParty {
		quarry = j.FullMove(on)
	}
	switch {
	case 2*pursuers >= 3*quarry:
		return chase.Pursuers
	case 2*quarry >= 3*pursuers:
		return chase.Quarry
	}
	return chase.Neither
}
