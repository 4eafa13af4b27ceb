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

// A trial is a journey on its own copy of one trail, by day and in camp by night, under the present sky.
type trial struct {
	Journey
	truth  *hunt.Truth
	on     *Trail // nil if the party travels, or has no part in this trail
	pushes bool
}

func (j *Journey) trial(of Trail) *trial {
	of.Hunt = new(*of.Hunt)
	t := &trial{Journey: *j, truth: secret.Inside(&of.Truth)}
	t.Hunts = []*hunt.Hunt{of.Hunt}
	if !of.Progress().Hunted {
		t.on = &of
	}
	return t
}

// Forecast tells how a trail will end, by the very steps that play would take. On the party's own tracks it
// travels as it goes now. A hunter that gives up has Lost the trail, unless the party has yet to arrive.
func (j *Journey) Forecast(of Trail) secret.Kept[hunt.Forecast] {
	return secret.Hide(j.trial(of).play())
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
	var step hunt.Step
	err := ErrExhausted
	switch byDay := t.Clock.IsDay() && !t.March.IsUp(); {
	case t.on == nil && !t.truth.OfParty:
		step, err = t.Wait(most), nil
	case byDay:
		step, err = t.Go(t.on, Order{most: most}, nil)
	case t.pushes && t.March.Halted == 0 && t.March.Marched > 0 && t.March.Marched <= DaysMarch:
		step, err = t.Go(t.on, Order{For: min(DaysMarch+Push-t.March.Marched, most), Torches: true}, tireless{})
	}
	if errors.Is(err, ErrLost) || errors.Is(err, ErrUntried) {
		return hunt.Lost
	} else if err != nil {
		step = t.Wait(min(t.campFor(), most))
	}
	switch ending := step.Stops[0].Ending; {
	case ending == hunt.CaughtUp || ending == hunt.Lost:
		return ending
	case step.Ending == hunt.Arrived:
		return hunt.Arrived
	case t.truth.Hunter.GaveUp && (!t.truth.OfParty || t.ToGo == 0):
		return hunt.Lost
	}
	return ""
}

// tireless rolls the best that a forced march can.
type tireless struct{}

func (tireless) Roll(die dice.Die) int { return int(die) }

// Remedies lists what would each be enough for a catch. If none would, it lists those that would be together.
func (j *Journey) Remedies(on Trail) secret.Kept[Remedies] {
	var open, enough []Remedy
	for remedy := range PushingOn + 1 {
		if t := j.trial(on); t.apply(remedy) {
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
	all := j.trial(on)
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
