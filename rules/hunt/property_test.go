package hunt

import (
	"testing"

	"github.com/google/go-cmp/cmp"
	"github.com/google/go-cmp/cmp/cmpopts"
	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/clock"
	"spoor/rules/tracking"
	"spoor/rules/units"
)

var (
	anyTravels = rapid.SampledFrom([]Travels{ByDay, ByDay, ByNight, Always, Never})
	anyGround  = rapid.SampledFrom([]tracking.Ground{tracking.Soft, tracking.Brush, tracking.Hard})
	anyRain    = rapid.SampledFrom([]clock.Minutes{0, 0, 0, 45, 3 * clock.Hour, clock.Endless})
)

func anyMinutes(t *rapid.T, most clock.Minutes) clock.Minutes {
	return clock.Minutes(rapid.IntRange(1, int(most)).Draw(t, "minutes"))
}

func anyGame(t *rapid.T) (*game, Follower) {
	g := newGame(quarry(rapid.IntRange(1, 15).Draw(t, "move"), SpanOf(anyMinutes(t, 2*clock.Day))))
	g.Edition = rapid.SampledFrom(tracking.Editions()).Draw(t, "edition")
	g.Clock = clock.Clock{
		Now:     clock.Time(anyMinutes(t, clock.Day)),
		Dawn:    units.TimeOfDay(rapid.IntRange(180, 600).Draw(t, "dawn")),
		Dusk:    units.TimeOfDay(rapid.IntRange(900, 1500).Draw(t, "dusk") % 1440),
		Moonlit: rapid.Bool().Draw(t, "moonlit"), RainFor: anyRain.Draw(t, "rain"),
	}
	g.truth().Travels = anyTravels.Draw(t, "travels")
	g.truth().Amend(Amendment{}, g.Clock)
	for range rapid.IntRange(0, 3).Draw(t, "legs") {
		mile := Thousandths(rapid.IntRange(1, 40_000).Draw(t, "mile"))
		leg := Leg{Mile: mile, Ground: anyGround.Draw(t, "ground"), Lair: rapid.IntRange(0, 4).Draw(t, "lair") == 4}
		if err := g.truth().SetLeg(leg, g.Clock); err != nil {
			t.Fatal(err)
		}
	}
	tracker := tracking.Tracker{Level: 9, Wisdom: 16, Survival: tracking.Skill{Bonus: 12, Known: true}}
	tracker.Move = rapid.IntRange(6, 24).Draw(t, "tracker's move")
	return g, Follower{tracker, rapid.IntRange(1, 20).Draw(t, "roll")}
}

func TestPassingTimeInTwoStepsIsPassingItInOne(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		once, follower := anyGame(t)
		once.truth().Hunter = Hunter{Name: "gnolls", Follower: follower, Travels: anyTravels.Draw(t, "hunts")}
		twice, first, second := *once, anyMinutes(t, clock.Day), anyMinutes(t, clock.Day)
		once.pass(first + second)
		if twice.pass(first).Ending == "" {
			twice.pass(second)
		}
		// The same path can be told in more stretches or fewer, so it is judged by what it says.
		a, b := once.truth(), twice.truth()
		diff := cmp.Diff(a, b, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Course{}, "Path"))
		halfway := a.Mile + a.Lead()/2
		if diff != "" || once.Clock != twice.Clock || a.reachedAt(halfway) != b.reachedAt(halfway) {
			t.Fatalf("at %s and %s: %s", once.Clock.Now, twice.Clock.Now, diff)
		}
	})
}

func TestFollowingInStridesIsFollowingMinuteByMinute(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		quick, follower := anyGame(t)
		slow, party := *quick, Party{Followers: []Follower{follower}, For: anyMinutes(t, clock.Day)}
		stop := quick.follow(party)
		for party.For = 1; slow.Clock.Now < quick.Clock.Now; {
			if got := slow.follow(party); got.Ending != OnTheTrail && (got.Ending != stop.Ending || got.Time() != stop.Time()) {
				t.Fatalf("%s at %s, but in strides %s at %s", got.Ending, got.Time(), stop.Ending, stop.Time())
			}
		}
		if a, b := quick.truth(), slow.truth(); a.Mile != b.Mile || a.Lead() != b.Lead() || a.Facts != b.Facts {
			t.Fatalf("%+v\n%+v", *a, *b)
		}
	})
}

func TestTheForecastIsWhatFollowingThenDoes(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		g, follower := anyGame(t)
		party := Party{Followers: []Follower{follower}}
		forecast := g.truth().Forecast(g.World, party.Followers)
		var stop Stop
		for g.Clock.Now < forecast.Time || forecast.Ending != "" && stop.Ending != forecast.Ending {
			if g.Clock.Now > forecast.Time || stop.Ending == CaughtUp || stop.Ending == Lost {
				t.Fatalf("%q at %s, but the forecast was %+v", stop.Ending, g.Clock.Now, forecast)
			}
			if g.Clock.IsDay() {
				stop = g.follow(party)
			} else {
				stop = g.pass(g.Clock.Until(g.Clock.Dawn))
			}
		}
		if forecast.Ending != "" && (g.Clock.Now != forecast.Time || g.truth().Mile != forecast.Mile) {
			t.Fatalf("ended at %s, mile %s, but the forecast was %+v", g.Clock.Now, g.truth().Mile, forecast)
		}
	})
}

// A diary of every minute is the plain way to know age and rain underfoot. The path must agree with it,
// whatever the DM changes on the way, and nobody may pass the quarry or its lair.
func TestUnderfootAgreesWithADiaryOfEveryMinute(t *testing.T) {
	type minute struct {
		quarry Distance
		rained bool
	}
	seeded.Check(t, func(t *rapid.T) {
		g, follower := anyGame(t)
		truth := g.truth()
		truth.Age = 0
		truth.Amend(Amendment{}, g.Clock)
		diary := []minute{{}}
		for range rapid.IntRange(1, 6).Draw(t, "steps") {
			party := Party{Followers: []Follower{follower}, Guess: true, For: 1}
			follows := rapid.Bool().Draw(t, "follows")
			for range anyMinutes(t, 15*clock.Hour) {
				raining := g.Clock.Raining()
				if follows && truth.Lead() > 0 {
					g.follow(party)
				} else {
					g.pass(1)
				}
				diary = append(diary, minute{truth.QuarryMile, raining})
			}
			var age, rain clock.Minutes
			for i := len(diary) - 1; i > 0 && diary[i-1].quarry >= truth.Mile; i-- {
				age++
				if diary[i].rained {
					rain++
				}
			}
			lair, hasLair := truth.Lair()
			if truth.Age != SpanOf(age) || truth.Rain != SpanOf(rain) || truth.Lead() < 0 || hasLair && truth.QuarryMile > lair {
				t.Fatalf("the diary has an age of %d and rain for %d minutes, but got %+v", age, rain, *truth)
			}
			if truth.Lead() > 0 || truth.Travels != Never {
				truth.QuarryMove, truth.Travels = rapid.IntRange(1, 24).Draw(t, "move"), anyTravels.Draw(t, "travels")
			}
			g.Clock.Now += clock.Time(rapid.SampledFrom([]int{0, 0, 100}).Draw(t, "correction"))
			g.Clock.RainFor = anyRain.Draw(t, "rain")
		}
	})
}
