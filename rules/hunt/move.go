package hunt

import (
	"cmp"
	"errors"

	"spoor/rules/clock"
	"spoor/rules/dice"
)

// SearchLength is how long a search for a lost trail takes outdoors. Indoors, following or searching takes one turn.
const (
	SearchLength               = clock.Hour
	indoorTurn   clock.Minutes = 10
)

// An Order says how the party is to go.
type Order struct {
	// For is how long to travel. If it is 0, the party goes until dusk, dawn or the end of the day's march. If it is a
	// day or more, the party camps each night.
	For     clock.Minutes
	Guess   bool // The DM rules that there is a road or a guide, so no roll or light is needed.
	Torches bool

	cutoff clock.Minutes // cutoff, if not 0, is the longest that the party travels when For is 0.
}

// The reasons why a player cannot move the party, where a DM could.
var (
	ErrHalted       = errors.New("a DM must first deal with what stopped the clock")
	ErrOnOtherTrail = errors.New("the party is on another trail")
)

// Follow moves the party along a trail, and time passes on that trail from now on. The trackers then read the tracks
// where they stop. Reaching the quarry in its lair ends the hunt.
func (g *Game) Follow(id TrailID, order Order, r dice.Roller) (Report, error) {
	t := g.trail(id)
	report, err := g.beginStep(t)
	if err != nil {
		return report, err
	}
	report.OnAGuess = order.Guess || t.Guessing
	s, err := g.proceed(g.pursuitOf(t), order, r)
	if err != nil {
		return report, err
	}
	g.finishStep(s, &report)
	g.endGuessIfHeld(t)
	spot := g.displayedSpot(t)
	if order.Torches {
		spot = g.torchlitSpot(t)
	}
	if s.ending != CaughtUp {
		g.readTracks(t, spot, r)
	}
	stop := t.lastStop()
	report.Note, report.AtLair, report.Standings = stop.Note, stop.AtLair, g.standings(t, spot)
	if g.putPartyOn(t); stop.AtLair {
		t.end()
	}
	return report, nil
}

// putPartyOn records the trail that the party followed last. An unposted trail is left out, since it is a secret.
func (g *Game) putPartyOn(trail *Trail) {
	if trail.Posted {
		for _, t := range g.state.Trails {
			t.LastFollowed = t == trail
		}
	}
}

// Travel moves the party across country, with no trail to follow. Reaching its goal ends its hunter's hunt.
func (g *Game) Travel(order Order, r dice.Roller) (Report, error) {
	report, err := g.beginStep(nil)
	if err != nil {
		return report, err
	}
	s, err := g.proceed(nil, order, r)
	if err != nil {
		return report, err
	}
	if tracks := g.activeTracks(); tracks != nil && s.ending == Arrived {
		tracks.end()
		report.calledOff = []*View{g.viewOf(tracks)}
	}
	g.finishStep(s, &report)
	return report, nil
}

// Wait lets time pass while the party stays where it is. The trackers then read the tracks of the trail inView, unless
// that ID is 0.
func (g *Game) Wait(length clock.Minutes, inView TrailID, r dice.Roller) (Report, error) {
	t, wasWeary := g.trail(inView), g.state.Party.March.Marched > 0
	report, err := g.beginStep(nil)
	if err != nil {
		return report, err
	}
	otherTrails := g.watchOtherTrails(t)
	g.finishStep(g.wait(length), &report)
	if t != nil && t.Status.isUnderWay() && report.Length > 0 {
		g.readTracks(t, g.spot(t), r)
	}
	report.Rested, report.OtherTrails = wasWeary && g.state.Party.March.Marched == 0, otherTrails()
	return report, nil
}

// Camp is like Wait, for as long as the party needs to be rested and to have daylight.
func (g *Game) Camp(inView TrailID, r dice.Roller) (Report, error) {
	return g.Wait(g.campLength(), inView, r)
}

