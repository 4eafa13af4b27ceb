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
	ErrOutOfReach = errors.New("the quarry is not within reach")
)

// A chase from a catch starts on this die, and lasts so many rounds. A quarry that gets away from it is that far
// ahead. All three are house numbers.
const (
	caughtDie    = dice.D4
	caughtRounds = 3
	QuarrysStart = Mile
)

const theParty = "the party"

// A ChaseStart is the terms of a chase that grows out of a hunt. Everyone will read them.
type ChaseStart struct {
	Trail                  TrailID // to be given to EndChase
	Name, Quarry, Pursuers string
	Die                    dice.Die
	Rounds                 int        // until the quarry gets away
	Edge                   chase.Side // the side that is much the faster, if either is
}

// ChaseIndoors returns the terms of a chase along a trail indoors, where it is the DM who says when the party has
// caught up. The plainer the tracks, the nearer it starts.
func (g *Game) ChaseIndoors(id TrailID, tracks tracking.Clarity) (ChaseStart, error) {
	t := g.trail(id)
	if !t.Status.isUnderWay() || !t.Ground.Indoors() {
		return ChaseStart{}, ErrOutOfReach
	}
	return g.chaseByParty(t, ChaseStart{Trail: id, Die: tracks.StartingDie(), Rounds: chase.DefaultRounds})
}

// ChaseFromCatch returns the terms of a chase where the party or a hunter has caught up, and settles a hunter's
// catch. The terms tell the hunter's name, and which side is much the faster.
func (g *Game) ChaseFromCatch(id TrailID, w secret.Witness) (ChaseStart, error) {
	w.SawSecret()
	t := g.trail(id)
	if t.Status == Ended {
		return ChaseStart{}, ErrEnded
	}
	if !t.InReach() && t.Status != InChase {
		return ChaseStart{}, ErrOutOfReach
	}
	start := ChaseStart{Trail: id, Die: caughtDie, Rounds: caughtRounds, Edge: g.chaseEdge(t)}
	if t.Hunter == nil {
		return g.chaseByParty(t, start)
	}
	start.Name, start.Pursuers, start.Quarry = t.Hunter.Name, t.Hunter.Name, cmp.Or(t.Quarry, theParty)
	t.Hunter.State = HunterWaiting
	return start, nil
}

// chaseByParty fills in the names. It names the quarry only if the trackers have learned what it is.
func (g *Game) chaseByParty(t *Trail, start ChaseStart) (ChaseStart, error) {
	if !t.Posted {
		return ChaseStart{}, ErrNotPosted
	}
	t.Status, t.Guessing = InChase, false
	start.Name, start.Pursuers = t.Name, theParty
	start.Quarry = cmp.Or(g.viewOf(t).LatestReading().Learned[tracking.What], "the quarry")
	return start, nil
}

// An Aftermath is what the end of a chase has done to the hunt that it grew out of. Players may know it.
type Aftermath int

// The aftermaths.
const (
	NothingToTell Aftermath = iota // The hunt had moved on, or it is not the party's.
	HuntOver
	QuarryAhead
	HunterBehind
)

// EndChase hands the result of a chase back to the hunt that it grew out of. The roller is for a hunter that goes on.
func (g *Game) EndChase(id TrailID, ending chase.Ending, r dice.Roller) Aftermath {
	t := g.trail(id)
	switch {
	case t.Status == InChase && ending == chase.Caught:
		t.end()
		return HuntOver
	case t.Status == InChase:
		if t.Status = Following; !t.Ground.Indoors() {
			t.getAway(QuarrysStart, g.setting())
		}
		return QuarryAhead
	case t.Status == Ended || t.Hunter == nil || t.Hunter.State != HunterWaiting:
		return NothingToTell
	}
	aftermath := HunterBehind
	if ending == chase.Caught || ending == chase.GaveUp {
		t.end()
		aftermath = HuntOver
	} else if t == g.state.Tracks {
		g.layTracks(HunterSetback, "")
		g.send(t, r)
	} else {
		t.getAway(HunterSetback, g.setting())
		g.send(t, r)
	}
	if t != g.state.Tracks {
		return NothingToTell
	}
	return aftermath
}

// chaseEdge returns the side whose move is at least half as much again as the other's.
func (g *Game) chaseEdge(t *Trail) chase.Side {
	quarry, _ := t.Move()
	pursuers := g.movement(g.pursuitOf(t)).chaseMove(g.state.Edition)
	if t.Hunter != nil {
		pursuers = max(t.Hunter.Stats.Move, t.Hunter.Fly)
	}
	if t == g.state.Tracks {
		quarry = g.movement(g.pursuitOf(g.followed())).chaseMove(g.state.Edition)
	}
	switch {
	case 2*pursuers >= 3*quarry:
		return chase.Pursuers
	case 2*quarry >= 3*pursuers:
		return chase.Quarry
	}
	return chase.Neither
}
