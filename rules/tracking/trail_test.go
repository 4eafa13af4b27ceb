package tracking

import (
	"testing"

	"github.com/google/go-cmp/cmp"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
	"spoor/rules/dice"
)

// faces has nothing to fall back on, so one die too many panics.
func faces(given ...dice.Face) *dice.Table { return dice.NewTable(given, nil) }

func laid(change func(*Facts)) Spot {
	facts := Facts{
		Conditions: Conditions{Ground: Soft, Quarry: "raiders", Count: 3, Age: 14 * clock.Hour, Rarity: bestiary.Common},
		Direction:  "north", Pace: "ambling", Build: "heavy", Riders: "two",
	}
	change(&facts)
	return Spot{Edition: unearthedArcana, Facts: facts}
}

func TestEachRowOfTheReadingTable(t *testing.T) {
	truth := []string{"raiders", "north", "3", "ambling", "about 14 hours", "heavy", "two"}
	for _, row := range []struct {
		rarity       bestiary.Rarity
		level, clues int
	}{
		{bestiary.Common, 1, 2}, {bestiary.Common, 2, 4}, {bestiary.Common, 3, 5},
		{bestiary.Uncommon, 3, 0}, {bestiary.Uncommon, 4, 5}, {bestiary.Rare, 4, 0}, {bestiary.Rare, 5, 5},
		{bestiary.VeryRare, 5, 0}, {bestiary.VeryRare, 6, 5}, {bestiary.Local, 6, 0}, {bestiary.Local, 7, 5},
		{bestiary.Common, 8, 6}, {bestiary.Common, 9, 7},
		{bestiary.Seen, 9, 0}, {bestiary.Seen, 10, 7}, {bestiary.Unknown, 40, 0},
	} {
		var want Findings
		if row.clues > 0 {
			want = Findings{}
		}
		for i, clue := range Clues()[:row.clues] {
			want[clue] = truth[i]
		}
		var attempt Attempt
		laid(func(f *Facts) { f.Rarity = row.rarity }).Roll(&attempt, Tracker{Level: row.level}, "", faces(1, 1))
		if diff := cmp.Diff(want, attempt.Learned); diff != "" || (attempt.Reading != 0) != (row.clues > 0) {
			t.Errorf("%s at level %d, reading die %d: %s", row.rarity, row.level, attempt.Reading, diff)
		}
	}
}

func TestWithNoRarityTheDMTellsIt(t *testing.T) {
	var attempt Attempt
	laid(func(f *Facts) { f.Rarity, f.Ground, f.Age = "", Dust, 1 }).Roll(&attempt, Tracker{Level: 3}, "", faces(1, 1))
	if diff := cmp.Diff(Findings{What: "", Direction: "", Number: "", Pace: ""}, attempt.Learned); diff != "" {
		t.Error(diff)
	}
}

func TestOneRollForAWholeTrail(t *testing.T) {
	var attempt Attempt
	for _, step := range []struct {
		name   string
		change func(*Facts)
		dice   *dice.Table
		want   Outcome
	}{
		{"night rolls nothing", func(f *Facts) { f.Light = Darkness }, faces(), Impossible},
		{"45 misses 34", func(f *Facts) { f.Rain = clock.Hour }, faces(45), Lost},
		{"asking again buys nothing", func(f *Facts) { f.Rain = clock.Hour }, faces(), Lost},
		{"45 makes 59, and earns the reading", func(*Facts) {}, faces(59), Found},
		{"the reading is rolled once, and tells no news", func(f *Facts) { f.Direction = "west" }, faces(), Found},
		{"rain loses it again", func(f *Facts) { f.Rain, f.Direction = clock.Hour, "south" }, faces(), Lost},
	} {
		got := laid(step.change).Roll(&attempt, Tracker{Level: 3}, "", step.dice)
		if got.Outcome != step.want || len(step.dice.Unused()) > 0 {
			t.Fatalf("%s: %+v, with %v unused", step.name, got, step.dice.Unused())
		}
	}
	attempt.Retry()
	got := laid(func(f *Facts) { f.Direction = "south" }).Roll(&attempt, Tracker{Level: 3}, "", faces(1, 60))
	if got.Read || attempt.Learned[Direction] != "north" {
		t.Errorf("after a failed reading: %+v, %v", got, attempt.Learned)
	}
	attempt.Retry()
	laid(func(f *Facts) { f.Direction = "south" }).Roll(&attempt, Tracker{Level: 3}, "", faces(1, 1))
	if attempt.Learned[Direction] != "south" {
		t.Errorf("after a fresh reading: %v", attempt.Learned)
	}
}
