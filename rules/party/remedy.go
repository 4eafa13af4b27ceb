package party

import (
	"cmp"
	"slices"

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
		open, t.Move = ownMoves && t.Roster.Move() < horseMove, horseMove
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

// Outpaced reports whether the quarry is as fast as the party could follow on the plainest of tracks.
func (j *Journey) Outpaced(on *Trail) secret.Kept[bool] {
	ride := j.Roster.Move()
	for _, m := range j.Roster {
		if m.ID != 0 {
			ride = max(ride, m.Move)
		}
	}
	share := j.Edition.AssessForAnyone(tracking.Conditions{Ground: tracking.Soft}, false).Share
	quarry, _ := secret.Inside(&on.Truth).Move()
	tracker := hunt.SpeedOf(cmp.Or(j.GivenMove(on), ride)).Times(share)
	return secret.Hide(hunt.SpeedOf(quarry) >= min(j.Walk(on).Speed, tracker))
}
