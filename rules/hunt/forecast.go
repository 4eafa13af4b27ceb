package hunt

import (
	"errors"

	"spoor/rules/clock"
	"spoor/rules/dice"
)

// horizon is how far ahead a Forecast looks.
const horizon = 10 * clock.Day

// A Forecast is how a hunt will stand when it ends, or else in ten days.
type Forecast struct {
	// Ending is CaughtUp, Lost, Arrived, or empty for none of them. A hunter that gives up has Lost the trail.
	// A hunted party has Arrived at its goal, or wherever it can follow its own trail no further.
	Ending     Ending
	Indoors    bool // The trail goes indoors first.
	Time       clock.Time
	Mile, Lead Distance
}

// A rehearsal is a copy of the game in which the party goes on by day and camps by night, under the present sky.
// It takes the same steps that play would.
type rehearsal struct {
	Game
	subject  *Trail   // the trail that is forecast
	on       *pursuit // the trail that the party follows, if any
	pushesOn bool     // The party adds one Push to each day's march.
}

// rehearse copies the game with only the trails that bear on the subject.
func (g *Game) rehearse(subject *Trail) *rehearsal {
	copyOf := func(t *Trail) *Trail { return &Trail{Posted: true, Attempts: t.Attempts, Truth: t.Truth} }
	r := &rehearsal{Game: *g, subject: copyOf(subject)}
	r.state.Trails, r.state.Tracks = []*Trail{r.subject}, nil
	switch {
	case subject == g.state.Tracks:
		r.state.Trails, r.state.Tracks = nil, r.subject
		if followed := g.followed(); followed != nil {
			r.on = g.pursuitOf(copyOf(followed))
			r.state.Trails = []*Trail{r.on.Trail}
		}
	case subject.Hunter == nil:
		r.on = g.pursuitOf(r.subject)
	}
	return r
}

func (r *rehearsal) play() Forecast {
	var ending Ending
	now, t := &r.state.Clock.Now, r.subject
	for end := *now + clock.Time(horizon); *now < end && ending == "" && !t.Ground.Indoors(); {
		ending = r.endingOf(r.nextStep(clock.Minutes(end - *now)))
	}
	return Forecast{Ending: ending, Indoors: t.Ground.Indoors(), Time: *now, Mile: t.Mile, Lead: t.Lead()}
}

// nextStep goes on if the party can, and otherwise camps. It fails only if the trail is lost or at its end.
func (r *rehearsal) nextStep(limit clock.Minutes) (step, error) {
	if r.on == nil && r.state.Tracks == nil {
		return r.wait(limit), nil
	}
	march := r.state.Party.March
	order, goes := Order{cutoff: limit}, r.state.Clock.IsDay() && !march.isOver()
	if !goes && r.pushesOn && march.Halted == 0 && march.Marched > 0 && march.Marched <= daysMarch {
		order, goes = Order{For: min(daysMarch+Push-march.Marched, limit), Torches: true}, true
	}
	if goes && !errors.Is(r.checkCanGo(r.on, order), ErrTooDark) {
		return r.march(r.on, order, bestRolls{})
	}
	return r.wait(min(r.campLength(), limit)), nil
}

// endingOf returns the forecast's ending if a step is the last, and otherwise the empty Ending.
func (r *rehearsal) endingOf(s step, err error) Ending {
	stuck, isFlight := err != nil || s.ending == Lost, r.state.Tracks != nil
	gaveUp := r.subject.Hunter != nil && r.subject.Hunter.HasGivenUp()
	switch {
	case err == nil && s.stopOn(r.subject).Ending == CaughtUp:
		return CaughtUp
	case !isFlight && (stuck || gaveUp):
		return Lost
	case !isFlight:
	case stuck || s.ending == Arrived || s.ending == CaughtUp || r.on != nil && r.on.Ground.Indoors():
		return Arrived
	case gaveUp && (r.on != nil || r.state.Party.ToGo == 0):
		return Lost
	}
	return ""
}

// bestRolls rolls the highest face, so that a forced march lasts as long as it can.
type bestRolls struct{}

func (bestRolls) Roll(die dice.Die) int { return int(die) }
