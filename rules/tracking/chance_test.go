package tracking

import (
	"slices"
	"testing"

	"spoor/rules/bestiary"
	"spoor/rules/clock"
)

// assess works out the chance of a ranger by Unearthed Arcana, for a quarry with the book's stats.
func assess(c Conditions, level int) Assessment {
	c.Kind = KindOf(bestiary.Book().Read(c.Quarry).Creature)
	return unearthedArcana.Assess(c, Tracker{Level: level})
}

func TestChance(t *testing.T) {
	for name, c := range map[string]struct {
		Conditions
		level, want int
	}{
		"level 1":                     {Conditions{Ground: Hard}, 1, 20},
		"level 6":                     {Conditions{Ground: Hard}, 6, 70},
		"the base stops at 110":       {Conditions{Ground: Trackless}, 14, 60},
		"the sum stops at 100":        {Conditions{Ground: Soft}, 10, 100},
		"soft":                        {Conditions{Ground: Soft}, 3, 60},
		"dust":                        {Conditions{Ground: Dust}, 3, 60},
		"wood":                        {Conditions{Ground: Wood}, 3, 40},
		"four, two whole periods":     {Conditions{Ground: Brush, Count: 4, Age: 35 * clock.Hour}, 6, 76},
		"whole hours of rain":         {Conditions{Ground: Hard, Rain: 119}, 6, 45},
		"crossed indoors":             {Conditions{Ground: Dust, Crossed: true}, 6, 40},
		"crossed outdoors":            {Conditions{Ground: Hard, Crossed: true}, 6, 70},
		"crossed mud is hard ground":  {Conditions{Ground: Soft, Crossed: true}, 3, 40},
		"crossed, and then hidden":    {Conditions{Ground: Brush, Crossed: true, Hidden: true}, 10, 60},
		"crossing improves no ground": {Conditions{Ground: Trackless, Crossed: true}, 10, 60},
		"rain indoors":                {Conditions{Ground: Wood, Rain: clock.Hour}, 6, 70},
		"hidden soft":                 {Conditions{Ground: Soft, Hidden: true}, 6, 80},
		"hidden brush":                {Conditions{Ground: Brush, Hidden: true}, 6, 70},
		"hidden hard, as in Dragon":   {Conditions{Ground: Hard, Hidden: true}, 10, 60},
		"hidden wood":                 {Conditions{Ground: Wood, Hidden: true}, 10, 60},
		"hiding and a door are a row": {Conditions{Ground: Dust, Hidden: true, Door: BookDoor}, 6, 70},
		"a door that is found":        {Conditions{Ground: Stone, Door: FoundDoor}, 10, 60},
		"30 minutes indoors":          {Conditions{Ground: Wood, Age: 30}, 6, 70},
		"the DM's modifier":           {Conditions{Ground: Hard, Modifier: -15}, 6, 55},
		"light changes nothing":       {Conditions{Ground: Hard, Light: PoorLight}, 6, 70},
		"darkness with a scent":       {Conditions{Ground: Hard, Light: Darkness, Scent: true}, 6, 70},
		"a ghost with a scent":        {Conditions{Ground: Hard, Quarry: "ghost", Scent: true}, 6, 70},
		"traces override the list":    {Conditions{Ground: Hard, Quarry: "griffon", Traces: bestiary.NormalTraces}, 6, 70},
		"anyway": {
			Conditions{Ground: Wood, Age: clock.Day, Unfamiliar: true, Light: Darkness, Anyway: true}, 6, 70,
		},
		"an obvious trail beats it all": {
			Conditions{Ground: Stone, Quarry: "green slime", Hidden: true, Unfamiliar: true, Age: clock.Day}, 1, 100,
		},
	} {
		if got := assess(c.Conditions, c.level); got.Target != c.want {
			t.Errorf("%s: %+v, want %d", name, got, c.want)
		}
	}
}

func TestImpossible(t *testing.T) {
	for _, c := range []struct {
		Conditions
		want Obstacle
	}{
		{Conditions{Ground: Trackless, Hidden: true}, HiddenOnBareGround},
		{Conditions{Ground: Stone, Door: BookDoor, Anyway: true}, HiddenOnBareGround},
		{Conditions{Ground: Dust, Unfamiliar: true}, UnfamiliarIndoors},
		{Conditions{Ground: Dust, Age: 31}, StaleIndoors},
		{Conditions{Ground: Soft, Light: Darkness}, TotalDarkness},
		{Conditions{Ground: Soft, Light: Darkness, Traces: bestiary.ObviousTraces}, TotalDarkness},
		{Conditions{Ground: Soft, Quarry: "wraiths"}, NoTrace},
		{Conditions{Ground: Hard, Modifier: -110, Anyway: true}, NoChance},
	} {
		if got := assess(c.Conditions, 10); !slices.Equal(got.Obstacles, []Obstacle{c.want}) || got.Target != 0 {
			t.Errorf("%+v: %+v", c.Conditions, got)
		}
	}
}

func TestSpeed(t *testing.T) {
	for chance, want := range map[int][2]string{
		71: {"3/4", "2/3"}, 70: {"2/3", "1/2"}, 31: {"2/3", "1/2"}, 30: {"1/2", "1/4"},
	} {
		good, poor := rateUA(chance, false).Fraction, rateUA(chance, true).Fraction
		if [2]string{good.String(), poor.String()} != want {
			t.Errorf("at %d: %s and %s, want %s", chance, good, poor, want)
		}
	}
	if byScent := assess(Conditions{Ground: Soft, Light: Darkness, Scent: true}, 9); !byScent.Rate.PoorLight {
		t.Errorf("darkness with a scent is not poor light: %+v", byScent)
	}
}
