package hunt

import (
	"errors"
	"slices"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/chase"
	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

// atDawn returns a game with no trail, whose party is one character on foot. The day lasts from 06:00 to 18:00.
func atDawn(edition tracking.EditionName, ground tracking.Ground, move int) *testGame {
	state := State{Clock: clock.New(), Edition: edition.Rules(), Characters: []Character{walker(1, move)}}
	state.Clock.Now, state.Party.Ground = at(6), ground
	return &testGame{Game: NewGame(state, Actor{IsDM: true})}
}

// changeEdition loads the game again under another edition.
func (g *testGame) changeEdition(e *tracking.Edition) {
	g.state.Edition = e
	g.Game = NewGame(g.state, g.actor)
}

// In 5e an inch is 2.5 feet, so a move of 12 is 30 ft.
func TestADaysTravelIsTheBooksOrOurRuling(t *testing.T) {
	for _, test := range []struct {
		edition          tracking.EditionName
		who              string
		ground           tracking.Ground
		move, mount, fly int
		hours            clock.Minutes
		miles            Distance
	}{
		{"ua", "a human (OSRIC's miles, in house hours)", "plain", 12, 0, 0, 12, 24},
		{"ua", "a light horse (OSRIC)", "plain", 12, 24, 0, 12, 48},
		{"ua", "a giant eagle (ruling)", "plain", 12, 3, 48, 12, 96},
		{"ua", "a griffon over a swamp (ruling)", "swamp", 12, 12, 30, 12, 60},
		{"ua", "a wader (house)", "water", 12, 0, 0, 12, 6},
		{"2e", "a human (book)", "plain", 12, 0, 0, 10, 24},
		{"2e", "a dwarf (book)", "plain", 6, 0, 0, 10, 12},
		{"2e", "a light horse (book)", "plain", 12, 24, 0, 10, 48},
		{"2e", "a giant eagle (ruling)", "mountain", 12, 3, 48, 10, 96},
		{"5e", "30 ft, at the normal pace (book)", "plain", 12, 0, 0, 8, 24},
		{"5e", "25 ft, at the normal pace (ruling)", "plain", 10, 0, 0, 8, 24},
		{"5e", "35 ft, at the normal pace (ruling)", "plain", 14, 0, 0, 8, 24},
		{"5e", "40 ft, at the fast pace (ruling)", "plain", 16, 0, 0, 8, 30},
		{"5e", "20 ft, at the slow pace (ruling)", "plain", 8, 0, 0, 8, 18},
		{"5e", "10 ft, at half the slow pace (ruling)", "plain", 4, 0, 0, 8, 9},
		{"5e", "a riding horse, at the fast pace (ruling)", "plain", 12, 24, 0, 8, 30},
		{"5e", "a giant eagle, flying 80 ft (book)", "plain", 12, 4, 32, 8, 64},
		{"5e", "a griffon over a swamp, flying 80 ft (book)", "swamp", 12, 12, 32, 8, 64},
	} {
		g := atDawn(test.edition, test.ground, test.move)
		if test.mount != 0 {
			g.riding(1, test.mount, test.fly)
		}
		flying, got := g.PartyView().Movement(nil).Flying, g.travel(Order{})
		if got.Length != test.hours*clock.Hour || got.Distance != test.miles*Mile || flying != (test.fly != 0) {
			t.Errorf("%s, %s: %s miles in %s, flying %t", test.edition, test.who, got.Distance, got.Length, flying)
		}
		if len(g.roster) != 1 {
			t.Errorf("%s, %s: the mount is led", test.edition, test.who)
		}
	}
}

func TestAForcedMarchIn5eCallsForSavesAndEndsAfterADay(t *testing.T) {
	g := atDawn("5e", tracking.Plain, 12)
	for _, step := range []struct {
		length clock.Minutes
		saves  []int
	}{{8 * clock.Hour, nil}, {59, nil}, {1, []int{11}}, {3 * clock.Hour, []int{12, 13, 14}}} {
		report, err := g.Travel(Order{For: step.length}, nil) // With no roller, any roll would panic.
		if err != nil || !slices.Equal(report.Saves, step.saves) {
			t.Errorf("at %s: saves %v, want %v; %v", g.now(), report.Saves, step.saves, err)
		}
	}
	if got := g.travel(Order{For: 20 * clock.Hour}); got.Ending != Exhausted || g.now() != at(30) {
		t.Errorf("%s at %s", got.Ending, g.now())
	}
	if _, err := g.Travel(Order{}, nil); !errors.Is(err, ErrExhausted) {
		t.Errorf("going on: %v", err)
	}
}

func TestARestIsAsLongAsTheEditionSays(t *testing.T) {
	for edition, hours := range map[tracking.EditionName]clock.Minutes{"ua": 6, "2e": 6, "5e": 8} {
		g := atDawn(edition, tracking.Plain, 12)
		g.travel(Order{})
		if early, onTime := g.pass(hours*clock.Hour-1).Rested, g.pass(1).Rested; early || !onTime {
			t.Errorf("%s: rested a minute early %t, and on time %t", edition, early, onTime)
		}
	}
}

func TestATrackerCannotFollowFromTheAir(t *testing.T) {
	g := atDawn("ua", tracking.Swamp, 12).riding(1, 3, 48)
	g.laid = g.lay(quarryOn(tracking.Swamp, 24, 36*clock.Hour))
	g.ranger(10, 1)
	tracked, guided := g.follow(Order{For: clock.Hour}), g.follow(Order{For: clock.Hour, Guess: true})
	if tracked.Distance != 3*Mile/4 || guided.Distance != 8*Mile {
		t.Errorf("%s miles by the tracks, and %s with a guide", tracked.Distance, guided.Distance)
	}
}

func TestAFlyingHunterCatchesWalkers(t *testing.T) {
	for edition, want := range map[tracking.EditionName]clock.Minutes{"ua": 52, "2e": 43, "5e": 35} {
		g := atDawn(edition, tracking.Swamp, 12)
		eagle := HunterOrder{Name: "giant eagle", ListedMove: 3, ListedFly: 48, Signs: new(Distance(0))}
		tracks := g.huntedBy(eagle, 6*Mile)
		if got := g.travel(Order{}).Length; !tracks.InReach() || got != want {
			t.Errorf("%s: it is %s miles behind after %s", edition, tracks.Lead(), got)
		}
	}
}

func TestPassengersRestInABoat(t *testing.T) {
	for _, e := range tracking.Editions() {
		g := atDawn(e.Name, tracking.Plain, 12)
		g.travel(Order{For: 23 * clock.Hour}, 1)
		g.state.Party.Ground, g.state.Party.Pace = tracking.Water, units.Pace{Thousandths: 2000}
		for range 2 {
			got, err := g.Travel(Order{For: 20 * clock.Hour}, nil)
			if err != nil || got.Ending != OnTheMove || got.Distance != 40*Mile || got.Saves != nil {
				t.Errorf("%s: %+v, %v", e.Name, got, err)
			}
		}
		if g.state.Party.March != (March{}) {
			t.Errorf("%s: the passengers are not rested: %+v", e.Name, g.state.Party.March)
		}
	}
}

func TestAPaceByTheDayReachesAPlaceThatManyDaysOff(t *testing.T) {
	for _, e := range tracking.Editions() {
		for _, ground := range []tracking.Ground{tracking.Water, tracking.Road} {
			g := atDawn(e.Name, ground, 12)
			g.state.Clock.Dusk, g.state.Party.Pace = 19*60, units.Pace{Thousandths: 6001, PerDay: true}
			must(g.SetRoute(Route{Goal: "the ford", Miles: new(2 * 6001 * Mile / 1000)}))
			if got := g.travel(Order{For: 2 * clock.Day}); got.Ending != Arrived {
				t.Errorf("%s, by %s: %s at %s", e.Name, ground, got.Ending, g.now())
			}
		}
	}
}

func TestAPaceEqualToTheQuarrysGivesNoEdgeInAChase(t *testing.T) {
	for edition, thousandths := range map[tracking.EditionName]int{"ua": 2000, "2e": 2400, "5e": 3000} {
		g := atDawn(edition, tracking.Plain, 12)
		g.laid = g.lay(softTrail(12, clock.Hour))
		for percent, want := range map[int]chase.Side{50: chase.Quarry, 100: chase.Neither, 150: chase.Pursuers} {
			g.state.Party.Pace = units.Pace{Thousandths: thousandths * percent / 100}
			if got := g.chaseEdge(g.laid); got != want {
				t.Errorf("%s, at %s: the edge is %v", edition, g.state.Party.Pace, got)
			}
		}
	}
}

func TestLongDaylightGainsAQuarryNothing(t *testing.T) {
	for _, e := range tracking.Editions() {
		g := atDawn(e.Name, tracking.Plain, 12)
		g.state.Clock.Now, g.state.Clock.Dawn, g.state.Clock.Dusk = at(4), 4*60, 22*60
		g.laid = g.lay(softTrail(12, clock.Day))
		before := g.laid.Lead()
		if g.follow(Order{For: 3 * clock.Day, Guess: true}); before != 24*Mile || g.laid.Lead() != before {
			t.Errorf("%s: the lead went from %s to %s", e.Name, before, g.laid.Lead())
		}
	}
}

func TestAChangeOfEditionInMidMarch(t *testing.T) {
	march := func(marched, halted clock.Minutes, roll int) March { return March{marched, halted, secret.Hide(roll)} }
	for name, test := range map[string]struct {
		to         tracking.EditionName
		from, want March
	}{
		"part of a march is kept":              {"5e", march(300, 60, 0), march(300, 60, 0)},
		"free hours are not forced afterwards": {"2e", march(700, 0, 0), march(600, 0, 0)},
		"hours that took saves need no roll":   {"ua", march(1440, 0, 0), march(720, 0, 0)},
		"5e has no use for the roll":           {"5e", march(800, 0, 50), march(800, 0, 0)},
		"a longer march needs no roll yet":     {"ua", march(660, 0, 10), march(660, 0, 0)},
		"the roll runs out sooner":             {"2e", march(780, 0, 10), march(660, 0, 10)},
		"a shorter rest is already over":       {"ua", march(480, 420, 0), March{}},
	} {
		g := atDawn("ua", tracking.Plain, 12)
		g.state.Party.March = test.from
		if g.changeEdition(test.to.Rules()); g.state.Party.March != test.want || !test.from.IsValid() {
			got := g.state.Party.March
			t.Errorf("%s: marched %d, halted %d, roll %d", name, got.Marched, got.Halted, inside(got.Roll))
		}
	}
}

func TestNoChangeOfEditionStopsPlayOrTurnsItBack(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, _ := anyGame(t)
		for range 12 {
			g.changeEdition(rapid.SampledFrom(tracking.Editions()).Draw(t, "edition"))
			order := Order{For: rapid.SampledFrom([]clock.Minutes{0, 7, 200, 700, 1439, 2000}).Draw(t, "for"), Guess: true}
			roll, mile, quarryMile := faces(between(t, 1, 100, "march")), g.laid.Mile, g.laid.QuarryMile
			var report Report
			var err error
			switch move := between(t, 0, 3, "move"); {
			case move == 0:
				report = g.camp()
			case move == 1:
				report = g.pass(order.For + 1)
			case move == 2 && g.laid.Status.isUnderWay() && g.laid.Lead() > 0:
				report, err = g.Follow(g.laid.ID, order, roll)
			default:
				report, err = g.Travel(order, roll)
			}
			if !errors.Is(err, ErrExhausted) && (err != nil || report.Length <= 0 || report.Distance < 0) {
				t.Fatalf("%+v, %v", report, err)
			}
			if trail := g.laid; !g.state.Party.March.IsValid() || trail.Mile < mile || trail.QuarryMile < quarryMile ||
				trail.Lead() < 0 || trail.Age < 0 {
				t.Fatalf("%+v on %+v", g.state.Party.March, trail.Truth)
			}
		}
	})
}

