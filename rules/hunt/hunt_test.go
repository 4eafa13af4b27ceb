package hunt

import (
	"errors"
	"testing"

	"spoor/rules/clock"
	"spoor/rules/tracking"
)

func TestTheWorkedExample(t *testing.T) {
	goblins := softTrail(6, 26*clock.Hour)
	goblins.Count = 6
	g := newTestGame(goblins, Leg{Mile: 9 * Mile, Ground: tracking.Hard}, Leg{Mile: 15 * Mile, Ground: tracking.Brush})
	g.ranger(5, 45)
	if got := g.dmView(g.laid).Forecast(); got.Ending != CaughtUp || got.Time.String() != "Day 3 13:30" {
		t.Errorf("forecast: %+v", got)
	}
	g.expect(t, g.follow(Order{}), "on-the-trail Day 1 14:00 mile 9.0 lead 11.0")
	g.expect(t, g.follow(Order{}), "nightfall Day 1 18:00 mile 14.3 lead 9.7")
	g.expect(t, g.camp(), " Day 2 06:00 mile 14.3 lead 9.7")
	g.expect(t, g.follow(Order{}), "on-the-trail Day 2 06:30 mile 15.0 lead 9.5")
	g.expect(t, g.follow(Order{}), "nightfall Day 2 18:00 mile 32.3 lead 3.8")
	g.camp()
	g.expect(t, g.follow(Order{}), "caught-up Day 3 13:30 mile 43.5 lead 0.0")
}

func TestAgeDropsPastACamp(t *testing.T) {
	g := newTestGame(softTrail(6, 16*clock.Hour)) // It camped at mile 2, from dusk to dawn.
	g.follow(Order{Guess: true, For: clock.Hour})
	if got := g.laid.Age; g.laid.Mile != 2*Mile || got != 15*clock.Hour {
		t.Errorf("at the camp: %s", got)
	}
	g.follow(Order{Guess: true, For: 1})
	if got := g.laid.Age; got != 2*clock.Hour+59 {
		t.Errorf("just past it: %s", got)
	}
}

func TestRainLosesTheTrailAndAGuessGetsPastIt(t *testing.T) {
	g := newTestGame(softTrail(9, 4*clock.Hour)).ranger(6, 50)
	g.follow(Order{For: 2 * clock.Hour})
	g.state.Clock.RainFor = 3 * clock.Hour
	g.expect(t, g.follow(Order{}), "lost Day 1 12:00 mile 5.8 lead 3.2")
	if _, err := g.Follow(g.laid.ID, Order{}, nil); !errors.Is(err, ErrLost) {
		t.Errorf("following again: %v", err)
	}
	g.pass(clock.Hour)
	g.expect(t, g.follow(Order{Guess: true, For: 3 * clock.Hour}), "on-the-trail Day 1 16:00 mile 11.8 lead 3.2")
	if got := g.laid.Rain; got != 0 {
		t.Errorf("rain underfoot: %s", got)
	}
}

func TestTypedRainLiesOnlyOnTheTrailMadeSoFar(t *testing.T) {
	g := newTestGame(softTrail(6, 2*clock.Hour))
	g.pass(clock.Hour)
	g.update(func(d *Description) { d.Rain, d.RainGiven = 2*clock.Hour, true })
	for _, want := range []clock.Minutes{2 * clock.Hour, 0} {
		g.follow(Order{Guess: true, For: 80})
		if got := g.laid.Rain; got != want {
			t.Errorf("at mile %s: %s", g.laid.Mile, got)
		}
	}
}

func TestDuskStopsAGivenLengthOnlyInTheDark(t *testing.T) {
	for moonlit, want := range map[bool]string{
		false: "nightfall Day 1 18:00 mile 15.0 lead 33.0",
		true:  "on-the-trail Day 1 20:00 mile 17.7 lead 30.3",
	} {
		g := newTestGame(softTrail(12, 26*clock.Hour)).ranger(10, 1)
		g.state.Clock.Moonlit = moonlit
		g.expect(t, g.follow(Order{For: 12 * clock.Hour}), want)
	}
}

func TestATypedLightEndsAtDuskOnlyOutdoors(t *testing.T) {
	for ground, want := range map[tracking.Ground]tracking.Light{tracking.Soft: "", tracking.Dust: tracking.PoorLight} {
		facts := quarryOn(ground, 6, 0)
		facts.Light = tracking.PoorLight
		g := newTestGame(facts)
		g.pass(10*clock.Hour - 1)
		before := g.laid.Light
		g.pass(1)
		if before != tracking.PoorLight || g.laid.Light != want || g.laid.Age != 10*clock.Hour {
			t.Errorf("on %s: %+v", ground, g.laid.Facts)
		}
	}
}

