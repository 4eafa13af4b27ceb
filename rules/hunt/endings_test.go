package hunt

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/chase"
	"spoor/rules/clock"
	"spoor/rules/tracking"
)

// caughtInTheOpen returns a game whose party has just caught up, far short of the lair.
func caughtInTheOpen() *testGame {
	g := newDefaultGame(at(8), aged(3, 2*clock.Hour)).ranger(9, 1)
	g.follow(Order{})
	return g
}

func (g *testGame) chase(t *Trail, ending chase.Ending) Aftermath {
	_, err := g.ChaseFromCatch(t.ID, noWitness{})
	must(err)
	return g.EndChase(t.ID, ending, faces())
}

func TestHowAHuntEnds(t *testing.T) {
	type outcome struct {
		status Status
		lead   Distance
	}
	for name, test := range map[string]struct {
		then func(*testGame)
		want outcome
	}{
		"a catch":            {func(*testGame) {}, outcome{Caught, 0}},
		"time passes":        {func(g *testGame) { g.pass(1) }, outcome{Ended, 0}},
		"a capture":          {func(g *testGame) { g.chase(g.laid, chase.Caught) }, outcome{Ended, 0}},
		"the party gives up": {func(g *testGame) { g.chase(g.laid, chase.GaveUp) }, outcome{Following, Mile}},
		"an escape":          {func(g *testGame) { g.chase(g.laid, chase.Escaped) }, outcome{Following, Mile}},
		"the DM ends it":     {func(g *testGame) { g.End(g.laid.ID) }, outcome{Ended, 0}},
		"time passes in a chase": {func(g *testGame) {
			_, _ = g.ChaseFromCatch(g.laid.ID, noWitness{})
			g.pass(clock.Hour)
		}, outcome{InChase, 0}},
		"a lead reopens it": {func(g *testGame) {
			g.End(g.laid.ID)
			g.update(func(d *Description) { d.Lead = new(2 * Mile) })
		}, outcome{Following, 2 * Mile}},
	} {
		g := caughtInTheOpen()
		if test.then(g); (outcome{g.laid.Status, g.laid.Lead()}) != test.want {
			t.Errorf("%s: status %d with a lead of %s", name, g.laid.Status, g.laid.Lead())
		}
	}
}

func TestACatchAtTheLairEndsTheHunt(t *testing.T) {
	g := newDefaultGame(at(8), aged(12, 30)).ranger(9, 1)
	if report := g.follow(Order{}); report.Ending != CaughtUp || !report.AtLair || g.laid.Status != Ended {
		t.Errorf("status %d after %+v", g.laid.Status, report)
	}
}

func TestAnEndedHuntIsLeftAlone(t *testing.T) {
	g := newDefaultGame(at(8), aged(6, 60)).ranger(9, 1)
	g.End(g.laid.ID)
	if g.pass(clock.Day); g.laid.Elapsed != 0 || g.Known() != nil || g.followed() != nil || g.runningWith(nil) != nil {
		t.Errorf("it still runs: %+v", g.laid)
	}
	if _, err := g.Follow(g.laid.ID, Order{}, nil); !errors.Is(err, ErrEnded) {
		t.Errorf("following it: %v", err)
	}
}

func TestThereIsNoChaseFromADistance(t *testing.T) {
	g := newDefaultGame(at(8), aged(6, 60))
	if _, err := g.ChaseFromCatch(g.laid.ID, noWitness{}); !errors.Is(err, ErrOutOfReach) {
		t.Errorf("got %v", err)
	}
}

func TestAQuarryThatFleesItsCampLeavesFreshTracks(t *testing.T) {
	g := newDefaultGame(at(23), aged(6, 6*clock.Hour)).ranger(9, 1)
	g.follow(Order{Torches: true})
	if g.chase(g.laid, chase.Escaped); g.laid.Age != 0 || g.laid.Lead() != Mile {
		t.Errorf("the trail is %s old, with a lead of %s", g.laid.Age, g.laid.Lead())
	}
}

