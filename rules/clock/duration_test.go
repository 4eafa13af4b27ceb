package clock

import (
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
	"spoor/rules/units"
)

var typedDurations = map[string]Minutes{
	"36": 36 * Hour, "36h": 36 * Hour, "３６ Ｈ": 36 * Hour, "1.5 hours": 90, "1,5 h": 90,
	"1,5": 90, ".5": 30, "2 Days": 2 * Day, "1 day 6 hours": 30 * Hour, "1d4h": 28 * Hour,
	"1d 4 hours": 28 * Hour, "1w2d3h": 9*Day + 3*Hour, "1 day, and 6 hrs.": 30 * Hour, "20 min": 20,
	"3 turns": 30, "1 week": 7 * Day, "1 year": Year, "0": 0, "none": 0, "fresh": 0,
	"an hour": Hour, "two days": 2 * Day, "twenty-four hours": Day, "thirty six": 36 * Hour, "2 days ago": 2 * Day,
	"half an hour": 30, "a half-hour": 30, "half a day": 12 * Hour, "½ hour": 30,
	"a quarter of an hour": 15, "three quarters of an hour": 45, "3-day-old": 3 * Day,
	"a day and a half": 36 * Hour, "two and a half days": 60 * Hour, "1 1/2 days": 36 * Hour, "1½ days": 36 * Hour,
	"1 day .5 hours": Day + 30, "1 day and half an hour": Day + 30, "1 hr. 5 min.": 65,
	"1h30": 90, "1 hour 05": 65, "2:30": 150, "0:00:07": 0, "100 sec": 2,
	"10 rounds": 10, "1 turn 2 rds": 12, "a round and a half": 2,
}

// parse reads a duration with no sign, in an edition where a round is a minute.
func parse(text string) (Minutes, error) {
	typed, err := ParseDuration(text)
	length, _ := typed.In(units.Inches)
	return length, err
}

func TestDurationsAsTyped(t *testing.T) {
	for text, want := range typedDurations {
		if got, err := parse(text); err != nil || got != want {
			t.Errorf("%q: %s, %v; want %s", text, got, err, want)
		}
	}
}

func TestDurationsRefused(t *testing.T) {
	for want, texts := range map[string][]string{
		"roll first":  {"1d4 days", "1D4 hours", "1d4", "d6 turns", "2d6+1 h", "2-3 hours", "2 – 3 h", "two or three days"},
		"such as 36":  {"", "a", "a while", "1 day 6", "1h5", "1e9", "5 ms", "2:75", "2:30 min", "2 3", "1 day and", "6²"},
		"one year":    {"366 days", "364 days 25 hours", strings.Repeat("9", 400)},
		"thousands":   {"1,000"},
		"less than 1": {"11/2 days", "1/0"},
		"less than 0": {"-3", "−3 h"},
	} {
		for _, text := range texts {
			if got, err := parse(text); err == nil || !strings.Contains(err.Error(), want) {
				t.Errorf("%.20q: %s, %v; want %q", text, got, err, want)
			}
		}
	}
}

func TestSignedDurations(t *testing.T) {
	for text, want := range map[string]struct {
		length   Minutes
		relative bool
	}{
		"6h": {6 * Hour, false}, "+6h": {6 * Hour, true}, "-6h": {-6 * Hour, true},
		" – 1 day 2 h": {-26 * Hour, true}, //nolint:gocritic // the stray space is the case
		"＋６":           {6 * Hour, true}, "+0": {0, true},
	} {
		typed, err := ParseSignedDuration(text)
		if got, _ := typed.In(units.Inches); err != nil || got != want.length || typed.Relative != want.relative {
			t.Errorf("%q: %+v, %v; want %+v", text, typed, err, want)
		}
	}
	for _, text := range []string{"+", "--6h", "+-6h", "-+6h", "+1d4 days"} {
		if got, err := ParseSignedDuration(text); err == nil {
			t.Errorf("%q was read as %+v", text, got)
		}
	}
}

func TestARoundIsAsLongAsTheEditionSays(t *testing.T) {
	for _, c := range []struct {
		text  string
		scale units.Scale
		want  Minutes
		note  string
	}{
		{"10 rounds", units.Inches, 10, "a round is 1 minute, so that is 10 minutes"},
		{"10 Rounds", units.Feet, 1, "a round is 6 seconds, so that is 1 minute"},
		{"-1h 20rds", units.Feet, -62, "a round is 6 seconds, so that is -1 hour 2 minutes"},
		{"3 turns", units.Feet, 30, "a turn is 10 minutes, so that is 30 minutes"},
		{"3 turns", units.Inches, 30, ""},
		{"15 rounds", units.Feet, 2, "a round is 6 seconds, so that is 1 minute 30 seconds, which counts as 2 minutes"},
		{"2h", units.Feet, 2 * Hour, ""},
	} {
		typed, err := ParseSignedDuration(c.text)
		if got, note := typed.In(c.scale); err != nil || got != c.want || note != c.note {
			t.Errorf("%+v: got %s, %q, %v", c, got, note, err)
		}
		if unsigned, err := ParseDuration(c.text); (err == nil && unsigned == typed) != (c.want > 0) {
			t.Errorf("%q with no sign allowed: %+v, %v", c.text, unsigned, err)
		}
	}
}

func TestAnyLengthReadsBack(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		want := Minutes(rapid.IntRange(0, int(Year)).Draw(t, "minutes"))
		if got, err := parse(want.String()); err != nil || got != want {
			t.Fatalf("%s reads back as %s, %v", want, got, err)
		}
	})
}

func FuzzParseSignedDuration(f *testing.F) {
	for text := range typedDurations {
		f.Add(text)
		f.Add("-" + text)
	}
	f.Fuzz(func(t *testing.T, text string) {
		typed, err := ParseSignedDuration(text)
		if err != nil {
			return
		}
		long, _ := typed.In(units.Inches)
		if short, note := typed.In(units.Feet); short != long && note == "" {
			t.Fatalf("%q is %s or %s, with no note", text, long, short)
		}
		again, err := ParseSignedDuration(long.String())
		if got, _ := again.In(units.Inches); err != nil || got != long || max(long, -long) > Year {
			t.Fatalf("%q is %s, which reads back as %s, %v", text, long, got, err)
		}
	})
}