func TestAMarchThatPlayCannotProduceIsInvalid(t *testing.T) {
	for _, m := range [][3]int{{0, 5, 0}, {1441, 0, 0}, {60, 480, 0}, {60, 0, 50}, {800, 0, 1}, {728, 1440, 1}} {
		if (March{clock.Minutes(m[0]), clock.Minutes(m[1]), secret.Hide(m[2])}).IsValid() {
			t.Errorf("marched %d, halted %d and roll %d pass as valid", m[0], m[1], m[2])
		}
	}
}

// This trail was stored when a quarry with a move of 12 made 2 miles in each hour of daylight, in every edition.
func TestAStoredHuntGoesOnFromWhereItStands(t *testing.T) {
	for edition, hours := range map[tracking.EditionName]clock.Minutes{"ua": 12, "2e": 10, "5e": 8} {
		g := atDawn(edition, tracking.Plain, 12)
		g.state.Clock.Now, g.state.Clock.Dawn, g.state.Clock.Dusk = at(4), 4*60, 22*60
		g.laid = &Trail{ID: 1, Posted: true, Truth: Truth{Facts: softTrail(12, clock.Day), Course: Course{
			Travels: ByDay, Elapsed: clock.Day, QuarryMile: 36 * Mile,
			Path: []Stretch{{Covers: 2 * Mile / 60, In: 1, For: 18 * clock.Hour}},
		}}}
		g.Include(g.laid, false)
		g.expect(t, g.follow(Order{Guess: true, For: clock.Day}), "on-the-trail Day 4 04:00 mile 24.0 lead 36.0")
		ages := []clock.Minutes{g.laid.Age}
		g.follow(Order{Guess: true})
		// The quarry reached mile 24 in 12 hours at its old speed, and mile 48 in half of its new march.
		if ages = append(ages, g.laid.Age); !slices.Equal(ages, []clock.Minutes{36 * 60, 24*60 + hours*30}) {
			t.Errorf("%s: the ages are %v", edition, ages)
		}
	}
}
