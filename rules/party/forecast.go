package party

import (
	"cmp"
	"errors"
	"slices"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Remedy is something that would let the party catch a quarry.
type Remedy int

// The remedies.
const (
	ClearSky Remedy = iota
	Mounts
	Leaving // the slowest behind
	NotHiding
	PushingOn // for one Push each night, if they last
)

// horseMove is what the remedy Mounts would give everyone: a riding horse's.
const horseMove = 24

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

// Remedies lists what would each be enough for a catch. If none would, it lists those that would be together.
func (j *Journey) Remedies(on *Trail) secret.Kept[Remedies] {
	var open, enough []Remedy
	for remedy := range PushingOn + 1 {
		if t := j.trial(on.Hunt, on); t.apply(remedy) {
			open = append(open, remedy)
			if t.play().Ending == hunt.CaughtUp {
				enough = append(enough, remedy)
			}
		}
	}
	if enough != nil || len(open) < 2 {
		return secret.Hide(Remedies{Each: enough})
	}
	open = slices.DeleteFunc(open, func(r Remedy) bool { return r == Leaving && slices.Contains(open, Mounts) })
	all := j.trial(on.Hunt, on)
	for _, remedy := range open {
		all.apply(remedy)
	}
	if all.play().Ending != hunt.CaughtUp {
		open = nil
	}
	return secret.Hide(Remedies{Together: open})
}

// Remedies has one list at most.
type Remedies struct{ Each, Together []Remedy }

// apply changes the trial, and reports whether the remedy was there to be had.
func (t *trial) apply(remedy Remedy) (open bool) {
	ownMoves := t.GivenMove(t.on) == 0
	switch slowest := t.Roster.Slowest(); remedy {
	case ClearSky:
		open, t.Clock.RainFor = t.Clock.Raining(), 0
	case Mounts:
		open, t.Party.Move = ownMoves && t.Roster.Move() < horseMove, horseMove
	case Leaving:
		open = ownMoves && slowest != nil
		t.Roster = slices.DeleteFunc(slices.Clone(t.Roster), func(m Member) bool { return slices.Contains(slowest, m) })
	case NotHiding:
		open, t.Hiding = t.Hiding, false
	case PushingOn:
		open, t.pushes = true, true
	}
	return open
}

// Outpaced reports whether the quarry is as fast as the party could follow, with the best of rolls on the best of ground.
func (j *Journey) Outpaced(on *Trail) secret.Kept[bool] {
	best, ride := tracking.Tracker{Level: 40, Wisdom: 30}, j.Roster.Move()
	for _, m := range j.Roster {
		if m.ID != 0 {
			ride = max(ride, m.Move)
		}
	}
	share := j.Edition.Assess(tracking.Conditions{Ground: tracking.Soft}, best).Share
	quarry, _ := secret.Inside(&on.Truth).Move()
	return secret.Hide(hunt.SpeedOf(quarry) >= min(j.Walk(on).Speed, hunt.SpeedOf(cmp.Or(j.GivenMove(on), ride)).Times(share)))
}
