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
	anyRow     = rapid.SampledFrom([]tracking.Ground{tracking.Soft, tracking.Brush, tracking.Hard})
	anyRain    = rapid.SampledFrom([]clock.Minutes{0, 0, 0, 45, 3 * clock.Hour, clock.Endless})

	skilled = tracking.Tracker{Level: 9, Wisdom: 16, Survival: tracking.Skill{Bonus: 12, Known: true}}
)

func between(t *rapid.T, least, most int, what string) int {
	return rapid.IntRange(least, most).Draw(t, what)
}

func anyMinutes(t *rapid.T, most clock.Minutes) clock.Minutes {
	return clock.Minutes(between(t, 1, int(most), "minutes"))
}

func anyDistance(t *rapid.T, leastThousandths int, most Distance) Distance {
	return Distance(between(t, leastThousandths, int(most*1000/Mile), "thousandths of a mile")) * (Mile / 1000)
}

func anyClock(t *rapid.T) clock.Clock {
	return clock.Clock{
		Now:  clock.Time(between(t, 2*1440, 3*1440, "now")),
		Dawn: units.TimeOfDay(between(t, 180, 600, "dawn")), Dusk: units.TimeOfDay(between(t, 900, 1500, "dusk") % 1440),
		Moonlit: rapid.Bool().Draw(t, "moonlit"),
	}
}

func anyTrail(t *rapid.T) *testGame {
	g := newTestGame(softTrail(between(t, 1, 15, "move"), anyMinutes(t, 2*clock.Day)))
	g.state.Edition, g.state.Clock = rapid.SampledFrom(tracking.Editions()).Draw(t, "edition"), anyClock(t)
	g.state.Clock.RainFor = anyRain.Draw(t, "rain")
	g.update(func(d *Description) { d.Travels = anyTravels.Draw(t, "travels") })
	for range between(t, 0, 3, "legs") {
		g.leg(Leg{Mile: anyDistance(t, 1, 40*Mile), Ground: anyRow.Draw(t, "ground"), Lair: between(t, 0, 4, "lair") == 4})
	}
	return g.with(walker(1, between(t, 6, 24, "tracker's move"))).rolled(skilled, between(t, 1, 20, "roll"))
}

// twin returns a copy of a game that has only its one trail.
func (g *testGame) twin() *testGame {
	state, laid := g.state, *g.laid
	laid.Truth, laid.Attempts = laid.clone(), append([]Attempt{}, laid.Attempts...)
	state.Trails = []*Trail{&laid}
	return &testGame{NewGame(state, g.actor), &laid}
}

func TestPassingTimeInTwoStepsIsPassingItInOne(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		once := anyTrail(t)
		gnolls := HunterOrder{Name: "gnolls", Stats: skilled, Travels: anyTravels.Draw(t, "hunts")}
		gnolls.Stats.Move, once.laid.Posted, once.laid.Attempts = between(t, 6, 24, "hunter's move"), false, nil
		must(once.HuntTrail(once.laid.ID, gnolls, faces(between(t, 1, 20, "first roll"), between(t, 1, 20, "second"))))
		twice, first, second := once.twin(), anyMinutes(t, clock.Day), anyMinutes(t, clock.Day)
		once.pass(first + second)
		if !twice.pass(first).Interrupted() {
			twice.pass(second)
		}
		// The same path can be told in more stretches or fewer, so it is judged by what it says.
		a, b := once.laid.Truth, twice.laid.Truth
		diff := cmp.Diff(a, b, cmpopts.EquateEmpty(), cmpopts.IgnoreFields(Course{}, "Path"))
		halfway := a.Mile + a.Lead()/2
		if diff != "" || once.state.Clock != twice.state.Clock || a.reachedAt(halfway) != b.reachedAt(halfway) {
			t.Fatalf("at %s and %s: %s", once.now(), twice.now(), diff)
		}
	})
}

func TestFollowingInStridesIsFollowingMinuteByMinute(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		quick := anyTrail(t)
		if quick.viewOf(quick.laid).CheckCanFollow(Order{}) != nil {
			return
		}
		slow, report := quick.twin(), quick.follow(Order{For: anyMinutes(t, clock.Day-1)})
		for slow.now() < quick.now() {
			got := slow.follow(Order{For: 1})
			if got.Ending != OnTheTrail && (got.Ending != report.Ending || got.Ended() != report.Ended()) {
				t.Fatalf("%s at %s, but in strides %s at %s", got.Ending, got.Ended(), report.Ending, report.Ended())
			}
		}
		if a, b := quick.laid, slow.laid; a.Mile != b.Mile || a.Lead() != b.Lead() || a.Facts != b.Facts {
			t.Fatalf("%+v\n%+v", a.Truth, b.Truth)
		}
	})
}

// A diary of every minute is the plain way to know the age and the rain where the party stands. The path must
// agree with it, whatever the DM changes on the way, and nobody may pass the quarry or its lair.
func TestAgeAndRainAgreeWithADiaryOfEveryMinute(t *testing.T) {
	type minute struct {
		quarry Distance
		rained bool
	}
	seeded.Check(t, func(t *rapid.T) {
		g := anyTrail(t)
		g.update(func(d *Description) { d.Age = 0 })
		trail, diary := g.laid, []minute{{}}
		for range between(t, 1, 6, "steps") {
			follows := rapid.Bool().Draw(t, "follows")
			for range anyMinutes(t, 15*clock.Hour) {
				raining := g.state.Clock.Raining()
				trail.Status = Following // A catch would end the hunt, and the diary is to go on.
				if follows && trail.Lead() > 0 {
					g.follow(Order{Guess: true, For: 1})
				} else {
					g.pass(1)
				}
				diary = append(diary, minute{trail.QuarryMile, raining})
			}
			var age, rain clock.Minutes
			for i := len(diary) - 1; i > 0 && diary[i-1].quarry >= trail.Mile; i-- {
				age++
				if diary[i].rained {
					rain++
				}
			}
			lair, hasLair := trail.Lair()
			if trail.Age != age || trail.Rain != rain || trail.Lead() < 0 || hasLair && trail.QuarryMile > lair {
				t.Fatalf("the diary has an age of %s and %s of rain, but got %+v", age, rain, trail.Truth)
			}
			if trail.Lead() > 0 || trail.Travels != Never {
				trail.QuarryMove, trail.Travels = between(t, 1, 24, "move"), anyTravels.Draw(t, "travels")
			}
			g.state.Clock.Now += clock.Time(rapid.SampledFrom([]int{0, 0, 100}).Draw(t, "correction"))
			g.state.Clock.RainFor = anyRain.Draw(t, "rain")
		}
	})
}
