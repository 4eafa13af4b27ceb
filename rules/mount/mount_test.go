package mount

import (
	"errors"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/bestiary"
	"spoor/rules/dice"
)

func faces(given ...dice.Face) *dice.Table { return dice.NewTable(given, nil) }

func TestChance(t *testing.T) {
	mastodon := New("12", bestiary.Exotic, bestiary.Captured)
	wildHorse := New("2", bestiary.Horse, bestiary.Wild)
	for name, c := range map[string]struct {
		Animal
		ride Ride
		want int
	}{
		"the source's mastodon":     {mastodon, Ride{Level: 7}, 45},
		"the source's warhorse":     {New("3+3", bestiary.Horse, bestiary.Bought), Ride{Level: 1}, 90},
		"the source's wild horse":   {wildHorse, Ride{Level: 1}, 5},
		"no bonus for a high level": {New("3", bestiary.Ordinary, bestiary.Bought), Ride{Level: 9}, 90},
		"bond adds after the floor": {wildHorse, Ride{Level: 1, Modifier: -50, Partnership: Partnership{15, 2}}, 22},
		"at most 100":               {mastodon, Ride{Level: 12, Partnership: Partnership{15, 40}}, 100},
	} {
		c.ride.House = DefaultHouseRules()
		if got := c.Chance(c.ride); got.Percent != c.want {
			t.Errorf("%s: %+v, want %d", name, got, c.want)
		}
	}
}

func TestTheMastodon(t *testing.T) {
	a, ride := New("12", bestiary.Exotic, bestiary.Captured), Ride{Level: 7, House: DefaultHouseRules()}
	try := func(intent Intent, want Outcome, chance int, roll ...dice.Face) {
		t.Helper()
		got, err := a.Control(&ride, intent, faces(roll...))
		if err != nil || got.Outcome != want || got.Chance.Percent != chance || (got.Roll == 0) != (roll == nil) {
			t.Fatalf("on %v: %+v, %v", roll, got, err)
		}
	}
	if _, seated := a.Climb(16, SeizeModifier, faces(13)); seated {
		t.Fatal("13 seized the saddle at 16 less 4")
	}
	if _, seated := a.Climb(16, SeizeModifier, faces(12, 16)); !seated {
		t.Fatal("12 and 16 missed")
	}
	try(GainControl, OutOfControl, 45, 46)
	if _, err := a.Control(&ride, Forward, faces()); !errors.Is(err, ErrOutOfControl) {
		t.Fatalf("an order out of control: %v", err)
	}
	try(GainControl, OutOfControl, 45, 85)
	try(GainControl, InControl, 45, 45)
	try(GainControl, InControl, 45)
	try(Forward, InControl, 45)
	try(Order, OutOfControl, 45, 50)
	try(GainControl, Thrown, 45, 86)
	for range 2 {
		if a.Befriend(&ride.Partnership, DefaultBond, faces(6, 6, 6)); a.Morale != 11 {
			t.Fatalf("morale is %d", a.Morale)
		}
	}
	try(GainControl, OutOfControl, 60, 100)
	try(GainControl, InControl, 60, 60)
	try(Order, InControl, 61, 61)
}

func TestTheFirstSuccessBreaksAnAnimal(t *testing.T) {
	a, ride := New("2", bestiary.Horse, bestiary.Wild), Ride{Level: 1, House: DefaultHouseRules()}
	if _, err := a.Control(&ride, GainControl, faces(5)); err != nil || a.Chance(ride).Percent != 95 {
		t.Errorf("%+v, %v", a.Chance(ride), err)
	}
}

func TestObedience(t *testing.T) {
	if got, err := (&Animal{Obeys: Always}).Control(&Ride{}, Order, faces()); err != nil || got.Outcome != InControl {
		t.Errorf("willing: %+v, %v", got, err)
	}
	if _, err := (&Animal{Obeys: Never}).Control(&Ride{}, GainControl, faces()); !errors.Is(err, ErrMindless) {
		t.Errorf("mindless: %v", err)
	}
}

func TestReactionsBelow18(t *testing.T) {
	for last, tames := range map[dice.Face]bool{2: false, 3: true} {
		a, p := Animal{Morale: 12}, Partnership{}
		if a.Befriend(&p, DefaultBond, faces(3, 3, last)); a.Tamed != tames || a.Morale != 12 || p.Bond != 0 {
			t.Errorf("on %d: %+v, %+v", 6+last, a, p)
		}
	}
}

func TestOdds(t *testing.T) {
	for morale, ways := range map[int]int{12: 1, 11: 3, 3: 35, 2: 36} {
		if got := (Animal{Morale: morale}).HoldOdds(); int(got*36+0.5) != ways {
			t.Errorf("morale %d holds %v", morale, got)
		}
	}
	for percent, thrown := range map[int]int{45: 15, 59: 1, 60: 0} {
		if got := (Chance{Percent: percent}).ThrownPercent(); got != thrown {
			t.Errorf("at %d, thrown %d", percent, got)
		}
	}
}

func TestMoraleStaysInBounds(t *testing.T) {
	d6 := rapid.Map(rapid.IntRange(1, 6), func(n int) dice.Face { return dice.Face(n) })
	seeded.Check(t, func(t *rapid.T) {
		a := Animal{Morale: rapid.IntRange(2, 12).Draw(t, "morale")}
		t.Repeat(map[string]func(*rapid.T){"check": func(t *rapid.T) {
			was := a.Morale
			a.InControl = true
			roll, holds := a.CheckMorale(faces(d6.Draw(t, "first"), d6.Draw(t, "second")))
			want := was
			if roll.Sum() >= was && was > 3 {
				want--
			}
			if a.Morale != want || holds != (roll.Sum() >= was) || a.InControl != holds {
				t.Fatalf("%d on morale %d: %+v", roll.Sum(), was, a)
			}
		}})
	})
}
