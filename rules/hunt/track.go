package hunt

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/dice"
	"spoor/rules/names"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// MaxAttempts is how many attempts a trail keeps, those of removed characters included.
const MaxAttempts = 400

// The reasons why a roll cannot be made, or made again.
var (
	ErrTooManyAttempts = errors.New("the trail has no room for another attempt")
	ErrNoAttempt       = errors.New("the character has not tried the trail")
)

// A TrackReport tells what came of trying to pick up a trail. Players may know all of it.
type TrackReport struct {
	Tracker      Tracker
	Index        int // Index is the Tracker's position in the trail's list of trackers.
	Pace         Pace
	RolledBefore bool
	Rejoined     bool // The character had left the party, and is now back.
}

// Track makes a character's one roll on a trail, with the given stats, and reads the tracks if it succeeds.
// If they or their player have tried before, that try is compared with the trail as it now is.
func (g *Game) Track(
	id TrailID, ch Character, stats tracking.Tracker, mode tracking.RollMode, table *dice.Table,
) (TrackReport, error) {
	t := g.trail(id)
	report := TrackReport{Rejoined: ch.Apart && t.Posted, Index: t.attemptOf(ch, g.actor.IsDM)}
	isFirstTry := report.Index < 0
	if isFirstTry && len(t.Attempts) >= MaxAttempts {
		return report, ErrTooManyAttempts
	}
	if err := cmp.Or(t.checkOpenToParty(), g.checkCanRun(t)); err != nil {
		return report, err
	}
	ch.Apart = ch.Apart && !report.Rejoined
	g.putCharacter(ch)
	if isFirstTry {
		report.Index, t.Attempts = len(t.Attempts), append(t.Attempts, Attempt{})
	}

	// A try keeps its stats even if no die could be rolled, so that nobody can probe a trail with other stats.
	a, spot := &t.Attempts[report.Index], g.searchSpot(t)
	before := g.trackerAt(*a, spot)
	if isFirstTry || before.Standing.Outcome == tracking.Unrolled {
		a.Player, a.Character, a.Name, a.Stats = ch.Player, ch.ID, ch.Name, stats
	}
	tracker := g.tracker(*a)
	table.Expect(spot.Edition.Die)
	tracker.Standing = spot.Roll(&tracker.Attempt.Attempt, tracker.Stats, mode, table)
	tracker.Attempt.TableDice = tracker.Attempt.TableDice || len(table.Used()) > 0
	*a = tracker.Attempt

	g.endGuessIfHeld(t)
	if t.Posted && tracker.Holds() && !g.isOnOtherTrail(t) {
		g.state.Party.OffTrail = false
	}
	report.Tracker, report.RolledBefore, report.Pace = tracker, before.Attempt.Roll != 0, g.pace(g.pursuitOf(t), spot)
	return report, nil
}

// attemptOf returns the index of the attempt that counts as the character's, or -1 if there is none. A player has one
// try at a trail, however many characters they make. A DM may roll for each character.
func (t *Trail) attemptOf(ch Character, byDM bool) int {
	own := slices.IndexFunc(t.Attempts, func(a Attempt) bool { return a.Character == ch.ID })
	if own >= 0 || byDM {
		return own
	}
	return slices.IndexFunc(t.Attempts, func(a Attempt) bool { return a.Player == ch.Player })
}

// AllowRetry discards a character's roll on a trail, or their player's roll, so that they may roll again.
func (g *Game) AllowRetry(id TrailID, ch Character) error {
	t := g.trail(id)
	at := t.attemptOf(ch, false)
	if at < 0 {
		return ErrNoAttempt
	}
	t.Attempts[at] = g.resetAttempt(t.Attempts[at])
	return nil
}

// resetAttempt returns an attempt that is ready for a fresh roll, with the character's sheet as it now is.
func (g *Game) resetAttempt(a Attempt) Attempt {
	a.Stats, a.TableDice = g.tracker(a).Sheet, false
	a.Retry()
	return a
}

// rerollAll has each tracker in the party roll again, in the order of their names, and returns those who rolled.
// Anyone for whom no roll could succeed keeps the old one.
func (g *Game) rerollAll(t *Trail, spot tracking.Spot, table *dice.Table) (rolled []Tracker) {
	trackers := g.trackersAt(t, spot)
	var order []int
	for i, tracker := range trackers {
		if !tracker.Apart {
			order = append(order, i)
		}
	}
	slices.SortStableFunc(order, func(i, j int) int {
		return cmp.Compare(names.Key(trackers[i].Name), names.Key(trackers[j].Name))
	})
	table.Expect(spot.Edition.Die)
	for _, i := range order {
		tracker, usedBefore := g.tracker(g.resetAttempt(t.Attempts[i])), len(table.Used())
		tracker.Standing = spot.Roll(&tracker.Attempt.Attempt, tracker.Stats, "", table)
		if tracker.Standing.Outcome != tracking.Impossible {
			tracker.Attempt.TableDice = len(table.Used()) > usedBefore
			t.Attempts[i], rolled = tracker.Attempt, append(rolled, tracker)
		}
	}
	return rolled
}

// readTracks has each tracker in the party read the tracks at a spot.
func (g *Game) readTracks(t *Trail, at tracking.Spot, r dice.Roller) {
	for i, a := range t.Attempts {
		if tracker := g.tracker(a); !tracker.Apart {
			at.Read(&tracker.Attempt.Attempt, tracker.Stats, r)
			t.Attempts[i] = tracker.Attempt
		}
	}
}

// markPickedUp marks each attempt whose roll failed at first but succeeds now. An indoor trail does not go cold for a
// tracker who has picked it up. Call markPickedUp before the trail ages or changes.
func (g *Game) markPickedUp(t *Trail) {
	for i, a := range t.Attempts {
		if !a.PickedUp() && g.trackerAt(a, g.displayedSpot(t)).Holds() {
			t.Attempts[i].Held = true
		}
	}
}

// ChangeEdition forgets every roll on the running trails, since a roll belongs to its edition. Hunters roll again
// at once. It returns the trails whose hunter lacks the stat that the new edition rolls on.
func (g *Game) ChangeEdition(e *tracking.Edition, r dice.Roller) secret.Kept[[]*View] {
	var stuck []*View
	for _, t := range g.state.AllTrails() {
		for i, a := range t.Attempts {
			t.Attempts[i] = g.resetAttempt(a)
		}
		if t.Hunter == nil || t.Status == Ended {
			continue
		}
		if t.Hunter.reroll(e, r); !t.Hunter.CanFollow(e) {
			stuck = append(stuck, g.viewOf(t))
		}
	}
	g.state.Edition, g.state.Party.March = e, g.state.Party.March.fittedTo(e.Travel)
	return secret.Hide(stuck)
}
