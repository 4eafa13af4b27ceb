package clock

import (
	"testing"

	"spoor/rules/units"
)

func TestDayRunsFromDawnUntilDusk(t *testing.T) {
	for _, c := range []struct {
		dawn, dusk, now units.TimeOfDay
		day             bool
		changes         Minutes
	}{
		{360, 1080, 359, false, 1},
		{360, 1080, 360, true, 12 * Hour},
		{360, 1080, 1079, true, 1},
		{360, 1080, 1080, false, 12 * Hour},
		{180, 60, 30, true, 30}, // a northern summer, with dusk after midnight
		{180, 60, 60, false, 2 * Hour},
	} {
		clock := Clock{Now: At(3, c.now), Dawn: c.dawn, Dusk: c.dusk}
		if clock.IsDay() != c.day || clock.UntilLightChanges() != c.changes {
			t.Errorf("%+v: day is %t for %d minutes", c, clock.IsDay(), clock.UntilLightChanges())
		}
	}
}

func TestUntilThePresentTimeOfDayIsAWholeDay(t *testing.T) {
	clock := New()
	if got := clock.After(clock.Until(clock.Now.OfDay())).Now.String(); got != "Day 2 08:00" {
		t.Errorf("got %s", got)
	}
}

func TestRainEndsOnTimeUnlessItIsEndless(t *testing.T) {
	clock := New()
	clock.RainFor = Hour
	if !clock.After(59).Raining() || clock.After(Hour).Raining() || clock.After(Hour+1).Raining() {
		t.Error("an hour of rain did not last an hour")
	}
	clock.RainFor = Endless
	if !clock.After(LongestStep).Raining() {
		t.Error("endless rain ended")
	}
}
