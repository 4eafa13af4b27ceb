package hunt

import (
	"testing"

	"spoor/rules/clock"
)

// The wolves start 7 miles behind a party that waits for 2 hours, and gain a mile every 20 minutes.
func TestTheClockStopsInTheMinuteThatAHunterIsNoticed(t *testing.T) {
	for signs, want := range map[Distance]struct {
		after         clock.Minutes
		pursued, sign bool
	}{
		0: {120, false, false}, Mile / 2: {120, false, false}, DefaultSigns: {80, true, true}, 7 * Mile: {120, false, true},
	} {
		g, order := newTestGame(softTrail(6, 60)), wolves(18)
		order.Signs = &signs
		g.huntedBy(order, 7*Mile)
		report, sign := g.pass(2*clock.Hour), g.PartyView().HunterSign()
		if report.Length != want.after || report.Pursued != want.pursued || (sign != nil) != want.sign {
			t.Errorf("with signs at %s miles: %+v after %s, pursued %t", signs, sign, report.Length, report.Pursued)
		}
	}
}
