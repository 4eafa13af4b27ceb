package tracking

import (
	"slices"
	"testing"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

func TestTargetsOfOtherEditions(t *testing.T) {
	ranger, obvious := Tracker{Level: 2, Wisdom: 16, Survival: Skill{5, true}}, bestiary.ObviousTraces
	for name, c := range map[string]struct {
		edition EditionName
		Conditions
		Tracker
		target int
		speed  string
	}{
		"the book's example": {"2e", Conditions{Ground: Soft, Light: PoorLight, Rain: clock.Hour}, ranger, 9, "1/2"},
		"no ranger": {"2e", Conditions{Ground: Brush, Count: 5}, Tracker{Level: 9, Untrained: true, Wisdom: 12}, 11,
			"1/2"},
		"hidden":           {"5e", Conditions{Ground: Brush, Hidden: true}, ranger, 20, "full"},
		"three levels":     {"2e", Conditions{Ground: Hard}, Tracker{Level: 8, Wisdom: 12}, 14, "1/2"},
		"15 is quick":      {"2e", Conditions{Ground: Wood, Rain: clock.Hour, Modifier: -1}, ranger, 15, "3/4"},
		"6 is slow":        {"2e", Conditions{Ground: Trackless}, ranger, 6, "1/4"},
		"7 is not":         {"2e", Conditions{Ground: Stone, Count: 3}, ranger, 7, "1/2"},
		"hidden and old":   {"2e", Conditions{Ground: Hard, Hidden: true, Age: 35 * clock.Hour}, ranger, 9, "1/2"},
		"a door and dust":  {"2e", Conditions{Ground: Dust, Door: BookDoor, Crossed: true}, ranger, 13, "1/2"},
		"a scent at night": {"2e", Conditions{Ground: Hard, Light: Darkness, Scent: true}, ranger, 10, "1/2"},
		"a 20 fails":       {"2e", Conditions{Ground: Soft, Count: 9}, ranger, 19, "3/4"},
		"slime":            {"2e", Conditions{Ground: Stone, Traces: obvious, Age: clock.Day}, ranger, 19, "3/4"},
		"two days":         {"5e", Conditions{Ground: Brush, Age: 71 * clock.Hour}, ranger, 25, "full"},
		"a day indoors":    {"5e", Conditions{Ground: Dust, Age: clock.Day, Unfamiliar: true}, ranger, 15, "full"},
		"blood":            {"5e", Conditions{Ground: Stone, Traces: obvious}, ranger, 15, "full"},
		"a plus helps":     {"5e", Conditions{Ground: Wood, Modifier: 2}, ranger, 13, "full"},
		"nothing else": {
			"5e", Conditions{Ground: Trackless, Count: 9, Rain: clock.Day, Light: PoorLight}, ranger, 20, "full",
		},
	} {
		got := c.edition.Rules().Assess(c.Conditions, c.Tracker)
		if got.Target != c.target || got.Rate.Fraction.String() != c.speed {
			t.Errorf("%s in %s: %+v, want %d at %s", name, c.edition, got, c.target, c.speed)
		}
	}
}

func TestEveryEditionIsStoppedByDarknessAndNoTrace(t *testing.T) {
	tracker := Tracker{Level: 9, Wisdom: 18, Survival: Skill{9, true}}
	for _, edition := range Editions() {
		c := Conditions{Ground: Soft, Light: Darkness, Kind: Kind{Traces: bestiary.NoTraces}}
		got := edition.Assess(c, tracker)
		if !slices.Equal(got.Obstacles, []Obstacle{TotalDarkness, NoTrace}) || got.Holds(1) || got.Holds(20) {
			t.Errorf("%s: %+v", edition.Name, got)
		}
		c.Scent = true
		if !edition.Assess(c, tracker).Possible() {
			t.Errorf("%s: a scent did not help", edition.Name)
		}
	}
}

func TestFifthEditionAddsSurvivalToTheKeptDie(t *testing.T) {
	spot := Spot{Edition: EditionName("5e").Rules(), Facts: Facts{
		Conditions: Conditions{Ground: Brush, Quarry: "ogre", Count: 3}, Direction: "north",
	}}
	for mode, want := range map[RollMode]Outcome{"": Lost, Advantage: Found, Disadvantage: Lost} {
		var attempt Attempt
		got := spot.Roll(&attempt, Tracker{Survival: Skill{5, true}}, mode, faces(9, 10))
		told := attempt.Learned[Direction] == "north" && attempt.Learned[Number] == "3" && len(attempt.Learned) == 2
		if got.Outcome != want || told != (want == Found) || (attempt.Dropped != 0) != (mode != "") {
			t.Errorf("with %q: %+v, %+v", mode, got, attempt)
		}
	}
}

func TestPlainerTracksStartAChaseNearer(t *testing.T) {
	for tracks, want := range map[Clarity]string{Obvious: "d8", Occasional: "d10", Faint: "d12", "": "d10"} {
		if got := tracks.StartingDie().String(); got != want {
			t.Errorf("%q tracks: %s", tracks, got)
		}
	}
}
