package hunt

import (
	"slices"

	"spoor/rules/clock"
)

// horizon is how far ahead a Forecast looks.
const horizon = 10 * clock.Day

// A Forecast is how a hunt will stand when it ends, or else in ten days.
type Forecast struct {
	// Ending is CaughtUp, Lost, Arrived, or empty for none of them. A hunter that gives up has Lost the trail.
	// A hunted party has Arrived at its goal, or wherever it can follow its own trail no further.
	Ending     Ending
	AtLair     bool
	Assumed    bool // Nobody has rolled, so the best tracker in the party is assumed to hold the trail.
	Indoors    bool // The trail goes indoors first.
	Time       clock.Time
	Mile, Lead Distance
}

// A rehearsal is a copy of the game in which the party goes on by day and camps by night, under the present sky
// and the rain that events will bring. It takes the same steps that play would.
type rehearsal struct {
	Game
	subject *Trail   // the trail that is forecast
	on      *pursuit // the trail that the party follows, if any
	assumed bool     // as in Forecast
}

// rehearse copies the game with only the trails that bear on the subject.
func (g *Game) rehearse(subject *Trail) *rehearsal {
	copyOf := func(t *Trail) *Trail { return &Trail{Posted: true, Attempts: t.Attempts, Truth: t.Truth} }
	r := &rehearsal{Game: *g, subject: copyOf(subject)}
	r.state.Trails, r.state.Tracks, r.state.Animals = []*Trail{r.subject}, nil, nil
	r.state.Events = slices.Clone(g.state.Events)
	switch {
	case subject == g.state.Tracks:
		r.state.Trails, r.state.Tracks = nil, r.subject
		if followed := g.followed(); followed != nil {
			r.on = g.pursuitOf(copyOf(followed))
			r.state.Trails = []*Trail{r.on.Trail}
		}
	case subject.Hunter == nil:
		r.on = g.pursuitOf(r.subject)
		if r.assumed = !r.on.rolls.anyRolled() && !subject.Guessing; r.assumed {
			r.on.rolls = g.assumedRolls()
		}
	}
	return r
}

// assumedRolls gives a roll that holds to everyone in the party who has what the edition rolls on.
func (g *Game) assumedRolls() (rolls trackerRolls) {
	e := g.state.Edition
	for _, m := range g.roster {
		if stats := g.characters[m.ID].Sheet; m.ID != 0 && stats.Has(e.Needs) && (!e.RangersOnly || !stats.Untrained) {
			stats.Move, stats.PickedUp = m.Move, true
			rolls = append(rolls, trackerRoll{stats: stats, assumed: true})
		}
	}
	return rolls
}

func (r *rehearsal) play() Forecast {
	var ending Ending
	now, t := &r.state.Clock.Now, r.subject
	for end := *now + clock.Time(horizon); *now < end && ending == "" && !t.Ground.Indoors(); {
		ending = r.endingOf(r.nextStep(clock.Minutes(end - *now)))
	}
	return Forecast{
		Ending: ending, AtLair: ending == CaughtUp && t.lastStop().AtLair, Assumed: r.assumed, Indoors: t.Ground.Indoors(),
		Time: *now, Mile: t.Mile, Lead: t.Lead(),
	}
}

// nextStep has the party go on, unless the subject is a trail that it has nothing to do with.
func (r *rehearsal) nextStep(limit clock.Minutes) (step, error) {
	if r.on == nil && r.state.Tracks == nil {
		return r.wait(limit), nil
	}
	return r.marchOrCamp(r.on, Order{}, limit)
}

// endingOf returns the forecast's ending if a step is the last, and otherwise the empty Ending.
func (r *rehearsal) endingOf(s step, err error) Ending {
	stuck, isFlight := err != nil || s.ending == Lost && !r.on.Guessing, r.state.Tracks != nil
	gaveUp := r.subject.Hunter != nil && r.subject.Hunter.HasGivenUp()
	switch {
	case s.ending == Arrived:
		return Arrived
	case err == nil && r.subject.lastStop().Ending == CaughtUp:
		return CaughtUp
	case !isFlight && (stuck || gaveUp):
		return Lost
	case !isFlight:
	case stuck || s.ending == CaughtUp || r.on != nil && r.on.Ground.Indoors():
		return Arrived
	case gaveUp && (r.on != nil || r.state.Party.ToGo == 0):
		return Lost
	}
	return ""
}

// Arrival forecasts when the party will reach its goal, if that is within ten days. It takes no account of a hunter.
func (v PartyView) Arrival() (_ clock.Time, arrives bool) {
	g := *v.game
	g.state.Trails, g.state.Tracks, g.state.Animals, g.state.Events = nil, nil, nil, nil
	if g.state.Party.ToGo == 0 || !g.state.Party.OffTrail {
		return 0, false
	}
	s, _ := g.journey(nil, Order{For: horizon})
	return g.state.Clock.Now, s.ending == Arrived
}
