package party

import (
	"errors"

	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

// Why the party may not go on, or may not cast about.
var (
	ErrExhausted = errors.New("the party is exhausted")
	ErrHunted    = errors.New("a hunter is on that trail")
	ErrCaught    = errors.New("the party has caught up already")
	ErrUntried   = errors.New("nobody has rolled")
	ErrTooDark   = errors.New("it is too dark to track")
	ErrLost      = errors.New("nobody's roll holds")
	ErrHeld      = errors.New("someone holds the trail")
	ErrSearched  = errors.New("they have cast about here already")
	ErrHopeless  = errors.New("no roll could find the trail")
)

func (t *Trail) heldAt(spot tracking.Spot) bool {
	speed, _ := t.Fastest(spot)
	return speed > 0
}

// Held reports whether anyone's roll holds, or would with more light.
func (t *Trail) Held(w hunt.World) bool { return t.heldAt(t.Daylit(w)) || t.heldAt(t.Torchlit(w)) }

// Benighted reports whether only the dark keeps them from the trail.
func (t *Trail) Benighted(w hunt.World) bool { return t.TooDark(w) && t.Held(w) }

// MayGo says why the party cannot carry out an order, on a trail or with nil off one.
func (j *Journey) MayGo(on *Trail, order Order) error {
	switch _, exhausted := j.March.Exhausted(); {
	case on != nil && on.Progress().Hunted:
		return ErrHunted
	case on != nil && on.Progress().Caught:
		return ErrCaught
	case exhausted:
		return ErrExhausted
	case on == nil || order.Guess || on.heldAt(on.Spot(j.World)) || order.Torches && on.heldAt(on.Torchlit(j.World)):
		return nil
	case !on.Tried():
		return ErrUntried
	case on.Benighted(j.World):
		return ErrTooDark
	}
	return ErrLost
}

// MaySearch says why the party cannot cast about.
func (j *Journey) MaySearch(on *Trail) error {
	switch spot := on.Spot(j.World); {
	case on.Progress().Hunted:
		return ErrHunted
	case on.Progress().Caught:
		return ErrCaught
	case !on.Tried():
		return ErrUntried
	case on.heldAt(spot) || on.Benighted(j.World):
		return ErrHeld
	case on.Progress().Searched && !j.Edition.SearchesAgain:
		return ErrSearched
	case on.TooDark(j.World):
		return ErrTooDark
	case !on.CouldFind(spot):
		return ErrHopeless
	}
	return nil
}

// A Choice is something that the party can do at a stop.
type Choice int

// The choices.
const (
	Onward  Choice = iota // follow, or travel
	ByTorch               // follow for a turn, in the dark indoors
	PushOn                // for one Push, with torches if need be
	MakeCamp
	TakeRest
	CastAbout
)

// Choices lists those that fit, on a trail or with nil off one. The likeliest is first.
func (j *Journey) Choices(on *Trail) []Choice {
	err, indoors := j.MayGo(on, Order{}), on != nil && on.Progress().Indoors
	byTorch := errors.Is(err, ErrTooDark) && j.MayGo(on, Order{Torches: true}) == nil
	var choices []Choice
	switch {
	case errors.Is(err, ErrExhausted):
		return []Choice{TakeRest}
	case errors.Is(err, ErrHunted) || errors.Is(err, ErrCaught) || errors.Is(err, ErrUntried) && j.Clock.IsDay():
		return nil
	case indoors && byTorch:
		return []Choice{ByTorch}
	case err == nil && (indoors || j.Clock.IsDay() && !j.March.IsUp()):
		return []Choice{Onward}
	case err == nil && !j.March.IsUp():
		choices = []Choice{Onward}
	case err == nil || byTorch:
		return []Choice{MakeCamp, PushOn}
	case j.MaySearch(on) == nil:
		choices = []Choice{CastAbout}
	}
	if indoors {
		return choices
	}
	return append(choices, MakeCamp)
}

// Stuck reports whether the party has lost a trail, and can do nothing more about it by itself.
func (j *Journey) Stuck(on *Trail) bool {
	err := j.MaySearch(on)
	return errors.Is(err, ErrSearched) || errors.Is(err, ErrHopeless)
}

// A Pace is how fast the party follows a trail, and why.
type Pace struct {
	Tracker hunt.Speed     // that of the fastest whose roll holds; 0 if none does
	Share   tracking.Share // of that tracker's move
	Party   hunt.Speed     // the most that the party can make
}

// Pace works out the speeds at a spot of a trail, before the going.
func (j *Journey) Pace(on *Trail, at tracking.Spot) Pace {
	walk := j.Walk(on)
	speed, share := walk.Followers.Fastest(at)
	return Pace{speed, share, walk.Speed}
}