func TestArrivingCallsOffTheHunter(t *testing.T) {
	g := newTestGame(softTrail(6, 60))
	tracks := g.huntedBy(wolves(3), 9*Mile)
	must(g.SetRoute(Route{Goal: "the keep", Miles: new(2 * Mile)}))
	g.state.Party.Hiding = true
	news := g.travel(Order{}).ForDM(noWitness{})
	if g.pass(2 * clock.Day); len(news.CalledOff) != 1 || tracks.Lead() != 10*Mile || g.state.Party.Hiding {
		t.Errorf("the hunter is %s behind, and the DM hears %+v", tracks.Lead(), news)
	}
	must(g.SendOn(tracks.ID, nil, faces()))
	if g.pass(2 * clock.Hour); tracks.Lead() != 9*Mile {
		t.Errorf("sent on, it is %s behind", tracks.Lead())
	}
}

func TestWhatAChaseDoesToTheHunter(t *testing.T) {
	for ending, want := range map[chase.Ending]Aftermath{
		chase.Caught: HuntOver, chase.GaveUp: HuntOver, chase.Escaped: HunterBehind,
	} {
		g := newTestGame(softTrail(6, 60))
		tracks := g.huntedBy(wolves(18), Mile)
		g.pass(clock.Hour)
		got, sign := g.chase(tracks, ending), g.PartyView().HunterSign()
		if got != want || (g.activeTracks() == nil) != (want == HuntOver) || want == HunterBehind && sign.Miles != 3 {
			t.Errorf("%v: aftermath %d, with the hunter %s behind", ending, got, tracks.Lead())
		}
	}
}

// The party presses the first choice each time. A lost trail hands the hunt over to the DM.
func TestAHuntWithTheDefaultsEndsWithinFortyPresses(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		facts := quarryOn(anyCountry.Draw(t, "ground"), between(t, 3, 18, "move"), anyMinutes(t, 2*clock.Day))
		g := newDefaultGame(at(0)+clock.Time(anyMinutes(t, clock.Day)), Description{Facts: facts, AgeGiven: true})
		trail := g.ranger(between(t, 1, 10, "level"), between(t, 1, 100, "roll")).viewOf(g.laid)
		for presses := 0; trail.IsUnderWay() && trail.IsHeld(); presses++ {
			if presses == 40 {
				t.Fatalf("at %s it goes on: %s", g.now(), g.course())
			}
			g.press(g.PartyView().Choices(trail)[0])
		}
	})
}

// press makes a choice on the trail, as its button would.
func (g *testGame) press(choice Choice) {
	orders := map[Choice]Order{Onward: {}, ByTorch: {Torches: true}, PushOn: {For: Push, Torches: true}}
	if order, moves := orders[choice]; moves {
		_, err := g.Follow(g.laid.ID, order, faces())
		must(err)
	} else {
		g.camp()
	}
}

func TestThePartyIsOnTheTrailThatItLastFollowed(t *testing.T) {
	g := newTestGame(softTrail(12, clock.Day)).ranger(9, 1)
	first, second := g.laid, g.lay(quarryOn(tracking.Soft, 12, clock.Day))
	second.Posted, second.Attempts = true, append(second.Attempts, first.Attempts...)
	for i, step := range []struct {
		byDM   bool
		follow *Trail
		err    error
		want   *Trail
	}{
		{false, first, nil, first}, {false, second, ErrOnOtherTrail, first}, {true, second, nil, second},
		{false, first, ErrOnOtherTrail, second}, {false, second, nil, second},
	} {
		g.actor.IsDM = step.byDM
		_, err := g.Follow(step.follow.ID, Order{For: 1}, faces())
		if !errors.Is(err, step.err) || g.followed() != step.want {
			t.Errorf("step %d: %v", i, err)
		}
	}
	g.End(second.ID)
	if _, err := g.Follow(first.ID, Order{For: 1}, faces()); err != nil {
		t.Errorf("after the other hunt has ended: %v", err)
	}
}
