package hunt

import (
	"errors"
	"slices"

	"spoor/rules/tracking"
)

// These errors say why the party cannot move or search for a lost trail. See also ErrHunted and ErrEnded.
var (
	ErrExhausted = errors.New("the party is exhausted")
	ErrCaught    = errors.New("the party has caught up already")
	ErrUntried   = errors.New("nobody has rolled")
	ErrTooDark   = errors.New("it is too dark to track")
	ErrLost      = errors.New("nobody's roll holds")
	ErrHeld      = errors.New("someone holds the trail")
	ErrSearched  = errors.New("they have cast about here already")
	ErrHopeless  = errors.New("no roll could find the trail")
)

// isHeld reports whether anyone's roll is good enough to follow the trail, by daylight or by torchlight.
func (g *Game) isHeld(on *pursuit) bool {
	return on.heldAt(g.daylitSpot(on.Trail)) || on.heldAt(g.torchlitSpot(on.Trail))
}

// needsLight reports whether only the dark keeps the party from following a trail.
func (g *Game) needsLight(on *pursuit) bool { return g.spot(on.Trail).Facts.TooDark() && g.isHeld(on) }

// checkCanGo returns an error if the party cannot carry out an order. The pursuit is nil off a trail.
func (g *Game) checkCanGo(on *pursuit, order Order) error {
	switch _, exhausted := g.fatigueOn(on).Exhausted(); {
	case on != nil && on.checkOpenToParty() != nil:
		return on.checkOpenToParty()
	case on != nil && !on.Status.isUnderWay():
		return ErrCaught
	case exhausted:
		return ErrExhausted
	case on == nil || order.Guess || on.Guessing:
		return nil
	case on.heldAt(g.spot(on.Trail)) || order.Torches && on.heldAt(g.torchlitSpot(on.Trail)):
		return nil
	case !on.rolls.anyRolled():
		return ErrUntried
	case g.needsLight(on):
		return ErrTooDark
	}
	return ErrLost
}

// checkCanSearch returns an error if the party cannot search for a lost trail.
func (g *Game) checkCanSearch(on *pursuit) error {
	switch spot := g.searchSpot(on.Trail); {
	case on.checkOpenToParty() != nil:
		return on.checkOpenToParty()
	case !on.Status.isUnderWay():
		return ErrCaught
	case !on.rolls.anyRolled():
		return ErrUntried
	case on.heldAt(spot) || g.needsLight(on):
		return ErrHeld
	case on.Status == Searched && !g.state.Edition.SearchesAgain:
		return ErrSearched
	case spot.Facts.TooDark():
		return ErrTooDark
	case !on.rolls.couldFind(spot):
		return ErrHopeless
	}
	return nil
}

// A Choice is something that the party can do at a stop.
type Choice int

// These are the choices that the party may be offered.
const (
	Onward  Choice = iota // Follow the trail, or travel.
	ByTorch               // Follow in the dark, for as long as the party would by day.
	PushOn                // Go on for the two hours of a Push, with torches if they are needed.
	MakeCamp
	KeepGoing // Camp, and then march and camp until there is something to decide.
	TakeRest
	CastAbout
)

// choices lists what the party can do, with the likeliest first. The pursuit is nil off a trail.
func (g *Game) choices(on *pursuit) []Choice {
	switch err := g.checkCanGo(on, Order{}); {
	case errors.Is(err, ErrExhausted):
		return []Choice{TakeRest}
	case on != nil && (on.Hunter != nil || !on.Status.isUnderWay()), errors.Is(err, ErrUntried) && g.state.Clock.IsDay():
		return nil
	}
	choices := g.travelChoices(on)
	if on != nil && g.checkCanSearch(on) == nil {
		choices = append(choices, CastAbout)
	}
	if indoors := on != nil && on.Ground.Indoors(); indoors || slices.Contains(choices, MakeCamp) ||
		g.state.Clock.IsDay() && slices.Contains(choices, Onward) {
		return choices
	}
	return append(choices, MakeCamp)
}

// travelChoices lists the choices that continue the journey, either now or after a camp.
func (g *Game) travelChoices(on *pursuit) (choices []Choice) {
	canGo, march := g.checkCanGo(on, Order{}) == nil, g.fatigueOn(on)
	byTorch := !canGo && g.checkCanGo(on, Order{Torches: true}) == nil
	switch indoors := on != nil && on.Ground.Indoors(); {
	case canGo && (indoors || g.state.Clock.IsDay() && !march.isMarchDone()):
		return []Choice{Onward}
	case byTorch && (indoors || g.state.Party.March.Marched == 0):
		return []Choice{ByTorch}
	case indoors:
		return nil
	case canGo && !march.isMarchDone():
		choices = []Choice{Onward, MakeCamp}
	case canGo || byTorch:
		choices = []Choice{MakeCamp, PushOn}
	case g.needsLight(on):
		choices = []Choice{MakeCamp}
	default:
		return nil
	}
	if on != nil || g.state.Party.ToGo > 0 {
		choices = append(choices, KeepGoing)
	}
	return choices
}

// A Pace is how fast the party follows a trail, on the ground where it stands.
type Pace struct {
	Tracker  Speed             // Tracker is the speed of the fastest successful tracker, or 0 if there is none.
	Fraction tracking.Fraction // Fraction is the share of that tracker's full speed that tracking allows.
	Party    Speed             // Party is the party's speed when no tracker slows it.
}

func (g *Game) pace(on *pursuit, at tracking.Spot) Pace {
	w := g.newWalk(on)
	speed, fraction := w.rolls.fastest(at.Edition, at.Facts.Conditions)
	return Pace{speed, fraction, w.speed}
}

// Standings lists everyone who has tried a trail, with their results at one spot and the pace that those allow.
type Standings struct {
	Trackers []Tracker
	Pace     Pace
}

func (g *Game) standings(t *Trail, at tracking.Spot) Standings {
	return Standings{g.trackersAt(t, at), g.pace(g.pursuitOf(t), at)}
}
