package hunt

import (
	"errors"
	"fmt"
	"testing"

	"spoor/rules/clock"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A game is one trail under one clock.
type game struct {
	World
	Hunt
}

func newGame(facts tracking.Facts, legs ...Leg) *game {
	g := &game{World: World{clock.New(), tracking.Editions()[0]}}
	g.truth().Facts = facts
	g.truth().Amend(Amendment{}, g.Clock)
	for _, leg := range legs {
		if err := g.truth().SetLeg(leg, g.Clock); err != nil {
			panic(err)
		}
	}
	return g
}

func (g *game) truth() *Truth { return secret.Inside(&g.Truth) }

func (g *game) follow(party Party) Stop { return Follow(&g.World, []*Hunt{&g.Hunt}, party)[0] }

func (g *game) pass(length clock.Minutes) Stop { return Pass(&g.World, []*Hunt{&g.Hunt}, length)[0] }

func (g *game) expect(t *testing.T, stop Stop, want string) {
	t.Helper()
	got := fmt.Sprintf("%s %s mile %s lead %s", stop.Ending, g.Clock.Now, g.truth().Mile, g.truth().Lead())
	if got != want {
		t.Fatalf("got  %s\nwant %s", got, want)
	}
}

func quarry(move int, age tracking.Span) tracking.Facts {
	return tracking.Facts{Conditions: tracking.Conditions{Ground: tracking.Soft, Age: age}, QuarryMove: move}
}

func ranger(level, roll int) Party {
	return Party{Followers: []Follower{{tracking.Tracker{Level: level, Move: 12}, roll}}}
}

func TestTheWorkedExample(t *testing.T) {
	goblins := quarry(6, 26*tracking.Hour)
	goblins.Count = 6
	g := newGame(goblins, Leg{Mile: 9 * Mile, Ground: tracking.Hard}, Leg{Mile: 15 * Mile, Ground: tracking.Brush})
	party := ranger(5, 45)
	if got := g.truth().Forecast(g.World, party.Followers); got.Ending != CaughtUp || got.Time.String() != "Day 3 13:30" {
		t.Errorf("forecast: %+v", got)
	}
	g.expect(t, g.follow(party), "on-the-trail Day 1 14:00 mile 9.0 lead 11.0")
	g.expect(t, g.follow(party), "nightfall Day 1 18:00 mile 14.3 lead 9.7")
	g.expect(t, g.pass(12*clock.Hour), " Day 2 06:00 mile 14.3 lead 9.7")
	g.expect(t, g.follow(party), "on-the-trail Day 2 06:30 mile 15.0 lead 9.5")
	g.expect(t, g.follow(party), "nightfall Day 2 18:00 mile 32.3 lead 3.8")
	g.pass(12 * clock.Hour)
	g.expect(t, g.follow(party), "caught-up Day 3 13:30 mile 43.5 lead 0.0")
}

func TestAgeDropsPastACamp(t *testing.T) {
	g := newGame(quarry(6, 16*tracking.Hour)) // it camped at mile 2, from dusk to dawn
	party := Party{Guess: true, For: clock.Hour}
	g.follow(party)
	if got := g.truth().Age; g.truth().Mile != 2*Mile || got != 15*tracking.Hour {
		t.Errorf("at the camp: %s", got)
	}
	party.For = 1
	g.follow(party)
	if got := g.truth().Age; got != 2*tracking.Hour+59*tracking.Minute {
		t.Errorf("just past it: %s", got)
	}
}

func TestRainLosesTheTrailAndAGuessGetsPastIt(t *testing.T) {
	g, party := newGame(quarry(9, 4*tracking.Hour)), ranger(6, 50)
	party.For = 2 * clock.Hour
	g.follow(party)
	g.Clock.RainFor, party.For = 3*clock.Hour, 0
	g.expect(t, g.follow(party), "lost Day 1 12:00 mile 5.8 lead 3.2")
	g.expect(t, g.follow(party), "lost Day 1 12:00 mile 5.8 lead 3.2")
	g.pass(clock.Hour)
	party.Guess, party.For = true, 3*clock.Hour
	g.expect(t, g.follow(party), "on-the-trail Day 1 16:00 mile 11.8 lead 3.2")
	if got := g.truth().Rain; got != 0 {
		t.Errorf("rain underfoot: %s", got)
	}
}

func TestTypedRainLiesOnlyOnTheTrailMadeSoFar(t *testing.T) {
	g := newGame(quarry(6, 2*tracking.Hour))
	g.pass(clock.Hour)
	g.truth().Rain = 2 * tracking.Hour
	g.truth().Amend(Amendment{Rain: true}, g.Clock)
	for _, want := range []tracking.Span{2 * tracking.Hour, 0} {
		g.follow(Party{Guess: true, For: 80})
		if got := g.truth().Rain; got != want {
			t.Errorf("at mile %s: %s", g.truth().Mile, got)
		}
	}
}

func TestDuskStopsAGivenLengthOnlyInTheDark(t *testing.T) {
	for moonlit, want := range map[bool]string{
		false: "nightfall Day 1 18:00 mile 15.0 lead 33.0",
		true:  "on-the-trail Day 1 20:00 mile 17.7 lead 30.3",
	} {
		g, party := newGame(quarry(12, 26*tracking.Hour)), ranger(10, 1)
		g.Clock.Moonlit, party.For = moonlit, 12*clock.Hour
		g.expect(t, g.follow(party), want)
	}
}

func TestATypedLightEndsAtDuskOnlyOutdoors(t *testing.T) {
	for ground, want := range map[tracking.Ground]tracking.Light{tracking.Soft: "", tracking.Dust: tracking.PoorLight} {
		facts := quarry(6, 0)
		facts.Ground, facts.Light = ground, tracking.PoorLight
		g := newGame(facts)
		g.pass(10*clock.Hour - 1)
		before := g.truth().Light
		g.pass(1)
		if before != tracking.PoorLight || g.truth().Light != want || g.truth().Age != 10*tracking.Hour {
			t.Errorf("on %s: %+v", ground, g.truth().Facts)
		}
	}
}

func TestTheQuarryStaysInItsLair(t *testing.T) {
	g := newGame(quarry(12, 26*tracking.Hour), Leg{Mile: 6 * Mile, Lair: true, Note: "a barn"})
	stop := g.follow(ranger(10, 1))
	g.expect(t, stop, "caught-up Day 1 12:00 mile 6.0 lead 0.0")
	if !stop.AtLair || stop.Note != "a barn" {
		t.Errorf("got %+v", stop)
	}
	g.expect(t, g.pass(clock.Day), " Day 2 12:00 mile 6.0 lead 0.0")
}

func TestCorrectionsLayTheTrailAfreshUntilTimePasses(t *testing.T) {
	g := newGame(quarry(6, 2*tracking.Hour))
	amend := func(change func(*Truth), typed Amendment, want string) {
		t.Helper()
		change(g.truth())
		g.truth().Amend(typed, g.Clock)
		if got := g.truth().Lead().String(); got != want {
			t.Fatalf("lead %s, want %s", got, want)
		}
	}
	amend(func(t *Truth) { t.QuarryMove = 12 }, Amendment{}, "4.0")
	amend(func(*Truth) {}, Amendment{LeadTyped: true, Lead: 7 * Mile}, "7.0")
	amend(func(t *Truth) { t.QuarryMove = 6 }, Amendment{}, "7.0")
	g.pass(clock.Hour)
	amend(func(t *Truth) { t.QuarryMove = 18 }, Amendment{}, "8.0")
	amend(func(t *Truth) { t.Age = tracking.Hour }, Amendment{Age: true}, "3.0")
}

func TestAHunterStopsTheClockForEveryTrailAndThenWaits(t *testing.T) {
	hunted, other := newGame(quarry(12, 3*tracking.Hour)), newGame(quarry(6, 26*tracking.Hour))
	hunted.truth().Hunter = Hunter{Name: "wolves", Follower: Follower{Tracker: tracking.Tracker{Move: 18}}}
	stops := Follow(&other.World, []*Hunt{&other.Hunt, &hunted.Hunt}, ranger(10, 1))
	other.expect(t, stops[0], "on-the-trail Day 1 12:00 mile 6.0 lead 12.0")
	hunted.World = other.World
	hunted.expect(t, stops[1], "caught-up Day 1 12:00 mile 12.0 lead 0.0")
	hunted.expect(t, hunted.pass(clock.Hour), " Day 1 13:00 mile 12.0 lead 2.0")
}

func TestLegsThatAreRefused(t *testing.T) {
	g := newGame(quarry(6, 26*tracking.Hour))
	g.follow(Party{Guess: true, For: clock.Hour})
	if err := g.truth().SetLeg(Leg{Mile: 2 * Mile, Note: "here"}, g.Clock); !errors.Is(err, ErrBehind) {
		t.Errorf("underfoot: %v", err)
	}
	var err error
	for mile := Distance(3); err == nil; mile++ {
		err = g.truth().SetLeg(Leg{Mile: mile * Mile, Note: "ahead"}, g.Clock)
	}
	if !errors.Is(err, ErrTooManyLegs) || len(g.truth().Legs) != MostLegs {
		t.Errorf("with %d legs: %v", len(g.truth().Legs), err)
	}
}

func TestATrailDoesNotGrowWithTheDaysPlayed(t *testing.T) {
	g := newGame(quarry(6, tracking.Year))
	for range 200 {
		g.pass(clock.Day)
	}
	if got := len(g.truth().Path); got != 1 {
		t.Errorf("%d stretches after quiet days", got)
	}
	for day := range 200 {
		g.Clock.RainFor, g.truth().QuarryMove = clock.Hour, 6+day%2
		g.pass(clock.Day)
	}
	g.follow(Party{Guess: true, For: 1})
	got := g.truth()
	if len(got.Path) > MostRemembered || len(got.Showers) > MostRemembered || got.Rain != 200*tracking.Hour {
		t.Errorf("%d stretches, %d showers, %s of rain", len(got.Path), len(got.Showers), got.Rain)
	}
}
