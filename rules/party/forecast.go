package party

import (
	"errors"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/secret"
)

// A trial is a journey on its own copies of the trails, by day and in camp by night, under the present sky.
type trial struct {
	Journey
	truth  *hunt.Truth // of the hunt that is forecast, which is the first of the Hunts
	on     *Trail      // that the party follows, if any
	pushes bool
}

func (j *Journey) trial(of *hunt.Hunt, on *Trail) *trial {
	t := &trial{Journey: *j}
	t.Hunts = []*hunt.Hunt{new(*of)}
	t.truth = secret.Inside(&t.Hunts[0].Truth)
	if on != nil {
		if on.Hunt != of {
			t.Hunts = append(t.Hunts, new(*on.Hunt))
		}
		t.on = &Trail{t.Hunts[len(t.Hunts)-1], on.Followers}
	}
	return t
}

// Forecast tells how a trail will end, by the very steps that play would take. A hunter that gives up has Lost it.
func (j *Journey) Forecast(of *Trail) secret.Kept[hunt.Forecast] {
	if of.Progress().Hunted {
		return secret.Hide(j.trial(of.Hunt, nil).play())
	}
	return secret.Hide(j.trial(of.Hunt, of).play())
}

// ForecastFlight is Forecast for the party's own tracks, while it follows a trail or with nil travels.
// It has Arrived at its goal, or wherever it can follow that trail no further.
func (j *Journey) ForecastFlight(tracks *hunt.Hunt, on *Trail) secret.Kept[hunt.Forecast] {
	return secret.Hide(j.trial(tracks, on).play())
}

func (t *trial) play() hunt.Forecast {
	var ending hunt.Ending
	for end := t.Clock.Now + clock.Time(hunt.Horizon); t.Clock.Now < end && ending == "" && !t.truth.Ground.Indoors(); {
		ending = t.step(clock.Minutes(end - t.Clock.Now))
	}
	return hunt.Forecast{
		Ending: ending, Indoors: t.truth.Ground.Indoors(), Time: t.Clock.Now, Mile: t.truth.Mile, Lead: t.truth.Lead(),
	}
}

// step takes the next step, and gives its ending if that is the last.
func (t *trial) step(most clock.Minutes) hunt.Ending {
	step, err := t.next(most)
	stuck := err != nil || step.Ending == hunt.Lost
	switch {
	case err == nil && step.Stops[0].Ending == hunt.CaughtUp:
		return hunt.CaughtUp
	case !t.truth.OfParty && (stuck || t.truth.Hunter.GaveUp):
		return hunt.Lost
	case !t.truth.OfParty:
	case stuck || step.Ending == hunt.Arrived || step.Ending == hunt.CaughtUp || t.on != nil && t.on.Progress().Indoors:
		return hunt.Arrived
	case t.truth.Hunter.GaveUp && (t.on != nil || t.ToGo == 0):
		return hunt.Lost
	}
	return ""
}

// next goes on if it can, and otherwise camps. It fails only if the trail is lost or at its end.
func (t *trial) next(most clock.Minutes) (hunt.Step, error) {
	if t.on == nil && !t.truth.OfParty {
		return t.Wait(most), nil
	}
	order, goes := Order{most: most}, t.Clock.IsDay() && !t.March.IsUp()
	if march := t.March; !goes && t.pushes && march.Halted == 0 && march.Marched > 0 && march.Marched <= DaysMarch {
		order, goes = Order{For: min(DaysMarch+Push-march.Marched, most), Torches: true}, true
	}
	if goes && !errors.Is(t.MayGo(t.on, order), ErrTooDark) {
		return t.Go(t.on, order, tireless{})
	}
	return t.Wait(min(t.CampFor(), most)), nil
}

// tireless rolls the best that a forced march can.
type tireless struct{}

func (tireless) Roll(die dice.Die) int { return int(die) }