// Search spends time looking for a lost trail. Unless the search is interrupted, each tracker then rolls again, using
// the light at the start of the search.
func (g *Game) Search(id TrailID, table *dice.Table) (Report, error) {
	t := g.trail(id)
	report, err := g.beginStep(t)
	if err := cmp.Or(err, g.checkCanSearch(g.pursuitOf(t))); err != nil {
		return report, err
	}
	length, light := SearchLength, g.searchLight(t)
	if t.Ground.Indoors() {
		length = indoorTurn
	}
	g.finishStep(g.wait(length), &report)
	g.putPartyOn(t)
	g.state.Party.OffTrail = false
	if report.Length == length {
		t.Status, report.Searched = Searched, true
		report.Rerolls = g.rerollAll(t, g.spotIn(t, light), table)
		g.endGuessIfHeld(t)
	}
	return report, nil
}

// endGuessIfHeld stops the party from following by guesswork once a tracker's roll succeeds again.
func (g *Game) endGuessIfHeld(t *Trail) { t.Guessing = t.Guessing && !g.isHeld(g.pursuitOf(t)) }

// AllowSearch lets the party search for the lost trail again at the same spot.
func (g *Game) AllowSearch(id TrailID) {
	if t := g.trail(id); t.Status == Searched {
		t.Status = Following
	}
}

// SetClock corrects the clock or changes the weather. No time passes, so nothing moves or ages, and each event
// stays as far off as it was.
func (g *Game) SetClock(c clock.Clock, inView TrailID) Report {
	otherTrails := g.watchOtherTrails(g.trail(inView))
	for i := range g.state.Events {
		g.state.Events[i].Due = max(g.state.Events[i].Due+c.Now-g.state.Clock.Now, 0)
	}
	g.state.Clock = c
	return Report{Began: c.Now, OtherTrails: otherTrails()}
}

// isHalted reports whether a hunter's catch or a secret event has stopped the clock, and waits for a DM.
func (g *Game) isHalted() bool { return len(g.pendingCatches()) > 0 || g.dueSecretEvents() != nil }

func (g *Game) checkNotHalted() error {
	if !g.actor.IsDM && g.isHalted() {
		return ErrHalted
	}
	return nil
}

// isOnOtherTrail reports whether following a trail, which may be nil, would take the party off another.
func (g *Game) isOnOtherTrail(t *Trail) bool {
	last := g.lastFollowed()
	return t != nil && last != nil && last != t
}

// beginStep checks that time may pass, and starts the report. The trail is the one to be followed, or nil. If the party
// has caught up on another trail and started no chase, that hunt ends.
func (g *Game) beginStep(on *Trail) (report Report, _ error) {
	if on != nil && on.Status == Ended {
		return report, ErrEnded
	}
	if err := cmp.Or(g.checkRunningLimit(on), g.checkNotHalted()); err != nil {
		return report, err
	}
	if !g.actor.IsDM && g.isOnOtherTrail(on) {
		return report, ErrOnOtherTrail
	}
	for _, t := range g.trailsWhere(func(t *Trail) bool { return t.Status == Caught && t != on }) {
		if t.end(); t.Posted && t.Place == g.actor.Place {
			report.HuntsEnded = append(report.HuntsEnded, t.Name)
		}
	}
	for _, t := range g.runningWith(on) {
		g.markPickedUp(t)
	}
	report.Began = g.state.Clock.Now
	return report, nil
}

// finishStep adds what a step did to its report. If the actor is a DM, it adds the secret events that are due and the
// hunters that have given up.
func (g *Game) finishStep(s step, report *Report) {
	report.Length, report.Ending, report.Distance, report.Saves = s.length, s.ending, s.distance, s.saves
	for _, e := range s.events {
		if e.Secret {
			report.interrupted = true
		} else {
			report.Events = append(report.Events, e.Note)
		}
	}
	if g.actor.IsDM {
		report.secretEvents = g.DismissEvents()
	}
	for _, t := range s.trails {
		switch {
		case t.Hunter == nil || t.Status == Ended:
		case t.lastStop().Ending == Pursued:
			report.Pursued = true
		case t.lastStop().Ending == CaughtUp:
			report.caught, report.interrupted = append(report.caught, g.viewOf(t)), true
		case t.Hunter.State == HunterLost && g.actor.IsDM:
			report.gaveUp, t.Hunter.State = append(report.gaveUp, g.viewOf(t)), HunterGone
		}
	}
}
