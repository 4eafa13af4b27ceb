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

// These house rules apply to a chase that begins when a follower catches up: the starting die, the number of rounds,
// and the lead that the quarry gains if it escapes.
const (
	chaseStartDie = dice.D4
	chaseRounds   = 3
	QuarrysStart  = Mile
)

const partyName = "the party"

// A ChaseStart has the settings for a chase that begins from a hunt. They are shown to everyone.
type ChaseStart struct {
	Trail                  TrailID // Pass Trail to EndChase when the chase is over.
	Name, Quarry, Pursuers string
	Die                    dice.Die
	Rounds                 int        // The quarry escapes after this many rounds.
	Edge                   chase.Side // Edge is the side that is much faster, or Neither.
}

// ChaseIndoors starts a chase on an indoor trail, and returns its settings. Indoors, the DM decides when the party has
// caught up. Clearer tracks start the pursuers closer to the quarry.
func (g *Game) ChaseIndoors(id TrailID, tracks tracking.Clarity) (ChaseStart, error) {
	t := g.trail(id)
	if !t.Status.isUnderWay() || !t.Ground.Indoors() {
		return ChaseStart{}, ErrOutOfReach
	}
	return g.startPartyChase(t, ChaseStart{Trail: id, Die: tracks.StartingDie(), Rounds: chase.DefaultRounds})
}

// ChaseFromCatch starts a chase after the party or a hunter has caught up, and returns its settings. A hunter's catch
// then no longer halts the party. The settings reveal the hunter's name and which side is faster.
func (g *Game) ChaseFromCatch(id TrailID, w secret.Witness) (ChaseStart, error) {
	w.SawSecret()
	t := g.trail(id)
	if t.Status == Ended {
		return ChaseStart{}, ErrEnded
	}
	if !t.InReach() && t.Status != InChase {
		return ChaseStart{}, ErrOutOfReach
	}
	start := ChaseStart{Trail: id, Die: chaseStartDie, Rounds: chaseRounds, Edge: g.chaseEdge(t)}
	if t.Hunter == nil {
		return g.startPartyChase(t, start)
	}
	start.Name, start.Pursuers, start.Quarry = t.Hunter.Name, t.Hunter.Name, cmp.Or(t.Quarry, partyName)
	t.Hunter.State = HunterWaiting
	return start, nil
}

// startPartyChase marks the trail as being in a chase, and names the chase and its sides. It names the quarry only if
// the trackers have learned what it is.
func (g *Game) startPartyChase(t *Trail, start ChaseStart) (ChaseStart, error) {
	if !t.Posted {
		return ChaseStart{}, ErrNotPosted
	}
	t.Status, t.Guessing = InChase, false
	start.Name, start.Pursuers = t.Name, partyName
	start.Quarry = cmp.Or(g.viewOf(t).LatestReading().Learned[tracking.What], "the quarry")
	return start, nil
}

// An Aftermath is the effect of a finished chase on the hunt that led to it. It is not secret.
type Aftermath int

// These are the effects that a chase can have on a hunt.
const (
	NothingToTell Aftermath = iota // The hunt has changed since the chase began, or does not involve the party.
	HuntOver
	QuarryAhead
	HunterBehind
)

// EndChase applies the result of a chase to the hunt that led to it. If a hunter resumes the hunt, r makes its new
// tracking rolls.
func (g *Game) EndChase(id TrailID, ending chase.Ending, r dice.Roller) Aftermath {
	t := g.trail(id)
	switch {
	case t.Status == InChase && ending == chase.Caught:
		t.end()
		return HuntOver
	case t.Status == InChase:
		if t.Status = Following; !t.Ground.Indoors() {
			t.moveQuarryAhead(QuarrysStart, g.setting())
		}
		return QuarryAhead
	case t.Status == Ended || t.Hunter == nil || t.Hunter.State != HunterWaiting:
		return NothingToTell
	}
	aftermath := HunterBehind
	switch {
	case ending == chase.Caught || ending == chase.GaveUp:
		t.end()
		aftermath = HuntOver
	case t == g.state.Tracks:
		g.layTracks(HunterSetback, "")
		g.startHunter(t, r)
	default:
		t.moveQuarryAhead(HunterSetback, g.setting())
		g.startHunter(t, r)
	}
	if t != g.state.Tracks {
		return NothingToTell
	}
	return aftermath
}

// chaseEdge returns the side whose movement rate is at least 1.5 times the other side's, or Neither.
func (g *Game) chaseEdge(t *Trail) chase.Side {
	quarry, _ := t.Move()
	pursuers := g.movement(g.pursuitOf(t)).movementRate(g.state.Edition)
	if t.Hunter != nil {
		pursuers = max(t.Hunter.Stats.Move, t.Hunter.Fly)
	}
	if t == g.state.Tracks {
		quarry = g.movement(g.pursuitOf(g.followed())).movementRate(g.state.Edition)
	}
	switch {
	case 2*pursuers >= 3*quarry:
		return chase.Pursuers
	case 2*quarry >= 3*pursuers:
		return chase.Quarry
	}
	return chase.Neither
}
