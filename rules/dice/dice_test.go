package dice

import (
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/google/go-cmp/cmp"
)

func seeded() Roller { return Fair(rand.NewPCG(1, 2)) }

func TestFairDiceAreUniform(t *testing.T) {
	// Chi-squared at p = 0.001, for one fewer degree of freedom than the die has faces.
	for die, critical := range map[Die]float64{D4: 16.27, D6: 20.52, D8: 24.32, D10: 27.88, D12: 31.26, D20: 43.82, D100: 148.23} {
		const each = 2000
		roller, counts := seeded(), make([]float64, die)
		for range each * int(die) {
			counts[roller.Roll(die)-1]++
		}
		var chi float64
		for _, n := range counts {
			chi += (n - each) * (n - each) / each
		}
		if chi > critical {
			t.Errorf("%s: chi-squared %.1f is over %.1f", die, chi, critical)
		}
	}
}

func TestPairAtMost(t *testing.T) {
	for n, ways := range map[int]float64{1: 0, 2: 1, 7: 21, 8: 26, 11: 35, 12: 36} {
		if got := PairAtMost(n); got != ways/36 {
			t.Errorf("PairAtMost(%d) = %v, want %v in 36", n, got, ways)
		}
	}
}

func TestTableUsesFacesInOrder(t *testing.T) {
	faces, err := ParseFaces(" 4,11  00, 07 3")
	if err != nil {
		t.Fatal(err)
	}
	table := NewTable(faces, seeded())
	got := []int{table.Roll(D12), table.Roll(D12), table.Roll(D100), table.Roll(D100)}
	if diff := cmp.Diff([]int{4, 11, 100, 7}, got); diff != "" || table.Err() != nil || !cmp.Equal(table.Unused(), []Face{3}) {
		t.Errorf("%s error %v, unused %v", diff, table.Err(), table.Unused())
	}
}

func TestTableRefusesAFaceThatTheDieLacks(t *testing.T) {
	for text, die := range map[string]Die{"7": D6, "101": D100, "00": D10} {
		faces, _ := ParseFaces(text)
		table := NewTable(faces, seeded())
		if !die.Has(table.Roll(die)) || table.Err() == nil {
			t.Errorf("%s on a %s was taken", text, die)
		}
	}
	for _, text := range []string{"0", "-1", "four", "1.5", ",", "99999999999999999999", strings.Repeat("1 ", 1001)} {
		if _, err := ParseFaces(text); err == nil {
			t.Errorf("%.20q was taken", text)
		}
	}
}

func TestExpressions(t *testing.T) {
	for _, c := range []struct {
		text, tidy, faces string
		total             int
	}{
		{"D20", "1d20", "12", 12},
		{"d20 -5", "1d20-5", "12", 7},
		{"d20 – 5", "1d20-5", "12", 7},
		{" 2D6 + 1 ", "2d6+1", "3 5", 9},
		{"d%", "1d100", "00", 100},
		{"4d6kh3", "4d6kh3", "1 6 3 3", 12},
		{"2d12kl1", "2d12kl1", "11 4", 4},
		{"2d20kh", "2d20kh1", "3 19", 19},
		{"-d4+10-2d6", "-1d4+10-2d6", "2 1 1", 6},
	} {
		expression, err := Parse(c.text)
		faces, _ := ParseFaces(c.faces)
		if got := expression.Roll(NewTable(faces, nil)).Total; err != nil || got != c.total || expression.String() != c.tidy {
			t.Errorf("%q: %s = %d, %v; want %s = %d", c.text, expression, got, err, c.tidy, c.total)
		}
	}
}

func TestExpressionsRefused(t *testing.T) {
	for text, want := range map[string]string{
		"0d6": "1 to 1,000 dice", "1001d6": "1,000 dice", "600d6+600d6": "1,000 dice", "9999999d999999999": "1,000 dice",
		"d0": "faces", "d99999999999999999999": "faces", "d6+99999999999999999999": "1,000,000", "2d6kh3": "keep", "2d6kh0": "keep",
		"": "such as", "5": "such as", "d6 d6": "such as", "2d6 3": "such as", "d6+": "such as", "3d6 gnolls": "note",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}

func FuzzParse(f *testing.F) {
	for _, seed := range []string{"d20", "2d6+1", "d%", "4d6kh3-2d12kl1", "500d100", "0d6", "9999999d999999999", " -D4 − 3"} {
		f.Add(seed)
	}
	f.Fuzz(func(t *testing.T, text string) {
		expression, err := Parse(text)
		if err != nil {
			return
		}
		if again, err := Parse(expression.String()); err != nil || !cmp.Equal(again, expression) {
			t.Fatalf("%q reads back as %v, %v", expression, again, err)
		}
		rolled := 0
		for _, term := range expression.Roll(seeded()).Terms {
			kept := 0
			for _, die := range term.Dice {
				if rolled++; !die.Dropped {
					kept += die.Face
				}
			}
			if term.Die != 0 && kept != term.Sum {
				t.Fatalf("%s: the kept dice make %d, not %d", term.Term, kept, term.Sum)
			}
		}
		if rolled < 1 || rolled > maxDice {
			t.Fatalf("%q rolled %d dice", text, rolled)
		}
	})
}
