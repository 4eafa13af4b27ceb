package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// A TrailID identifies a Trail. It is 0 for none, and for a trail that has not been stored yet.
type TrailID int64

// A Trail is the path that a quarry leaves, with whoever follows it: either the party or one hunter.
type Trail struct {
	ID     TrailID
	Place  PlaceID
	Name   string
	Posted bool // The players know that it exists.
	// LastFollowed marks the posted trail that the party followed most recently.
	LastFollowed bool
	Attempts     []Attempt // Attempts are in order, oldest first.
	Truth

	// The log is not loaded with the trail. These two say what has happened to it since the game was loaded.
	LogCleared bool
	NewStops   []Stop
}

// Truth is the secret part of a trail, which only a DM may see.
type Truth struct {
	// Facts describe the spot where the followers stand. Facts.Light is empty unless the DM set it.
	tracking.Facts
	Course
	Legs   []Leg   // Legs has the legs ahead of the followers, nearest first.
	Hunter *Hunter // Hunter is nil unless a hunter follows the trail.
}

// A Course is where the quarry and its followers are, and how they came there.
// Its times count from when time first passed on the trail, so correcting the campaign's clock does not affect them.
type Course struct {
	Status Status
	// Guessing means that the DM lets the party follow a road or a guide until a tracking roll succeeds.
	Guessing         bool
	Travels          Travels
	Elapsed          clock.Minutes // Elapsed is how much time has passed on this trail.
	Mile, QuarryMile Distance
	PartyMove        int // PartyMove, if not 0, overrides every member's movement rate on this trail.

	// The next three fields record the defaults that were chosen for details that the DM left out.
	TravelsAssumed bool // Travels was chosen from the trail's age.
	// A quarry that set out outside its usual hours travels without resting until the elapsed time AlwaysUntil.
	AlwaysUntil clock.Minutes
	// LairAhead is the travel time to the default lair. It is 0 once the DM has set or removed the lair.
	LairAhead clock.Minutes

	// TypedLead is the lead that the DM gave. Other edits preserve it until time passes on the trail.
	TypedLead *Distance
	// TypedRain is the rain that the DM gave. It applies to the trail up to the mile RainTo.
	TypedRain clock.Minutes
	RainTo    Distance

	Path    []Stretch // Path is the quarry's path, from the followers to the quarry.
	Showers []Shower  // Showers are the periods of rain that affect the trail ahead.
}

// A Status is the stage that the party's hunt on a trail has reached.
type Status int

// These are the stages of a hunt.
const (
	Following Status = iota
	Searched         // The party has already searched for the lost trail at this spot.
	Caught           // The party has caught up. The hunt ends when time next passes, unless there is a chase.
	InChase          // A chase is in progress. No time passes on the trail until the chase ends.
	Ended
)

// isUnderWay reports whether the party still has the trail to follow.
func (s Status) isUnderWay() bool { return s == Following || s == Searched }

// Lead returns how far the quarry is ahead of its followers.
func (c *Course) Lead() Distance { return c.QuarryMile - c.Mile }

// Move returns the quarry's movement rate: the one that the DM typed, or else the one in the bestiary. If neither
// exists, it returns a human's rate and assumed is true.
func (t *Truth) Move() (inches int, assumed bool) {
	inches = cmp.Or(t.QuarryMove, t.Kind.Move)
	return cmp.Or(inches, tracking.DefaultMove), inches == 0
}

// InReach reports whether the followers have caught up, and the quarry has not moved on since.
func (t *Truth) InReach() bool {
	return t.Status == Caught || t.Status != Ended && t.Hunter != nil && t.Hunter.HasCaughtUp() && t.Lead() == 0
}

// clone returns a copy that can be changed without changing the original.
func (t Truth) clone() Truth {
	t.Path, t.Showers, t.Legs = slices.Clone(t.Path), slices.Clone(t.Showers), slices.Clip(t.Legs)
	if t.Hunter != nil {
		t.Hunter = new(*t.Hunter)
		t.Hunter.Passed = slices.Clip(t.Hunter.Passed)
	}
	return t
}

// MaxRunning is the most running trails that a campaign can have. A trail is running if time passes on it. The limit
// bounds the cost of a step.
const MaxRunning = 100

// A TooManyRunningError refuses to let time pass on more than MaxRunning trails.
type TooManyRunningError struct {
	// Oldest is the name of the oldest running trail, and Place is its channel. Only a DM may be told of them.
	Oldest string
	Place  PlaceID
}

func (*TooManyRunningError) Error() string { return "too many trails are running" }

// isRunning reports whether time passes on a trail. Time starts when the trail is posted, rolled on, followed or
// hunted. It stops when the party catches up.
func (g *Game) isRunning(t *Trail) bool {
	return t.Status.isUnderWay() && (t.Hunter != nil || t.Posted || t.Elapsed > 0 || t.Guessing || g.hasRolls(t))
}

// runningWith lists the trails on which time passes, and the given trail, which may be nil.
func (g *Game) runningWith(also *Trail) []*Trail {
	return g.trailsWhere(func(t *Trail) bool { return t == also || g.isRunning(t) })
}

// checkRunningLimit returns an error if too many trails would run, counting the given one, which may be nil.
func (g *Game) checkRunningLimit(also *Trail) error {
	running := g.runningWith(also)
	if len(running) <= MaxRunning {
		return nil
	}
	oldest := slices.MinFunc(running, func(a, b *Trail) int { return cmp.Compare(a.ID, b.ID) })
	return &TooManyRunningError{oldest.Name, oldest.Place}
}

// checkCanRun returns an error if letting time pass on t would exceed MaxRunning. A trail on which time already
// passes, or whose hunt is over, is always allowed.
func (g *Game) checkCanRun(t *Trail) error {
	if g.isRunning(t) || !t.Status.isUnderWay() {
		return nil
	}
	return g.checkRunningLimit(t)
}

// These errors say why a trail cannot be posted, rolled on or followed.
var (
	ErrHunted = errors.New("a hunter is on that trail")
	ErrEnded  = errors.New("that hunt has ended")
)

// Post tells the players of a trail. Time passes on it from now on.
func (g *Game) Post(id TrailID) error {
	t := g.trail(id)
	if err := t.checkOpenToParty(); err != nil {
		return err
	}
	if err := g.checkCanRun(t); err != nil {
		return err
	}
	t.Posted = true
	return nil
}

func (t *Trail) checkOpenToParty() error {
	switch {
	case t.Status == Ended:
		return ErrEnded
	case t.Hunter != nil:
		return ErrHunted
	}
	return nil
}

// End ends the hunt on a trail. The trail keeps its log, but no more time passes on it.
func (g *Game) End(id TrailID) { g.trail(id).end() }

func (t *Trail) end() { t.Status, t.Guessing, t.LastFollowed = Ended, false, false }

// Rename gives a trail another name.
func (g *Game) Rename(id TrailID, name string) { g.trail(id).Name = name }

// BringHere moves a trail to the actor's channel.
func (g *Game) BringHere(id TrailID) { g.trail(id).Place = g.actor.Place }

// Clear removes a trail, with its attempts and its log.
func (g *Game) Clear(id TrailID) {
	g.state.Trails = g.trailsWhere(func(t *Trail) bool { return t.ID != id })
}
