package hunt

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"spoor/rules/chase"
	"spoor/rules/clock"
	"spoor/rules/mount"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

func TestThePartysMove(t *testing.T) {
	ilse, borin, gone := walker(1, 12), walker(2, 6), walker(7, 12)
	ilse.Name, borin.Name, gone.Apart = "Ilse", "Borin", true
	pony := func(rider CharacterID, change func(*mount.Animal)) Animal {
		a := Animal{"Stump", rider, mount.Animal{Move: 9, Obeys: mount.ByRoll, InControl: true, Tamed: true}}
		if change != nil {
			change(&a.Animal)
		}
		return a
	}
	horse := Animal{"Ash", 2, mount.Animal{Move: 24, Obeys: mount.Always}}
	for name, test := range map[string]struct {
		animals []Animal
		want    string
	}{
		"on foot":          {nil, "6 [Borin] 2"},
		"riding":           {[]Animal{pony(2, nil)}, "9 [Borin] 2"},
		"out of control":   {[]Animal{pony(2, func(a *mount.Animal) { a.InControl = false })}, "6 [Borin] 3"},
		"untamed, ridden":  {[]Animal{pony(2, func(a *mount.Animal) { a.Tamed = false })}, "9 [Borin] 2"},
		"untamed, loose":   {[]Animal{pony(0, func(a *mount.Animal) { a.Tamed = false })}, "6 [Borin] 2"},
		"fled":             {[]Animal{pony(2, func(a *mount.Animal) { a.Fled = true })}, "6 [Borin] 2"},
		"a second is led":  {[]Animal{horse, pony(2, nil)}, "9 [Stump] 3"},
		"slower than Ilse": {[]Animal{horse, pony(1, nil)}, "9 [Stump] 3"},
		"its rider left":   {[]Animal{horse, pony(7, nil)}, "12 [Ilse] 2"},
		"it flies":         {[]Animal{horse, pony(0, func(a *mount.Animal) { a.Flying = true })}, "12 [Ilse] 3"},
		"its move unknown": {[]Animal{horse, pony(0, func(a *mount.Animal) { a.Move = 0 })}, "12 [Ilse] 3"},
	} {
		characters := []Character{ilse, borin, gone}
		g := NewGame(State{Edition: tracking.Editions()[0], Characters: characters, Animals: test.animals}, Actor{})
		movement := g.PartyView().Movement(nil)
		var slowest []string
		for _, m := range movement.Slowest {
			slowest = append(slowest, m.Name)
		}
		if got := fmt.Sprint(movement.Move, slowest, len(g.roster)); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
	nobody := NewGame(State{Edition: tracking.Editions()[0]}, Actor{}).PartyView().Movement(nil)
	if nobody.Move != 12 || nobody.Slowest != nil {
		t.Errorf("with nobody: %+v", nobody)
	}
}

func TestTheRiskOfPushingOn(t *testing.T) {
	for edition, risks := range map[tracking.EditionName]map[clock.Minutes]int{
		"ua": {600: 0, 660: 8, 720: 16, 840: 20, 1400: 100},
		"2e": {480: 0, 540: 10, 600: 20, 720: 25, 1100: 100},
		"5e": {480: 0, 1400: 0},
	} {
		for marched, want := range risks {
			if got := (Fatigue{&March{Marched: marched}, edition.Rules().Travel}).Risk(); got != want {
				t.Errorf("%s, after %d minutes: %d%%, want %d%%", edition, marched, got, want)
			}
		}
	}
}

func TestCampLastsUntilDawnAndThenAsLongAsARestNeeds(t *testing.T) {
	for _, test := range []struct {
		march clock.Minutes
		want  string
	}{{10 * clock.Hour, "Day 2 06:00"}, {19 * clock.Hour, "Day 2 09:00"}, {22 * clock.Hour, "Day 2 12:00"},
		{24 * clock.Hour, "Day 3 08:00"}} {
		g := newTestGame(softTrail(6, 60))
		g.travel(Order{For: test.march / 2})
		g.travel(Order{For: test.march / 2}, 100)
		if g.camp(); g.now().String() != test.want || g.state.Party.March != (March{}) {
			t.Errorf("after %s, camp ends at %s: %+v", test.march, g.now(), g.state.Party.March)
		}
	}
}

func TestTheChoicesAtEachStop(t *testing.T) {
	g := newTestGame(softTrail(9, 26*clock.Hour)).ranger(6, 20)
	trail := g.viewOf(g.laid)
	want := func(on *View, choices ...Choice) {
		t.Helper()
		if got := g.PartyView().Choices(on); !slices.Equal(got, choices) {
			t.Errorf("at %s: got %v, want %v", g.now(), got, choices)
		}
	}
	want(trail, Onward)
	g.follow(Order{})
	want(trail, MakeCamp, PushOn, KeepGoing)
	want(nil, Onward, MakeCamp)
	_, _ = g.Follow(g.laid.ID, Order{For: Push, Torches: true}, nil)
	want(nil, MakeCamp, PushOn)
	_, _ = g.Follow(g.laid.ID, Order{Torches: true}, faces(1))
	want(trail, TakeRest)
	g.camp()
	g.camp()
	g.ranger(6, 100)
	want(trail, CastAbout, MakeCamp)
	_, _ = g.Search(g.laid.ID, faces(100))
	want(trail, MakeCamp)
}

func TestCastingAboutByEdition(t *testing.T) {
	for edition, again := range map[tracking.EditionName]error{"ua": ErrSearched, "2e": ErrSearched, "5e": nil} {
		failure := map[tracking.EditionName]int{"ua": 99, "2e": 20, "5e": 1}[edition]
		g, sheet := newTestGame(quarryOn(tracking.Hard, 6, 60)), tracking.Tracker{Level: 1, Wisdom: 9, Move: 12}
		g.state.Edition = edition.Rules()
		trail := g.with(Character{ID: 1, Sheet: sheet}).rolled(sheet, failure).viewOf(g.laid)
		report, err := g.Search(g.laid.ID, faces(failure))
		if err != nil || !report.Searched || g.now().String() != "Day 1 09:00" {
			t.Fatalf("%s: %v at %s", edition, err, g.now())
		}
		if err := trail.CheckCanSearch(); !errors.Is(err, again) {
			t.Errorf("%s, again: %v", edition, err)
		}
		g.follow(Order{Guess: true, For: 1})
		if err := trail.CheckCanSearch(); err != nil {
			t.Errorf("%s, further on: %v", edition, err)
		}
		if g.laid.Modifier = -99; !errors.Is(trail.CheckCanSearch(), ErrHopeless) {
			t.Errorf("%s, where no roll could: %v", edition, trail.CheckCanSearch())
		}
	}
}

func TestAHunterCutsASearchShort(t *testing.T) {
	g := newTestGame(quarryOn(tracking.Hard, 6, 60)).ranger(1, 99)
	g.huntedBy(wolves(18), Mile)
	report, _ := g.Search(g.laid.ID, faces())
	if report.Searched || report.Length != 20 || g.viewOf(g.laid).CheckCanSearch() != nil {
		t.Errorf("finished: %t, after %s", report.Searched, report.Length)
	}
}

func TestTheEdgeGoesToTheSideThatIsHalfAsFastAgain(t *testing.T) {
	for move, want := range map[int][2]chase.Side{
		8: {chase.Pursuers, chase.Quarry}, 9: {chase.Neither, chase.Neither}, 17: {chase.Neither, chase.Neither},
		18: {chase.Quarry, chase.Pursuers},
	} {
		g := newTestGame(softTrail(move, 60))
		g.state.Party.Hiding = true // Nobody hides their tracks in a chase.
		tracks := g.huntedBy(wolves(move), Mile)
		if got := [2]chase.Side{g.chaseEdge(g.laid), g.chaseEdge(tracks)}; got != want {
			t.Errorf("against %d″: %v", move, got)
		}
	}
}

func TestAYearOfFlightLeavesLittleToCarry(t *testing.T) {
	g := newTestGame(softTrail(6, 60))
	tracks := g.huntedBy(wolves(1), defaultHunterLead)
	for day := range 365 {
		g.state.Party.Hiding, g.state.Clock.RainFor = day%2 == 0, 30
		g.travel(Order{})
		g.camp()
	}
	if most := max(len(tracks.Path), len(tracks.Legs), len(tracks.Showers)); most != MaxRemembered ||
		tracks.QuarryMile.String() != "6568.0" {
		t.Errorf("%d things are remembered at mile %s", most, tracks.QuarryMile)
	}
}

func TestTheTracksCountEachCharacterAndLedAnimal(t *testing.T) {
	g, horse := newTestGame(softTrail(6, 60)), mount.Animal{Move: 24, Obeys: mount.Always, Tamed: true}
	g.state.Animals = []Animal{{"Ash", 1, horse}, {"Spare", 0, horse}}
	if tracks := g.with(walker(2, 12)).huntedBy(wolves(6), Mile); tracks.Count != 3 {
		t.Errorf("they count as %d", tracks.Count)
	}
}

func TestAScentIsFaintOnTracklessGround(t *testing.T) {
	g := newTestGame(softTrail(6, 60))
	g.state.Party.Ground = tracking.Trackless
	tracks := g.huntedBy(wolves(24), 9*Mile)
	if g.pass(clock.Hour); tracks.Mile != Mile {
		t.Errorf("it came %s miles in an hour", tracks.Mile)
	}
}

func TestFollowingIndoorsIsNoMarch(t *testing.T) {
	g := newTestGame(quarryOn(tracking.Dust, 6, 10)).ranger(9, 1)
	g.state.Party.March = March{Marched: 12*clock.Hour + 1, Roll: secret.Hide(1)}
	if report, _ := g.Follow(g.laid.ID, Order{}, faces()); report.Ending != OnTheTrail || report.Length != indoorTurn {
		t.Errorf("%s after %s", report.Ending, report.Length)
	}
}

func TestALegThatIsAddedLaterDoesNotRewriteWhereTheQuarryHasBeen(t *testing.T) {
	g := newTestGame(softTrail(12, 2*clock.Hour))
	g.pass(clock.Hour)
	g.leg(Leg{Mile: Mile, Ground: tracking.Swamp})
	if g.pass(clock.Hour); g.laid.Lead().String() != "7.0" { // That is six as it was, and then one through the swamp.
		t.Errorf("the lead is %s", g.laid.Lead())
	}
}

func TestAGoalNeedsItsMiles(t *testing.T) {
	g := NewGame(State{Edition: tracking.Editions()[0]}, Actor{})
	miles := func(n Distance) *Distance { return new(n * Mile) }
	for _, step := range []struct {
		place string
		miles *Distance
		err   error
		want  string
	}{
		{"the mill", nil, ErrNoMiles, " 0.0"}, {"the mill", miles(0), ErrNoMiles, " 0.0"},
		{"the mill", miles(9), nil, "the mill 9.0"},
		{"The Mill", nil, nil, "the mill 9.0"}, {"the ford", nil, ErrNoMiles, "the mill 9.0"},
		{"", miles(4), nil, "the mill 4.0"},
		{"", miles(0), nil, " 0.0"},
	} {
		err, p := g.SetRoute(Route{Goal: step.place, Miles: step.miles}), &g.state.Party
		if !errors.Is(err, step.err) || fmt.Sprint(p.Goal, " ", p.ToGo) != step.want {
			t.Errorf("%q: %v, leaving %+v", step.place, err, p)
		}
	}
}
