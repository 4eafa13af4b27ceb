package party

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// Turn is how long it takes to follow or to cast about indoors.
const Turn = 10 * clock.Minutes(1)

// hidingPace is a house number, as in the 3.5 SRD.
var hidingPace = tracking.Share{Parts: 1, Whole: 2}

// A Journey is the party in its world, with every trail on which time passes. Its steps change all of them.
type Journey struct {
	hunt.World
	Party
	Roster Roster
	Hunts  []*hunt.Hunt
}

// A Trail is a hunt with those of the party who have tried to track it, each at the move of what they ride.
type Trail struct {
	*hunt.Hunt
	hunt.Followers
}

// An Order is how the party is told to go.
type Order struct {
	For     clock.Minutes // 0 for until dusk, dawn or the end of the day's march
	Guess   bool
	Torches bool

	most clock.Minutes // a forecast's horizon, unless it is 0
}

// GivenMove is the move that stands in for everyone's, on a trail or with nil off one. It is 0 if there is none.
func (j *Journey) GivenMove(on *Trail) int {
	if on == nil {
		return j.Move
	}
	return cmp.Or(on.Progress().PartyMove, j.Move)
}

// FullMove is the party's move when it is not hiding its tracks.
func (j *Journey) FullMove(on *Trail) int { return cmp.Or(j.GivenMove(on), j.Roster.Move()) }

// Walk is the party as it goes now, on a trail or with nil off one.
func (j *Journey) Walk(on *Trail) hunt.Walk {
	walk := hunt.Walk{
		Speed: hunt.SpeedOf(j.FullMove(on)), Hiding: j.Hiding, Heads: len(j.Roster), Terrain: j.Ground(), ToGo: j.ToGo,
	}
	if j.Hiding {
		walk.Speed = walk.Speed.Times(hidingPace)
	}
	if on != nil {
		walk.Trail = on.Hunt
		for _, f := range on.Followers {
			f.Move = cmp.Or(j.GivenMove(on), f.Move)
			walk.Followers = append(walk.Followers, f)
		}
	}
	return walk
}

// Usual is the Walk at the speed that the party really makes, and on the ground that it is crossing.
func (j *Journey) Usual(on *Trail) hunt.Walk {
	walk := j.Walk(on)
	if on != nil && !on.Progress().Indoors {
		walk.Speed = min(walk.Speed, cmp.Or(j.Pace(on, on.InSight(j.World)).Tracker, walk.Speed))
		walk.Terrain = secret.Inside(&on.Truth).Terrain()
	}
	return walk
}

// Wait lets time pass while the party stays put.
func (j *Journey) Wait(length clock.Minutes) hunt.Step {
	return j.keep(hunt.Try(j.World, j.Hunts, hunt.Walk{For: length}))
}

// CampFor is until dawn, and then as long as a rest still needs. The exhausted wait just for their rest,
// and so do those who have marched until dawn.
func (j *Journey) CampFor() clock.Minutes {
	_, exhausted := j.March.Exhausted()
	if rest := j.March.RestNeeded(); exhausted || rest > 0 && j.Clock.Now.OfDay() == j.Clock.Dawn {
		return rest
	}
	return max(j.Clock.Until(j.Clock.Dawn), j.March.RestNeeded())
}

// Go moves the party along a trail, which must be one of the Hunts, or with nil across the country.
// The roller is for a forced march. The errors are those of MayGo.
func (j *Journey) Go(on *Trail, order Order, r dice.Roller) (hunt.Step, error) {
	if err := j.MayGo(on, order); err != nil {
		return hunt.Step{}, err
	}
	walk := j.Walk(on)
	walk.For, walk.Guess, walk.Torches, walk.Stamina = order.For, order.Guess, order.Torches, j.March.stamina()
	j.OffTrail = on == nil
	switch {
	case on != nil && on.Progress().Indoors: // which is no march
		walk.For, walk.Stamina = cmp.Or(order.For, Turn), 0
		return j.keep(hunt.Try(j.World, j.Hunts, walk)), nil
	case order.For != 0:
	case j.March.IsUp():
		walk.For = Push
	default:
		walk.For = min(j.Clock.UntilLightChanges(), DaysMarch-j.March.Marched, cmp.Or(order.most, DaysMarch))
		walk.Open = true
	}
	step := hunt.Try(j.World, j.Hunts, walk)
	if j.March.rollIfDue(step.Length, r) {
		walk.Stamina = j.March.stamina()
		step = hunt.Try(j.World, j.Hunts, walk)
	}
	return j.keep(step), nil
}

// Search casts about for a lost trail. If nothing cuts that short, each tracker then rolls afresh.
// The errors are those of MaySearch.
func (j *Journey) Search(on *Trail) (_ hunt.Step, finished bool, _ error) {
	if err := j.MaySearch(on); err != nil {
		return hunt.Step{}, false, err
	}
	length := hunt.CastFor
	if on.Progress().Indoors {
		length = Turn
	}
	step := j.Wait(length)
	j.OffTrail = false
	if step.Length == length {
		on.SetSearched(true)
	}
	return step, step.Length == length, nil
}

func (j *Journey) keep(step hunt.Step) hunt.Step {
	step.Keep(&j.World)
	j.March.pass(step.Length, step.Distance > 0)
	if step.Distance == 0 {
		return step
	}
	j.Terrain = step.Terrain
	switch {
	case j.ToGo == 0:
		j.Goal = ""
	case j.OffTrail:
		j.ToGo -= step.Distance
	}
	return step
}
