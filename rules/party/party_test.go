package party

import (
	"errors"
	"fmt"
	"slices"
	"testing"

	"spoor/rules/chase"
	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/hunt"
	"spoor/rules/mount"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A game is a party on one trail, and perhaps hunted.
type game struct {
	Journey
	trail  *Trail
	tracks *hunt.Hunt
}

func newGame(move int, on tracking.Terrain, age clock.Minutes, ranger hunt.Follower, members ...Member) *game {
	g := &game{trail: &Trail{new(hunt.Hunt), []hunt.Follower{ranger}}}
	g.World, g.Roster = hunt.World{Clock: clock.New(), Edition: tracking.Editions()[0]}, members
	g.Hunts, g.truth().QuarryMove, g.truth().Age = []*hunt.Hunt{g.trail.Hunt}, move, hunt.SpanOf(age)
	g.truth().Ground, g.truth().Country = on.Split()
	g.truth().Amend(hunt.Amendment{}, g.Clock)
	return g
}

func (g *game) truth() *hunt.Truth { return secret.Inside(&g.trail.Truth) }

func (g *game) leg(leg hunt.Leg) {
	if err := g.truth().SetLeg(leg, g.Clock); err != nil {
		panic(err)
	}
}

func (g *game) huntedBy(hunter hunt.Hunter, lead hunt.Distance, rolls ...int) *hunt.Truth {
	truth := hunt.Truth{Hunter: hunter}
	truth.LayTracks(g.Walk(nil), lead)
	truth.SendHunter(g.Edition, faces(rolls...))
	g.tracks = &hunt.Hunt{Truth: secret.Hide(truth)}
	g.Hunts = append(g.Hunts, g.tracks)
	return secret.Inside(&g.tracks.Truth)
}

type loaded []int

func faces(each ...int) dice.Roller { return (*loaded)(&each) }

func (l *loaded) Roll(dice.Die) (face int) {
	face, *l = (*l)[0], (*l)[1:]
	return face
}

func inside[T any](kept secret.Kept[T]) T { return *secret.Inside(&kept) }

func ranger(level, roll int) hunt.Follower {
	return hunt.Follower{Tracker: tracking.Tracker{Level: level, Move: 12}, Roll: roll}
}

func wolves(move int) hunt.Hunter {
	return hunt.Hunter{Name: "wolves", Follower: hunt.Follower{Tracker: tracking.Tracker{Move: move}}}
}

func TestThePartysMove(t *testing.T) {
	ilse, borin := Member{ID: 1, Name: "Ilse", Move: 12}, Member{ID: 2, Name: "Borin", Move: 6}
	pony := func(rider MemberID, change func(*mount.Animal)) Animal {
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
		roster := Muster([]Member{ilse, borin}, test.animals)
		var slowest []string
		for _, m := range roster.Slowest() {
			slowest = append(slowest, m.Name)
		}
		if got := fmt.Sprint(roster.Move(), slowest, len(roster)); got != test.want {
			t.Errorf("%s: got %s, want %s", name, got, test.want)
		}
	}
	if nobody := Muster(nil, nil); nobody.Move() != 12 || nobody.Slowest() != nil {
		t.Errorf("with nobody: %d", nobody.Move())
	}
}

func TestTheRiskOfPushingOn(t *testing.T) {
	for marched, want := range map[clock.Minutes][2]int{600: {0, 0}, 660: {8, 8}, 720: {16, 16}, 840: {33, 20},
		1400: {100, 100}} {
		if inAll, fromHere := (March{Marched: marched}).Risk(); [2]int{inAll, fromHere} != want {
			t.Errorf("after %d minutes: %d%% in all and %d%% from here", marched, inAll, fromHere)
		}
	}
}

func TestCampLastsUntilDawnAndThenAsLongAsARestNeeds(t *testing.T) {
	for _, test := range []struct {
		march clock.Minutes
		want  string
	}{{10 * clock.Hour, "Day 2 06:00"}, {19 * clock.Hour, "Day 2 09:00"}, {22 * clock.Hour, "Day 2 12:00"},
		{24 * clock.Hour, "Day 3 08:00"}} {
		g := newGame(6, "soft", 60, ranger(1, 1))
		_, _ = g.Go(nil, Order{For: test.march}, faces(100))
		if g.Wait(g.CampFor()); g.Clock.Now.String() != test.want || g.March != (March{}) {
			t.Errorf("after %d minutes, camp ends at %s: %+v", test.march, g.Clock.Now, g.March)
		}
	}
}

func TestTheChoicesAtEachStop(t *testing.T) {
	g := newGame(9, "soft", 26*clock.Hour, ranger(6, 20))
	want := func(on *Trail, choices ...Choice) {
		t.Helper()
		if got := g.Choices(on); !slices.Equal(got, choices) {
			t.Errorf("at %s: got %v, want %v", g.Clock.Now, got, choices)
		}
	}
	want(g.trail, Onward)
	_, _ = g.Go(g.trail, Order{}, nil)
	want(g.trail, MakeCamp, PushOn)
	want(nil, Onward, MakeCamp)
	_, _ = g.Go(g.trail, Order{For: Push, Torches: true}, nil)
	want(nil, MakeCamp, PushOn)
	_, _ = g.Go(g.trail, Order{Torches: true}, faces(1))
	want(g.trail, TakeRest)
	g.Wait(g.CampFor())
	g.Wait(g.CampFor())
	g.trail.Followers[0].Roll = 100
	want(g.trail, CastAbout, MakeCamp)
	_, _, _ = g.Search(g.trail)
	want(g.trail, MakeCamp)
}

func TestCastingAboutByEdition(t *testing.T) {
	for edition, again := range map[tracking.EditionName]error{"ua": ErrSearched, "2e": ErrSearched, "5e": nil} {
		failed := ranger(1, map[tracking.EditionName]int{"ua": 99, "2e": 20, "5e": 1}[edition])
		failed.Wisdom = 9
		g := newGame(6, "hard", 60, failed)
		g.Edition = edition.Rules()
		if _, finished, err := g.Search(g.trail); err != nil || !finished || g.Clock.Now.String() != "Day 1 09:00" {
			t.Fatalf("%s: %v at %s", edition, err, g.Clock.Now)
		}
		if err := g.MaySearch(g.trail); !errors.Is(err, again) {
			t.Errorf("%s, again: %v", edition, err)
		}
		_, _ = g.Go(g.trail, Order{Guess: true, For: 1}, nil)
		if err := g.MaySearch(g.trail); err != nil {
			t.Errorf("%s, further on: %v", edition, err)
		}
		if g.truth().Modifier = -99; !errors.Is(g.MaySearch(g.trail), ErrHopeless) {
			t.Errorf("%s, where no roll could: %v", edition, g.MaySearch(g.trail))
		}
	}
}

func TestAHunterCutsASearchShort(t *testing.T) {
	g := newGame(6, "hard", 60, ranger(1, 99))
	g.huntedBy(wolves(18), hunt.Mile)
	if step, finished, _ := g.Search(g.trail); finished || step.Length != 20 || g.MaySearch(g.trail) != nil {
		t.Errorf("finished: %t, after %d minutes", finished, step.Length)
	}
}

func TestRemediesAreThoseThatEndInACatch(t *testing.T) {
	ilse, borin := Member{ID: 1, Move: 12}, Member{ID: 2, Move: 6}
	slowed, soaked := newGame(7, "soft", 3*clock.Hour, ranger(9, 1), ilse, borin),
		newGame(6, "soft", clock.Day, ranger(9, 50), ilse)
	soaked.Clock.RainFor = clock.Endless
	hiding := newGame(8, "soft", 4*clock.Hour, ranger(9, 1), ilse)
	hiding.Hiding = true
	for g, want := range map[*game][]Remedy{
		slowed: {Mounts, Leaving, PushingOn}, soaked: {ClearSky}, hiding: {Mounts, NotHiding},
		newGame(9, "soft", 4*clock.Hour, ranger(9, 1), ilse): {Mounts, PushingOn},
		newGame(30, "soft", clock.Day, ranger(9, 1), ilse):   nil,
	} {
		if got := inside(g.Remedies(g.trail)); !slices.Equal(got.Each, want) || got.Together != nil {
			t.Errorf("for a quarry of %d″: got %v, want %v", g.truth().QuarryMove, got, want)
		}
	}
}

func TestTheEdgeGoesToTheSideThatIsHalfAsFastAgain(t *testing.T) {
	for move, want := range map[int][2]chase.Side{
		8: {chase.Pursuers, chase.Quarry}, 9: {chase.Neither, chase.Neither}, 17: {chase.Neither, chase.Neither},
		18: {chase.Quarry, chase.Pursuers},
	} {
		g := newGame(move, "soft", 60, ranger(1, 1))
		g.Hiding = true // which nobody does in a chase
		g.huntedBy(wolves(move), hunt.Mile)
		if got := [2]chase.Side{g.Edge(g.trail.Hunt, g.trail), g.Edge(g.tracks, nil)}; got != want {
			t.Errorf("against %d″: %v", move, got)
		}
	}
}

func TestAYearOfFlightLeavesLittleToCarry(t *testing.T) {
	g := newGame(6, "soft", 60, ranger(1, 1))
	tracks := g.huntedBy(wolves(1), hunt.UsualLead)
	for day := range 365 {
		g.Hiding, g.Clock.RainFor = day%2 == 0, 30
		_, _ = g.Go(nil, Order{}, nil)
		g.Wait(g.CampFor())
	}
	if most := max(len(tracks.Path), len(tracks.Legs), len(tracks.Showers)); most != hunt.MostRemembered ||
		tracks.QuarryMile.String() != "6568.0" {
		t.Errorf("%d things are remembered at mile %s", most, tracks.QuarryMile)
	}
}

func TestTheTracksCountEachCharacterAndLedAnimal(t *testing.T) {
	g := newGame(6, "soft", 60, ranger(1, 1), Member{ID: 1, Move: 12, Rides: "Ash"}, Member{ID: 2, Move: 12}, Member{})
	if tracks := g.huntedBy(wolves(6), hunt.Mile); tracks.Count != 3 {
		t.Errorf("they count as %d", tracks.Count)
	}
}

func TestAScentIsFaintOnTracklessGround(t *testing.T) {
	g := newGame(6, "soft", 60, ranger(1, 1))
	g.Terrain = "trackless"
	tracks := g.huntedBy(wolves(24), 9*hunt.Mile)
	if g.Wait(clock.Hour); tracks.Mile != hunt.Mile {
		t.Errorf("it came %s miles in an hour", tracks.Mile)
	}
}

func TestFollowingIndoorsIsNoMarch(t *testing.T) {
	g := newGame(6, "dust", 10, ranger(9, 1))
	g.trail.Followers[0].PickedUp, g.March = true, March{Marched: DaysMarch + 1, Roll: secret.Hide(1)}
	if step, _ := g.Go(g.trail, Order{}, nil); step.Ending != hunt.OnTheTrail || step.Length != Turn {
		t.Errorf("%s after %d minutes", step.Ending, step.Length)
	}
}

func TestALegThatIsAddedLaterDoesNotRewriteWhereTheQuarryHasBeen(t *testing.T) {
	g := newGame(12, "soft", 2*clock.Hour, ranger(1, 1))
	g.Wait(clock.Hour)
	g.leg(hunt.Leg{Mile: hunt.Mile, Ground: tracking.Soft, Country: tracking.Swamp})
	if g.Wait(clock.Hour); g.truth().Lead().String() != "7.0" { // six as it was, and then one through the swamp
		t.Errorf("the lead is %s", g.truth().Lead())
	}
}

func TestAGoalNeedsItsMiles(t *testing.T) {
	var p Party
	miles := func(n hunt.Distance) *hunt.Distance { return new(n * hunt.Mile) }
	for _, step := range []struct {
		place string
		miles *hunt.Distance
		err   error
		want  string
	}{
		{"the mill", nil, ErrNoMiles, " 0.0"}, {"the mill", miles(0), ErrNoMiles, " 0.0"},
		{"the mill", miles(9), nil, "the mill 9.0"},
		{"The Mill", nil, nil, "the mill 9.0"}, {"the ford", nil, ErrNoMiles, "the mill 9.0"},
		{"", miles(4), nil, "the mill 4.0"},
		{"", miles(0), nil, " 0.0"},
	} {
		if err := p.SetGoal(step.place, step.miles); !errors.Is(err, step.err) ||
			fmt.Sprint(p.Haven(), " ", p.ToGo) != step.want {
			t.Errorf("%q: %v, leaving %+v", step.place, err, p)
		}
	}
}
