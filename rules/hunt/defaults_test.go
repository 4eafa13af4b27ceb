package hunt

import (
	"errors"
	"fmt"
	"testing"

	"spoor/rules/chase"
	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/tracking"
)

// course describes what the defaults have made of the trail.
func (g *testGame) course() string {
	lair := "none"
	if mile, found := g.laid.Lair(); found {
		lair = mile.String()
	}
	return fmt.Sprintf("%s, lead %s, lair %s", g.laid.Travels, g.laid.Lead(), lair)
}

func (g *testGame) expectCourse(t *testing.T, want string) {
	t.Helper()
	if got := g.course(); got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

// A move of 6″ is a mile an hour, and the sun is up from 06:00 to 18:00.
func TestWhatTheDMLeavesOutOfATrail(t *testing.T) {
	keeping := func(travels Travels, d Description) Description {
		d.Travels = travels
		return d
	}
	for name, test := range map[string]struct {
		hour clock.Minutes
		laid Description
		want string
	}{
		"no age":           {12, Description{Facts: softTrail(36, 0)}, "always, lead 1.0, lair 13.0"},
		"just fled":        {23, aged(6, 59), "always, lead 1.0, lair 3.0"},
		"an hour old":      {12, aged(6, 60), "day, lead 1.0, lair 25.0"},
		"passed by day":    {23, aged(6, 7*clock.Hour), "day, lead 2.0, lair 26.0"},
		"passed at night":  {8, aged(6, 10*clock.Hour), "day, lead 10.0, lair 34.0"},
		"only that night":  {23, aged(6, 25*clock.Hour), "day, lead 20.0, lair 44.0"},
		"its hours given":  {8, keeping(ByDay, aged(6, 10*clock.Hour)), "day, lead 2.0, lair 26.0"},
		"it never travels": {12, keeping(Never, aged(6, 60)), "never, lead 0.0, lair none"},
	} {
		t.Run(name, func(t *testing.T) { newDefaultGame(at(test.hour), test.laid).expectCourse(t, test.want) })
	}
}

func TestAQuarryFinishesTheNightThatItSetOutIn(t *testing.T) {
	g := newDefaultGame(at(22), aged(6, 2*clock.Hour))
	g.pass(26 * clock.Hour)
	g.expectCourse(t, "day, lead 22.0, lair 26.0")
}

func TestWhereTheDefaultLairMoves(t *testing.T) {
	slower := func(g *testGame) { g.update(func(d *Description) { d.QuarryMove = 3 }) }
	legAt := func(mile Distance, ground tracking.Ground) func(*testGame) {
		return func(g *testGame) { g.leg(Leg{Mile: mile * Mile, Ground: ground}) }
	}
	lairAt := func(mile *Distance) func(*testGame) {
		return func(g *testGame) { must(g.SetLair(g.laid.ID, mile)) }
	}
	for name, test := range map[string]struct {
		passed clock.Minutes
		change func(*testGame)
		want   string
	}{
		"a correction":         {0, slower, "day, lead 1.0, lair 13.0"},
		"a later change":       {60, slower, "day, lead 3.0, lair 26.0"},
		"a leg":                {0, legAt(10, tracking.Hard), "day, lead 2.0, lair 34.0"},
		"a slow leg":           {0, legAt(10, tracking.Swamp), "day, lead 2.0, lair 22.0"},
		"a later leg short":    {60, legAt(10, tracking.Hard), "day, lead 3.0, lair 26.0"},
		"a later leg at it":    {60, legAt(26, tracking.Hard), "day, lead 3.0, lair 50.0"},
		"a later leg beyond":   {60, legAt(30, tracking.Hard), "day, lead 3.0, lair 54.0"},
		"a lair that is given": {60, lairAt(new(40 * Mile)), "day, lead 3.0, lair 40.0"},
		"none":                 {0, lairAt(nil), "day, lead 2.0, lair none"},
	} {
		t.Run(name, func(t *testing.T) {
			g := newDefaultGame(at(12), aged(6, 2*clock.Hour))
			g.pass(test.passed)
			test.change(g)
			g.expectCourse(t, test.want)
		})
	}
}

func TestNoLairMeansNoneOnceTheQuarryTravels(t *testing.T) {
	g := newDefaultGame(at(12), Description{Facts: softTrail(6, 60), Travels: Never, AgeGiven: true})
	must(g.SetLair(g.laid.ID, nil))
	g.update(func(d *Description) { d.Travels = ByDay })
	g.expectCourse(t, "day, lead 1.0, lair none")
}

func TestAStoredTrailGetsNoDefaults(t *testing.T) {
	g := newDefaultGame(at(12), aged(6, 60))
	g.laid.Truth = Truth{Facts: softTrail(6, 30), Course: Course{Travels: ByDay}}
	g.update(func(*Description) {})
	g.expectCourse(t, "day, lead 0.5, lair none")
}

func TestALairBehindTheQuarryIsRefusedOnceTimeHasPassed(t *testing.T) {
	g := newDefaultGame(at(12), aged(6, 4*clock.Hour))
	g.pass(clock.Hour)
	if err := g.SetLair(g.laid.ID, new(2*Mile)); !errors.Is(err, ErrLairBehind) {
		t.Errorf("got %v", err)
	}
	g.expectCourse(t, "day, lead 5.0, lair 28.0")
}

func TestALairRollPutsTheLairAMileAhead(t *testing.T) {
	for face, want := range map[int]string{40: "day, lead 1.0, lair 1.0", 41: "day, lead 4.0, lair 28.0"} {
		g := newDefaultGame(at(12), aged(6, 4*clock.Hour)).ranger(9, 1)
		_, err := g.RollLair(g.laid.ID, 40, faces(face))
		must(err)
		g.expectCourse(t, want)
	}
}

func TestTheLimitOfAChase(t *testing.T) {
	g := caughtInTheOpen()
	if start, err := g.ChaseFromCatch(g.laid.ID, noWitness{}); err != nil || start.Rounds != 3 || start.Die != dice.D4 {
		t.Errorf("from a catch: %+v, %v", start, err)
	}
	g = newTestGame(quarryOn(tracking.Dust, 6, 10))
	if start, err := g.ChaseIndoors(g.laid.ID, ""); err != nil || start.Rounds != 6 || start.Edge != chase.Neither {
		t.Errorf("indoors: %+v, %v", start, err)
	}
}

func TestThePlayersLeadANewParty(t *testing.T) {
	state := State{Edition: tracking.Editions()[0], Party: NewParty(), Characters: []Character{{ID: 1, Player: "ann"}}}
	for actor, want := range map[Actor]error{{Player: "ann"}: nil, {IsDM: true}: nil, {Player: "bob"}: ErrNotInParty} {
		if err := NewGame(state, actor).CheckCanLead(); !errors.Is(err, want) {
			t.Errorf("%+v: %v", actor, err)
		}
	}
}
