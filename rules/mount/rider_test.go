package mount

import (
	"testing"

	"spoor/rules/bestiary"
)

func TestOnlyTheFirstRiderKeepsControl(t *testing.T) {
	for name, c := range map[string]struct {
		past  History
		keeps bool
	}{
		"fresh from the market":                {History{}, true},
		"given to a player, never rolled for":  {History{Claimed: true}, true},
		"checked for morale, but never ridden": {History{Rolls: 3}, true},
		"its rider's character was removed":    {History{Claimed: true, Rolls: 1}, false},
		"taken over from another rider":        {History{HasRider: true, Claimed: true}, false},
	} {
		a := New("2", bestiary.Horse, bestiary.Bought)
		a.Afoot = true
		a.Seat(c.past)
		if a.InControl != c.keeps || a.Afoot {
			t.Errorf("%s: in control %v, afoot %v", name, a.InControl, a.Afoot)
		}
	}
}

func TestAnAnimalTakesItsCreaturesFigures(t *testing.T) {
	plain := Of(bestiary.Creature{HitDice: "2"})
	want := New("2", bestiary.Ordinary, bestiary.Bought)
	want.HitPoints = 9
	if plain != want {
		t.Errorf("with only hit dice: %+v", plain)
	}
	mindless := Of(bestiary.Creature{HitDice: "2", Flying: true, Intelligence: bestiary.Mindless})
	if mindless.Obeys != Never || mindless.InControl || !mindless.Flying {
		t.Errorf("a mindless flier: %+v", mindless)
	}
}

func TestWhichAnimalsGoAlongAndCarry(t *testing.T) {
	for name, c := range map[string]struct {
		change         func(*Animal)
		along, carries bool
	}{
		"in control":     {func(*Animal) {}, true, true},
		"willing":        {func(a *Animal) { a.Obeys, a.InControl = Always, false }, true, true},
		"out of control": {func(a *Animal) { a.InControl = false }, true, false},
		"mindless":       {func(a *Animal) { a.Obeys = Never }, true, false},
		"rider afoot":    {func(a *Animal) { a.Obeys, a.Afoot = Always, true }, true, false},
		"a dog":          {func(a *Animal) { a.Riding = "none" }, true, false},
		"fled":           {func(a *Animal) { a.Fled = true }, false, false},
		"down":           {func(a *Animal) { a.HitPoints, a.Wounds = 3, 3 }, false, false},
		"away":           {func(a *Animal) { a.Status = Away }, false, false},
	} {
		a := New("2", "horse", "bought")
		if c.change(&a); a.Along(true) != c.along || a.Carries() != c.carries {
			t.Errorf("%s: along %v, carries %v", name, a.Along(true), a.Carries())
		}
	}
}

func TestAWaitingBondNeverLowersARidersOwn(t *testing.T) {
	for own, want := range map[int]int{0: 15, 5: 15, 20: 20} {
		a, p := Animal{WaitingBond: 15}, Partnership{Bond: own}
		if a.GiveWaitingBond(&p); p.Bond != want || a.WaitingBond != 0 {
			t.Errorf("a bond of %d became %d, and %d waits", own, p.Bond, a.WaitingBond)
		}
	}
}
