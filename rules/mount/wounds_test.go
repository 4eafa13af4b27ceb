package mount

import (
	"testing"

	"spoor/rules/bestiary"
	"spoor/rules/dice"
)

func warDog(hitPoints int) Animal {
	a := New("2+2", bestiary.NotRidden, bestiary.Bought)
	a.SetHitPoints(hitPoints)
	return a
}

func TestOnlyAFightsFirstWoundIsChecked(t *testing.T) {
	a := warDog(14)
	if w := a.Hurt(5, faces(4, 5)); w.Roll != (dice.Pair{4, 5}) || a.Morale != 8 || a.Left() != 9 || a.Fled {
		t.Fatalf("the first wound: %+v, %+v", w, a)
	}
	if w := a.Hurt(1, faces()); w.Checked || a.Left() != 8 {
		t.Fatalf("the second wound: %+v, %+v", w, a)
	}
	a.Rest(2)
	if w := a.Hurt(1, faces(1, 1)); !w.Checked || !a.Fled || a.Left() != 9 {
		t.Fatalf("after a rest: %+v, %+v", w, a)
	}
}

func TestAnAnimalThatIsDownChecksNothing(t *testing.T) {
	a := warDog(4)
	if w := a.Hurt(7, faces()); w.Checked || w.Excess != 3 || !a.Down() || a.Left() != 0 {
		t.Fatalf("%+v, %+v", w, a)
	}
	a.Rest(MaxHitPoints)
	if a.Down() || a.Left() != 4 {
		t.Errorf("healed: %+v", a)
	}
}

func TestWoundsWithoutHitPoints(t *testing.T) {
	a := warDog(0)
	a.Hurt(MaxHitPoints, faces(6, 6))
	a.Hurt(1, faces())
	if a.Down() || a.Wounds != MaxHitPoints {
		t.Fatalf("%+v", a)
	}
	a.SetHitPoints(10)
	if a.Wounds != 10 {
		t.Errorf("10 hit points bear %d wounds", a.Wounds)
	}
}

func TestTheWaysBackFromFlight(t *testing.T) {
	for name, back := range map[string]func(*Animal){
		"a rest":        func(a *Animal) { a.Rest(0) },
		"a later check": func(a *Animal) { a.CheckMorale(faces(6, 6)) },
		"control":       func(a *Animal) { _, _ = a.Control(&Ride{Level: 1}, GainControl, faces(1)) },
	} {
		a := New("2", bestiary.Horse, bestiary.Bought)
		a.CheckMorale(faces(1, 1))
		_, _ = a.Control(&Ride{Level: 1}, GainControl, faces(100))
		fled := a.Fled
		back(&a)
		if !fled || a.Fled {
			t.Errorf("%s: fled %v, then %v", name, fled, a.Fled)
		}
	}
}

func TestLoweringHitPointsWoundsNobody(t *testing.T) {
	for _, c := range []struct{ wounds, to, left int }{{5, 5, 5}, {5, 9, 7}, {5, 20, 15}, {0, 3, 3}, {12, 5, 0}} {
		h := Health{HitPoints: 12, Wounds: c.wounds}
		if h.SetHitPoints(c.to); h.Left() != c.left {
			t.Errorf("%+v: %d are left", c, h.Left())
		}
	}
}

func TestAnHourSinceTheLatestWoundEndsAFight(t *testing.T) {
	a := warDog(14)
	a.Pass(50)
	a.Hurt(1, faces(1, 1))
	a.Pass(59)
	if a.Hurt(1, faces()).Checked {
		t.Error("the fight ended within the hour")
	}
	a.Pass(30)
	if a.Pass(29); !a.HurtInFight {
		t.Error("the hour was not counted from the latest wound")
	}
	if a.Pass(1); a.Health != (Health{HitPoints: 14, Wounds: 2, Fled: true}) {
		t.Errorf("after an hour: %+v", a.Health)
	}
}
