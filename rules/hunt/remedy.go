package hunt

import (
	"cmp"
	"slices"

	"spoor/rules/tracking"
)

// A Remedy is a change that might let the party catch a quarry.
type Remedy int

// The remedies.
const (
	ClearSky Remedy = iota
	Mounts
	LeavingTheSlowest
	NotHiding
	PushingOn // for one Push each night, if the party lasts
)

// horseMove is the move that the remedy Mounts gives everyone: a riding horse's.
const horseMove = 24

// Remedies returns those that would each be enough for a catch. If none would, it returns those that would be
// enough together.
func (v *DMView) Remedies() (each, together []Remedy) {
	for remedy := range PushingOn + 1 {
		if r := v.game.rehearse(v.trail); r.tryRemedy(remedy) {
			together = append(together, remedy)
			if r.play().Ending == CaughtUp {
				each = append(each, remedy)
			}
		}
	}
	if each != nil || len(together) < 2 {
		return each, nil
	}
	if slices.Contains(together, Mounts) {
		together = slices.DeleteFunc(together, func(r Remedy) bool { return r == LeavingTheSlowest })
	}
	r := v.game.rehearse(v.trail)
	for _, remedy := range together {
		r.tryRemedy(remedy)
	}
	if r.play().Ending != CaughtUp {
		return nil, nil
	}
	return nil, together
}

// tryRemedy changes the rehearsal, and reports whether the remedy makes any difference to the party.
func (r *rehearsal) tryRemedy(remedy Remedy) (applies bool) {
	ownMoves, p := r.givenMove(r.on) == 0, &r.state.Party
	switch slowest := r.roster.Slowest(); remedy {
	case ClearSky:
		applies, r.state.Clock.RainFor = r.state.Clock.Raining(), 0
	case Mounts:
		applies, p.Move = ownMoves && r.roster.move() < horseMove, horseMove
	case LeavingTheSlowest:
		applies = ownMoves && slowest != nil
		r.roster = slices.DeleteFunc(slices.Clone(r.roster), func(m Member) bool { return slices.Contains(slowest, m) })
	case NotHiding:
		applies, p.Hiding = p.Hiding, false
	case PushingOn:
		applies, r.pushesOn = true, true
	}
	return applies
}

// IsOutpaced reports whether the quarry is as fast as the party could follow on the plainest of tracks.
func (v *DMView) IsOutpaced() bool {
	g, on := v.game, v.pursuit()
	fastest := g.roster.move()
	for _, m := range g.roster {
		if m.ID != 0 {
			fastest = max(fastest, m.Move)
		}
	}
	rate := g.state.Edition.AssessForAnyone(tracking.Conditions{Ground: tracking.Soft}, false).Rate
	quarry, _ := v.Truth.Move()
	tracker := speedOf(cmp.Or(g.givenMove(on), fastest)).Times(rate.Fraction)
	return speedOf(quarry) >= min(g.newWalk(on).speed, tracker)
}