func TestTheQuarryStaysInItsLair(t *testing.T) {
	g := newTestGame(softTrail(12, 26*clock.Hour), Leg{Mile: 6 * Mile, Lair: true, Note: "a barn"}).ranger(10, 1)
	report := g.follow(Order{})
	g.expect(t, report, "caught-up Day 1 12:00 mile 6.0 lead 0.0")
	if !report.AtLair || report.Note != "a barn" {
		t.Errorf("got %+v", report)
	}
	g.expect(t, g.pass(clock.Day), " Day 2 12:00 mile 6.0 lead 0.0")
}

func TestCorrectionsLayTheTrailAfreshUntilTimePasses(t *testing.T) {
	g := newTestGame(softTrail(6, 2*clock.Hour))
	wantLead := func(want string, change func(*Description)) {
		t.Helper()
		if g.update(change); g.laid.Lead().String() != want {
			t.Fatalf("lead %s, want %s", g.laid.Lead(), want)
		}
	}
	wantLead("4.0", func(d *Description) { d.QuarryMove = 12 })
	wantLead("7.0", func(d *Description) { d.Lead = new(7 * Mile) })
	wantLead("7.0", func(d *Description) { d.QuarryMove = 6 })
	g.pass(clock.Hour)
	wantLead("8.0", func(d *Description) { d.QuarryMove = 18 })
	wantLead("3.0", func(d *Description) { d.Age, d.AgeGiven = clock.Hour, true })
}

func TestAHunterStopsTheClockForEveryTrailAndThenWaits(t *testing.T) {
	g := newTestGame(softTrail(6, 26*clock.Hour)).ranger(10, 1)
	hunted := g.lay(softTrail(12, 3*clock.Hour))
	must(g.HuntTrail(hunted.ID, wolves(18), nil))
	report := g.follow(Order{})
	g.expect(t, report, "on-the-trail Day 1 12:00 mile 6.0 lead 12.0")
	if !report.Interrupted() || hunted.Mile != 12*Mile || !hunted.InReach() {
		t.Errorf("the hunter is at mile %s, %s behind", hunted.Mile, hunted.Lead())
	}
	if g.pass(clock.Hour).Interrupted() || hunted.Mile != 12*Mile || hunted.Lead() != 2*Mile {
		t.Errorf("an hour later it is at mile %s, %s behind", hunted.Mile, hunted.Lead())
	}
}

func TestLegsThatAreRefused(t *testing.T) {
	g := newTestGame(softTrail(6, 26*clock.Hour))
	g.follow(Order{Guess: true, For: clock.Hour})
	if err := g.SetLeg(g.laid.ID, Leg{Mile: 2 * Mile, Note: "here"}); !errors.Is(err, ErrBehind) {
		t.Errorf("underfoot: %v", err)
	}
	var err error
	for mile := Distance(3); err == nil; mile++ {
		err = g.SetLeg(g.laid.ID, Leg{Mile: mile * Mile, Note: "ahead"})
	}
	if !errors.Is(err, ErrTooManyLegs) || len(g.laid.Legs) != MaxLegs {
		t.Errorf("with %d legs: %v", len(g.laid.Legs), err)
	}
}

func TestATrailDoesNotGrowWithTheDaysPlayed(t *testing.T) {
	g := newTestGame(softTrail(6, clock.Year))
	for range 200 {
		g.pass(clock.Day)
	}
	if got := len(g.laid.Path); got != 1 {
		t.Errorf("%d stretches after quiet days", got)
	}
	for day := range 200 {
		g.state.Clock.RainFor, g.laid.QuarryMove = clock.Hour, 6+day%2
		g.pass(clock.Day)
	}
	g.follow(Order{Guess: true, For: 1})
	if got := g.laid; len(got.Path) > MaxRemembered || len(got.Showers) > MaxRemembered || got.Rain != 200*clock.Hour {
		t.Errorf("%d stretches, %d showers, %s of rain", len(got.Path), len(got.Showers), got.Rain)
	}
}

func TestAPlayerIsHeldToOneAttempt(t *testing.T) {
	stranger, theirs, own := Attempt{Player: "bob", Character: 1}, Attempt{Player: "ann", Character: 2},
		Attempt{Player: "ann", Character: 3}
	for _, c := range []struct {
		attempts []Attempt
		byDM     bool
		want     int
	}{
		{[]Attempt{stranger}, false, -1},
		{[]Attempt{stranger, theirs, theirs}, false, 1},
		{[]Attempt{theirs, own}, false, 1},
		{[]Attempt{theirs}, true, -1},
		{[]Attempt{theirs, own}, true, 1},
	} {
		if got := (&Trail{Attempts: c.attempts}).attemptOf(Character{ID: 3, Player: "ann"}, c.byDM); got != c.want {
			t.Errorf("%+v: got %d", c, got)
		}
	}
}
