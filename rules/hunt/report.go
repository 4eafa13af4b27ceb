package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/secret"
)

// A Report tells what an action did with the clock. Players may know all of its fields.
type Report struct {
	Began    clock.Time
	Length   clock.Minutes
	Ending   Ending   // why the party stopped, or empty if it stayed where it was
	Distance Distance // that the party went

	Saves      []int    // the DCs of the Constitution saves that a forced march has called for
	Pursued    bool     // The party has just noticed its hunter.
	Events     []string // the notes of the public events that the clock reached
	HuntsEnded []string // the names of the trails here whose quarry had been caught up with, and given no chase

	// Follow sets these.
	OnAGuess  bool
	Note      string // of the leg that the party reached
	AtLair    bool
	Standings Standings // in the light that the party went by

	// Search sets these.
	Searched bool      // No hunter cut the search short.
	Rerolls  []Tracker // in the order of their names

	// Wait, Camp and SetClock set these.
	Rested      bool
	OtherTrails []HoldersChange

	interrupted               bool
	caught, gaveUp, calledOff []*View
	secretEvents              secret.Kept[[]Event]
}

// Ended returns the time at which the action ended.
func (r Report) Ended() clock.Time { return r.Began + clock.Time(r.Length) }

// Interrupted reports whether a hunter's catch or a secret event stopped the clock. Players can tell that much,
// though not why.
func (r Report) Interrupted() bool { return r.interrupted }

// DMNews is the part of a Report that only a DM may know.
type DMNews struct {
	Caught    []*DMView // hunters that caught up
	GaveUp    []*DMView // hunters that a DM now learns have given up
	CalledOff []*DMView // the party's hunter, if the party has reached its goal
	Events    []Event   // secret events that a DM now hears of
}

// ForDM opens the report's secrets.
func (r Report) ForDM(w secret.Witness) DMNews {
	return DMNews{dmViews(r.caught, w), dmViews(r.gaveUp, w), dmViews(r.calledOff, w), r.secretEvents.Open(w)}
}

// A HoldersChange names the trackers who have lost or regained one trail.
type HoldersChange struct {
	Trail          string
	Lost, Regained []string
}

// watchOtherTrails notes who holds each trail that is posted here, apart from one that may be nil.
// The function that it returns tells what has changed since.
func (g *Game) watchOtherTrails(except *Trail) func() []HoldersChange {
	watched := slices.DeleteFunc(g.postedHere(), func(t *Trail) bool { return t == except || !t.Status.isUnderWay() })
	before := make([][]Tracker, len(watched))
	for i, t := range watched {
		before[i] = g.trackersAt(t, g.visibleSpot(t))
	}
	return func() (changes []HoldersChange) {
		for i, t := range watched {
			change := HoldersChange{Trail: t.Name}
			for j, now := range g.trackersAt(t, g.visibleSpot(t)) {
				if now.Holds() && !before[i][j].Holds() {
					change.Regained = append(change.Regained, now.Name)
				} else if before[i][j].Holds() && !now.Holds() {
					change.Lost = append(change.Lost, now.Name)
				}
			}
			if change.Lost != nil || change.Regained != nil {
				changes = append(changes, change)
			}
		}
		return changes
	}
}
