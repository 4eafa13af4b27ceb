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
	Attempts     []Attempt // oldest first
	Truth

	// The log is not loaded with the trail. These two say what has happened to it since the game was loaded.
	LogCleared bool
	NewStops   []Stop
}

// Truth is what only a DM may know of a trail.
type Truth struct {
	// Facts describe the spot where the followers stand. Their Light is only what the DM typed.
	tracking.Facts
	Course
	Legs   []Leg   // those still ahead, nearest first
	Hunter *Hunter // nil unless a hunter follows the trail
}

// A Course is where the quarry and its followers are, and how they came there.
// Its times count from when time first passed on the trail, so correcting the campaign's clock does not affect them.
type Course struct {
	Status           Status
	Guessing         bool // The DM's ruling that the party can go by a road or a guide holds, until a roll does.
	Travels          Travels
	Elapsed          clock.Minutes // how much time has passed on this trail
	Mile, QuarryMile Distance
	PartyMove        int // replaces everyone's move on this trail, unless it is 0

	// These three serve what the DM left out.
	TravelsAssumed bool          // Travels follows from the trail's age.
	AlwaysUntil    clock.Minutes // The quarry travels at any hour until then, because it set out at an odd one.
	LairAhead      clock.Minutes // The default lair lies this much travel ahead. It is 0 if the DM has settled the lair.

	TypedLead *Distance     // the lead that the DM gave, which corrections keep until time passes
	TypedRain clock.Minutes // the rain that the DM gave, which lies on the trail as far as RainTo
	RainTo    Distance

	Path    []Stretch // from the followers to the quarry
	Showers []Shower  // those that have fallen on any of the trail ahead
}

// A Status says how the party stands on a trail.
type Status int

// The statuses.
const (
	Following Status = iota
	Searched         // The party has cast about where it stands.
	Caught           // The party has caught up. The hunt ends when time next passes, unless there is a chase.
	InChase          // A chase is deciding it, and no time passes on the trail until that ends.
	Ended
)

// isUnderWay reports whether the party still has the trail to follow.
func (s Status) isUnderWay() bool { return s == Following || s == Searched }

// Lead returns how far the quarry is ahead of its followers.
func (c *Course) Lead() Distance { return c.QuarryMile - c.Mile }

// Move returns the quarry's move: as typed, as listed, or else an assumed one.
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

// MaxRunning is how many trails time can pass on in one campaign. It bounds the cost of a step.
const MaxRunning = 100

// A TooManyRunningError refuses to let time pass on more than MaxRunning trails.
type TooManyRunningError struct {
	// Oldest and its Place name the trail that is best cleared first. Only a DM may be told of it.
	Oldest string
	Place  PlaceID
}

func (*TooManyRunningError) Error() string { return "too many trails are running" }

// isRunning reports whether time passes on a trail. A trail stays as it was laid until it is posted, rolled on,
// followed or hunted, and again from when the party catches up.
func (g *Game) isRunning(t *Trail) bool {
	return t.Status.isUnderWay() && (t.Hunter != nil || t.Posted || t.Elapsed > 0 || t.Guessing || g.rolledOn(t))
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

// checkCanRun is like checkRunningLimit, but always allows a trail that is running already.
func (g *Game) checkCanRun(t *Trail) error {
	if g.isRunning(t) || !t.Status.isUnderWay() {
		return nil
	}
	return g.checkRunningLimit(t)
}

// The reasons why the party cannot have a trail at all.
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

// BringHere moves a trail to the actor's place.
func (g *Game) BringHere(id TrailID) { g.trail(id).Place = g.actor.Place }

// Clear removes a trail, with its attempts and its log.
func (g *Game) Clear(id TrailID) {
	g.state.Trails = g.trailsWhere(func(t *Trail) bool { return t.ID != id })
}
