package tracking

import (
	"testing"

	"spoor/rules/clock"
)

func TestAnAgeIsRoundedAsATrackerWouldTellIt(t *testing.T) {
	for age, want := range map[clock.Minutes]string{
		1: "about 5 minutes", 12: "about 10 minutes", 13: "about 15 minutes", 58: "about 1 hour",
		89: "about 1 hour", 90: "about 2 hours", 3*clock.Hour + 6: "about 3 hours",
		clock.Day + 10: "about 1 day", 26 * clock.Hour: "about 26 hours", 2*clock.Day - 10: "about 2 days",
		59 * clock.Hour: "about 2 days", 60 * clock.Hour: "about 3 days",
	} {
		if got := approximateAge(age); got != want {
			t.Errorf("%s: got %q, want %q", age, got, want)
		}
	}
}
