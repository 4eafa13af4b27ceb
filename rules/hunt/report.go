package hunt

import (
	"slices"

	"spoor/rules/clock"
	"spoor/rules/secret"
)

// A Report tells what an action did with the clock. Its exported fields hold no secrets.
type Report struct {
	Began    clock.Time
	Length   clock.Minutes
	Ending   Ending   // Ending is why the party stopped. It is empty if the party did not move.
	Distance Distance // This is how far the party went.

	Saves   []int    // Saves has the DC of each Constitution save for a forced march.
	Pursued bool     // The party has just noticed its hunter.
	Events  []string // Events has the notes of the public events that came due.
	// HuntsEnded names the trails in this channel that ended because the party had caught up and started no chase.
	HuntsEnded []string

	// Only Game.Follow sets these fields.
	OnAGuess  bool
	Note      string // Note is the DM's note on the leg that the party reached, if any.
	AtLair    bool
	Standings Standings // Standings are worked out for the light that the party travelled in.

	// Only Game.Search sets these fields.
	Searched bool      // The search was completed without interruption.
	Rerolls  []Tracker // These are sorted by name.

	// Only Game.Wait, Game.Camp and Game.SetClock set these fields.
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
	Caught    []*DMView // Caught has the trails whose hunter caught up.
	GaveUp    []*DMView // GaveUp has the trails whose hunter has given up since a DM was last told.
	CalledOff []*DMView // CalledOff has the party's tracks, if reaching the goal ended that hunt.
	Events    []Event   // Events has the secret events that have come due.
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

// watchOtherTrails records whose roll succeeds on each posted trail in this channel, skipping the trail except. It
// returns a function that lists who has since lost or regained each trail.
func (g *Game) watchOtherTrails(except *Trail) func() []HoldersChange {
	watched := slices.DeleteFunc(g.postedHere(), func(t *Trail) bool { return t == except || !t.Status.isUnderWay() })
	before := make([][]Tracker, len(watched))
	for i, t := range watched {
		before[i] = g.trackersAt(t, g.displayedSpot(t))
	}
	return func() (changes []HoldersChange) {
		for i, t := range watched {
			change := HoldersChange{Trail: t.Name}
			for j, now := range g.trackersAt(t, g.displayedSpot(t)) {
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
