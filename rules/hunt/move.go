package hunt

import (
	"cmp"
	"errors"

	"spoor/rules/clock"
	"spoor/rules/dice"
)

// How long it takes to cast about outdoors, and to follow or cast about indoors.
const (
	SearchLength               = clock.Hour
	turn         clock.Minutes = 10
)

// An Order says how the party is to go.
type Order struct {
	For     clock.Minutes // 0 means until dusk, dawn or the end of the day's march
	Guess   bool          // The DM rules that there is a road or a guide, so no roll or light is needed.
	Torches bool

	cutoff clock.Minutes // ends an order with no length early, unless it is 0
}

// ErrHalted refuses a player's action while a hunter's catch waits for a DM.
var ErrHalted = errors.New("a DM must first deal with a hunter's catch")

// Follow moves the party along a trail, which runs from now on. The trackers then read the tracks where they stop.
func (g *Game) Follow(id TrailID, order Order, r dice.Roller) (Report, error) {
	t := g.trail(id)
	if err := g.beginStep(t); err != nil {
		return Report{}, err
	}
	s, err := g.march(g.pursuitOf(t), order, r)
	if err != nil {
		return Report{}, err
	}
	report, spot := g.finishStep(s), g.visibleSpot(t)
	if order.Torches {
		spot = g.torchlitSpot(t)
	}
	if s.ending != CaughtUp {
		g.readTracks(t, spot, r)
	}
	stop := s.stopOn(t)
	report.Note, report.AtLair, report.Standings = stop.Note, stop.AtLair, g.standings(t, spot)
	return report, nil
}

// Travel moves the party across country, with no trail to follow.
func (g *Game) Travel(order Order, r dice.Roller) (Report, error) {
	if err := g.beginStep(nil); err != nil {
		return Report{}, err
	}
	s, err := g.march(nil, order, r)
	if err != nil {
		return Report{}, err
	}
	return g.finishStep(s), nil
}

// Wait lets time pass while the party stays where it is. The trackers then read the tracks of the trail in view,
// whose ID is 0 if there is none.
func (g *Game) Wait(length clock.Minutes, inView TrailID, r dice.Roller) (Report, error) {
	t, wasWeary := g.trail(inView), g.state.Party.March.Marched > 0
	otherTrails := g.watchOtherTrails(t)
	if err := g.beginStep(nil); err != nil {
		return Report{}, err
	}
	report := g.finishStep(g.wait(length))
	if t != nil && report.Length > 0 {
		g.readTracks(t, g.spot(t), r)
	}
	report.Rested, report.OtherTrails = wasWeary && g.state.Party.March.Marched == 0, otherTrails()
	return report, nil
}

// Camp is like Wait, for as long as the party needs to be rested and to have daylight.
func (g *Game) Camp(inView TrailID, r dice.Roller) (Report, error) {
	return g.Wait(g.campLength(), inView, r)
}

// Search casts about for a lost trail. Unless a hunter cuts that short, each tracker then rolls afresh.
func (g *Game) Search(id TrailID, table *dice.Table) (Report, error) {
	t := g.trail(id)
	if err := g.beginStep(t); err != nil {
		return Report{}, err
	}
	if err := g.checkCanSearch(g.pursuitOf(t)); err != nil {
		return Report{}, err
	}
	length := SearchLength
	if t.Ground.Indoors() {
		length = turn
	}
	report := g.finishStep(g.wait(length))
	g.state.Party.OffTrail = false
	if report.Length == length {
		t.Status, report.Searched = Searched, true
		report.Rerolls = g.rerollAll(t, table)
	}
	return report, nil
}

// AllowSearch lets the party cast about once more where it stands.
func (g *Game) AllowSearch(id TrailID) {
	if t := g.trail(id); t.Status == Searched {
		t.Status = Following
	}
}

// SetClock corrects the clock or changes the weather. No time passes, so nothing moves or ages.
func (g *Game) SetClock(c clock.Clock, inView TrailID) Report {
	otherTrails := g.watchOtherTrails(g.trail(inView))
	g.state.Clock = c
	return Report{Began: c.Now, OtherTrails: otherTrails()}
}

// checkNotHalted refuses a player while a hunter's catch waits for a DM.
func (g *Game) checkNotHalted() error {
	if !g.actor.IsDM && len(g.unsettledCatches()) > 0 {
		return ErrHalted
	}
	return nil
}

// beginStep checks that time may pass, on the running trails and on the given one, which may be nil.
func (g *Game) beginStep(on *Trail) error {
	if err := cmp.Or(g.checkRunningLimit(on), g.checkNotHalted()); err != nil {
		return err
	}
	for _, t := range g.runningWith(on) {
		g.noteHolders(t)
	}
	return nil
}

// finishStep lets the step's time pass for the animals, and reports what the step did.
func (g *Game) finishStep(s step) Report {
	for i := range g.state.Animals {
		if a := &g.state.Animals[i]; a.InFight() {
			a.Pass(s.length)
		}
	}
	report := Report{
		Began: g.state.Clock.Now - clock.Time(s.length), Length: s.length, Ending: s.ending, Distance: s.distance,
		Country: s.ground.Country(),
	}
	for i, t := range s.trails {
		switch {
		case t.Hunter == nil:
		case s.runs[i].stop.Ending == CaughtUp:
			report.caught = append(report.caught, g.viewOf(t))
		case t.Hunter.State == HunterLost && g.actor.IsDM:
			report.gaveUp, t.Hunter.State = append(report.gaveUp, g.viewOf(t)), HunterGone
		}
	}
	return report
}
