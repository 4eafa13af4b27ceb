package hunt

import (
	"cmp"
	"errors"

	"spoor/rules/chase"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// The reasons why a chase cannot start from a trail.
var (
	ErrNotPosted  = errors.New("a chase is public, and the trail is not")
	ErrOutOfReach = errors.New("the quarry has moved on")
)

// caughtDie is the first die of a chase that starts from a catch. It is a house ruling.
const caughtDie = dice.D4

const theParty = "the party"

// A ChaseStart is the terms of a chase that grows out of a hunt. Everyone will read them.
type ChaseStart struct {
	Name, Quarry, Pursuers string
	Die                    dice.Die
	Edge                   chase.Side // the side that is much the faster, if either is
	Haven                  string     // where the quarry would be safe
}

// ChaseAlongTracks returns the terms of a chase by the party before it has caught up. The plainer the tracks,
// the nearer it starts.
func (g *Game) ChaseAlongTracks(id TrailID, tracks tracking.Clarity) (ChaseStart, error) {
	return g.chaseByParty(g.trail(id), ChaseStart{Die: tracks.StartingDie()})
}

// ChaseFromCatch returns the terms of a chase where the party or a hunter has caught up, and settles a hunter's
// catch. The terms tell the hunter's name, and which side is much the faster.
func (g *Game) ChaseFromCatch(id TrailID, w secret.Witness) (ChaseStart, error) {
	w.SawSecret()
	t := g.trail(id)
	if !t.InReach() {
		return ChaseStart{}, ErrOutOfReach
	}
	start := ChaseStart{Die: caughtDie, Edge: g.chaseEdge(t)}
	if t.Hunter == nil {
		return g.chaseByParty(t, start)
	}
	start.Name, start.Pursuers, start.Quarry = t.Hunter.Name, t.Hunter.Name, cmp.Or(t.Quarry, theParty)
	if t == g.state.Tracks && g.state.Party.ToGo > 0 {
		start.Haven = g.state.Party.Goal
	}
	t.Hunter.State = HunterWaiting
	return start, nil
}

// chaseByParty fills in the names. It names the quarry only if the trackers have learned what it is.
func (g *Game) chaseByParty(t *Trail, start ChaseStart) (ChaseStart, error) {
	if !t.Posted {
		return ChaseStart{}, ErrNotPosted
	}
	start.Name, start.Pursuers = t.Name, theParty
	start.Quarry = cmp.Or(g.viewOf(t).LatestReading().Learned[tracking.What], "the quarry")
	return start, nil
}

// chaseEdge returns the side whose move is at least half as much again as the other's.
func (g *Game) chaseEdge(t *Trail) chase.Side {
	quarry, _ := t.Move()
	pursuers := g.fullMove(g.pursuitOf(t))
	if t.Hunter != nil {
		pursuers = t.Hunter.Stats.Move
	}
	if t == g.state.Tracks {
		quarry = g.fullMove(g.pursuitOf(g.followed()))
	}
	switch {
	case 2*pursuers >= 3*quarry:
		return chase.Pursuers
	case 2*quarry >= 3*pursuers:
		return chase.Quarry
	}
	return chase.Neither
}
