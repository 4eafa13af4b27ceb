package hunt

import (
	"slices"

	"spoor/rules/clock"
)

// forecastHorizon is how far ahead a Forecast looks.
const forecastHorizon = 10 * clock.Day

// A Forecast predicts the state of a hunt when it ends, or after ten days if it lasts longer.
type Forecast struct {
	// Ending is CaughtUp, Lost or Arrived, or empty if the hunt is still going. Lost includes a hunter giving up. For a
	// hunted party, Arrived means that it has reached its goal, or can go no further on the trail that it follows.
	Ending     Ending
	AtLair     bool
	Assumed    bool // Nobody has rolled, so the best tracker in the party is assumed to hold the trail.
	Indoors    bool // The forecast stopped early because the trail goes indoors.
	Time       clock.Time
	Mile, Lead Distance
}

// A forecaster is a copy of the game that is run ahead to make a Forecast. The party marches by day and camps by
// night. The weather stays as it is, except for rain that events bring.
type forecaster struct {
	Game
	subject *Trail   // subject is the trail that the forecast is about.
	on      *pursuit // on is the trail that the party follows, or nil.
	assumed bool     // assumed becomes Forecast.Assumed.
}

// newForecaster copies the game with only the trails that bear on the subject.
func (g *Game) newForecaster(subject *Trail) *forecaster {
	copyOf := func(t *Trail) *Trail { return &Trail{Posted: true, Attempts: t.Attempts, Truth: t.Truth} }
	r := &forecaster{Game: *g, subject: copyOf(subject)}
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

// assumedRolls returns a successful roll for each party member who can track under the campaign's edition.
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

func (r *forecaster) play() Forecast {
	var ending Ending
	now, t := &r.state.Clock.Now, r.subject
	for end := *now + clock.Time(forecastHorizon); *now < end && ending == "" && !t.Ground.Indoors(); {
		ending = r.endingOf(r.nextStep(clock.Minutes(end - *now)))
	}
	return Forecast{
		Ending: ending, AtLair: ending == CaughtUp && t.lastStop().AtLair, Assumed: r.assumed, Indoors: t.Ground.Indoors(),
		Time: *now, Mile: t.Mile, Lead: t.Lead(),
	}
}

// nextStep simulates one march or camp. If the party neither follows nor leaves the forecast trail, time simply passes.
func (r *forecaster) nextStep(limit clock.Minutes) (step, error) {
	if r.on == nil && r.state.Tracks == nil {
		return r.wait(limit), nil
	}
	return r.marchOrCamp(r.on, Order{}, limit)
}

// endingOf returns the Ending with which a step finishes the forecast, or "" if the forecast continues.
func (r *forecaster) endingOf(s step, err error) Ending {
	stuck, partyIsHunted := err != nil || s.ending == Lost && !r.on.Guessing, r.state.Tracks != nil
	gaveUp := r.subject.Hunter != nil && r.subject.Hunter.HasGivenUp()
	switch {
	case s.ending == Arrived:
		return Arrived
	case err == nil && r.subject.lastStop().Ending == CaughtUp:
		return CaughtUp
	case !partyIsHunted && (stuck || gaveUp):
		return Lost
	case !partyIsHunted:
	case stuck || s.ending == CaughtUp || r.on != nil && r.on.Ground.Indoors():
		return Arrived
	case gaveUp && (r.on != nil || r.state.Party.ToGo == 0):
		return Lost
	}
	return ""
}

// Arrival forecasts when the party will reach its goal, ignoring any hunter. The result arrives is false if the party
// is not travelling to a goal, or would take more than ten days.
func (v PartyView) Arrival() (_ clock.Time, arrives bool) {
	g := *v.game
	g.state.Trails, g.state.Tracks, g.state.Animals, g.state.Events = nil, nil, nil, nil
	if g.state.Party.ToGo == 0 || !g.state.Party.OffTrail {
		return 0, false
	}
	s, _ := g.journey(nil, Order{For: forecastHorizon})
	return g.state.Clock.Now, s.ending == Arrived
}
