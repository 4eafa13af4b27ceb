package hunt

import (
	"cmp"
	"errors"

	"spoor/rules/clock"
	"spoor/rules/dice"
)

// proceed carries out an order along a trail, or across country if the pursuit is nil. An order for a day or more
// includes camps.
func (g *Game) proceed(on *pursuit, order Order, r dice.Roller) (step, error) {
	if order.For < clock.Day || on != nil && on.Ground.Indoors() {
		return g.march(on, order, r)
	}
	return g.journey(on, order)
}

// journey marches by day and camps by night, for as long as the order says or until there is something to decide. It
// combines the marches and camps into one step, which adds one stop to each trail's log.
func (g *Game) journey(on *pursuit, order Order) (whole step, _ error) {
	if err := g.checkCanJourney(on, order); err != nil {
		return whole, err
	}
	if g.state.Party.OffTrail = on == nil; on != nil && order.Guess {
		on.Guessing = true // This also lets time pass on an unposted trail, even if the journey begins with a camp.
	}
	var parts int
	for stop := false; !stop && whole.length < order.For; {
		s, err := g.marchOrCamp(on, order, order.For-whole.length)
		if err != nil { // The trail was lost while the party camped.
			whole.ending = Lost
			break
		}
		stop = g.endsJourney(on, s)
		s.length, s.distance, parts = whole.length+s.length, whole.distance+s.distance, parts+1
		s.ending = cmp.Or(s.ending, uneventfulEnding(on))
		whole = s
	}
	for _, t := range whole.trails {
		first := len(t.NewStops) - parts
		if t.NewStops = append(t.NewStops[:first], joinStops(t.NewStops[first:])); on != nil && t == on.Trail {
			t.NewStops[first].Ending = whole.ending
		}
	}
	return whole, nil
}

// checkCanJourney is like checkCanGo, but allows what a camp will put right: exhaustion, and too little light.
func (g *Game) checkCanJourney(on *pursuit, order Order) error {
	switch err := g.checkCanGo(on, order); {
	case !errors.Is(err, ErrExhausted) && !errors.Is(err, ErrTooDark) && !errors.Is(err, ErrLost):
		return err
	case on == nil || order.Guess || on.Guessing || g.isHeld(on):
		return nil
	case !on.rolls.anyRolled():
		return ErrUntried
	}
	return ErrLost
}

// marchOrCamp makes the day's march if the party can, and otherwise camps. It takes no longer than the limit, and
// never forces a march. It fails only if the trail is lost or at its end.
func (g *Game) marchOrCamp(on *pursuit, order Order, limit clock.Minutes) (step, error) {
	order.For, order.cutoff = 0, limit
	if g.state.Clock.IsDay() && !g.fatigueOn(on).isMarchDone() && !errors.Is(g.checkCanGo(on, order), ErrTooDark) {
		return g.march(on, order, nil)
	}
	return g.wait(min(g.campLength(), limit)), nil
}

// endsJourney reports whether a part of a journey has brought the party to something that it must decide on.
func (g *Game) endsJourney(on *pursuit, s step) bool {
	switch {
	case s.wasInterrupted() || s.reachedLeg || s.ending == CaughtUp || s.ending == Arrived:
		return true
	case s.ending == Lost:
		return !on.Guessing
	case s.ending == "" || g.state.Clock.IsDay() && !g.fatigueOn(on).isMarchDone():
		return false
	}
	// With a hunter or quarry in sight, let the players decide whether to camp.
	return g.hunterSign() != nil || g.quarrySign(on) != nil
}

// uneventfulEnding returns the Ending for a step in which nothing notable happened.
func uneventfulEnding(on *pursuit) Ending {
	if on == nil {
		return OnTheMove
	}
	return OnTheTrail
}
