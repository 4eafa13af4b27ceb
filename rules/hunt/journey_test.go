package hunt

import (
	"errors"
	"testing"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

func TestAGuessHoldsUntilARollDoes(t *testing.T) {
	g := newTestGame(quarryOn(tracking.Hard, 12, 2*clock.Hour), Leg{Mile: 5 * Mile, Ground: tracking.Soft}).ranger(1, 30)
	for i, step := range []struct {
		order    Order
		err      error
		guessing bool
	}{
		{Order{For: 60}, ErrLost, false}, {Order{For: 60, Guess: true}, nil, true}, {Order{For: 60}, nil, true},
		{Order{}, nil, false},
	} {
		_, err := g.Follow(g.laid.ID, step.order, faces())
		if !errors.Is(err, step.err) || g.laid.Guessing != step.guessing {
			t.Errorf("step %d: %v, guessing %t", i, err, g.laid.Guessing)
		}
	}
}

func TestTorchesPickUpATrailAtNight(t *testing.T) {
	for light, want := range map[tracking.Light]tracking.Outcome{
		"": tracking.Found, tracking.PoorLight: tracking.Found, tracking.Darkness: tracking.Impossible,
	} {
		d := aged(6, 30)
		d.Light = light
		g := newDefaultGame(at(23), d)
		report, err := g.Track(g.laid.ID, walker(1, 12), skilled, "", faces(1))
		got := report.Tracker.Standing
		if err != nil || got.Outcome != want || got.Rate.PoorLight != (want == tracking.Found) {
			t.Errorf("with the light typed as %q: %+v, %v", light, got, err)
		}
	}
}

func TestAnExhaustedPartyNeedsARollForAJourney(t *testing.T) {
	for face, want := range map[int]error{0: ErrUntried, 100: ErrLost, 1: nil} {
		g := newTestGame(quarryOn(tracking.Hard, 6, 60)).ranger(1, face)
		g.laid.Posted, g.state.Party.March = false, March{Marched: 12*clock.Hour + 8, Roll: secret.Hide(1)}
		if _, err := g.Follow(g.laid.ID, Order{For: 2 * clock.Day}, faces()); !errors.Is(err, want) {
			t.Errorf("with a roll of %d: %v", face, err)
		}
	}
}

func TestAGuessChangesNothingOffATrail(t *testing.T) {
	if got := newTestGame(softTrail(6, 60)).travel(Order{For: clock.Day, Guess: true}).Distance; got != 24*Mile {
		t.Errorf("the party went %s miles", got)
	}
}

func TestACampThatIsInterruptedAfterDawnCostsNoDay(t *testing.T) {
	g := newTestGame(softTrail(6, 60))
	g.travel(Order{For: 19 * clock.Hour})
	ends := g.PartyView().CampEnds()
	must(g.SetEvent(Event{Note: "a horn", Due: ends - 60}))
	g.camp()
	if g.camp(); g.now() != ends {
		t.Errorf("the camp ended at %s, and not at %s", g.now(), ends)
	}
}

func TestEventsThatAreRefused(t *testing.T) {
	g := newTestGame(softTrail(6, 60))
	if err := g.SetEvent(Event{Due: g.now()}); !errors.Is(err, ErrPast) {
		t.Errorf("now: %v", err)
	}
	for range MaxEvents {
		must(g.SetEvent(Event{Due: g.now() + 1}))
	}
	if err := g.SetEvent(Event{Due: g.now() + 1}); !errors.Is(err, ErrTooManyEvents) || len(g.state.Events) != 10 {
		t.Errorf("with %d events: %v", len(g.state.Events), err)
	}
}
