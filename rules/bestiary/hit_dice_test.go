package bestiary

import (
	"strings"
	"testing"
)

var printedHitDice = []struct {
	typed         string
	want          HitDice
	whole, points int
}{
	{"12", "12", 12, 0}, {"3 + 3 HD", "3+3", 3, 0}, {"3+1*", "3+1", 3, 0}, {"HD 3", "3", 3, 0},
	{"Hit Dice: ６＋６**", "6+6", 6, 0}, {"1—1", "1-1", 1, 0}, {"2−1", "2-1", 2, 0},
	{"¼", "1/4", 0, 0}, {"1/2", "1/2", 0, 0}, {"1-4 hp", "1/2", 0, 0}, {"1d4 hit points", "1/2", 0, 0},
	{"1 hp", "1/8", 0, 1}, {"½ (2hp)", "1/2", 0, 2},
	{"2d8", "2", 2, 0}, {"2d8+2", "2+2", 2, 0}, {"2d8-4", "2", 2, 0}, {"8+1-2", "8", 8, 0},
	{"4+1 (19hp)", "4+1", 4, 19}, {"4+1* (hp 19)", "4+1", 4, 19}, {"HD 4+1; hp 19", "4+1", 4, 19},
	{"4+1, 19 hp", "4+1", 4, 19}, {"2d8+2 (11 hp)", "2+2", 2, 11},
	{"19 (3d10 + 3)", "3", 3, 19}, {"Hit Points 676 (33d20 + 330)", "33", 33, 676},
	{"12* (+10)", "12", 12, 0}, {"1/2 (1d4 hit points)", "1/2", 0, 0}, {"10 (+1d4 hp)", "10", 10, 0},
	{"4+1 [+4] (19 hp)", "4+1", 4, 19}, {"3 [14hp]", "3", 3, 14}, {"1 (1-8 hp)", "1", 1, 0}, {"7 (see below)", "7", 7, 0},
	{"19 (3d10 + 3) (barded)", "3", 3, 19},
}

func TestHitDiceAsPrinted(t *testing.T) {
	for _, c := range printedHitDice {
		got, points, err := ReadHitDice(c.typed)
		if got != c.want || got.Whole() != c.whole || points != c.points || err != nil {
			t.Errorf("%+v: got %q, %d, %v", c, got, points, err)
		}
	}
}

func TestHitDiceRefused(t *testing.T) {
	for typed, want := range map[string]string{
		"3-8": "range", "12 to 16": "range", "3–8 (19 hp)": "range", "6 or 7": "range", "1-2": "range",
		"45 hp": "hit dice too", "3 (0 hp)": "9,999", "3 (99999999999999999999)": "9,999",
		"": "1 to 99", "0": "1 to 99", "-3": "1 to 99", "100": "1 to 99", "3+": "1 to 99", "1 2": "1 to 99",
		"1½": "1 to 99", "3*2": "1 to 99", "3 (hp 12, 14)": "1 to 99", "(+10)": "1 to 99", "1 (+1) 2": "1 to 99",
	} {
		if got, _, err := ReadHitDice(typed); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: %q, %v; want %q", typed, got, err, want)
		}
	}
}

func TestStoredHitDice(t *testing.T) {
	for text, whole := range map[string]int{"12": 12, "3+3": 3, "3 + 3 HD": 3, "1-1": 1, "½": 0, "3-8": 3} {
		if hd, err := ParseHitDice(text); err != nil || hd.Whole() != whole {
			t.Errorf("%q: %d, %v; want %d", text, hd.Whole(), err, whole)
		}
	}
	for _, text := range []string{"", "0", "-3", "3d8", "100", "3+"} {
		if _, err := ParseHitDice(text); err == nil {
			t.Errorf("%q was taken", text)
		}
	}
}

func FuzzReadHitDice(f *testing.F) {
	for _, c := range printedHitDice {
		f.Add(c.typed)
	}
	f.Fuzz(func(t *testing.T, typed string) {
		got, points, err := ReadHitDice(typed)
		if err != nil {
			return
		}
		again, _, _ := ReadHitDice(string(got))
		stored, _ := ParseHitDice(string(got))
		if again != got || stored != got || points < 0 || points > maxHitPoints {
			t.Fatalf("%q is %q with %d hp, which reads back as %q and is stored as %q", typed, got, points, again, stored)
		}
	})
}
