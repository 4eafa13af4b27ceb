package dice

import (
	"errors"
	"fmt"
	"slices"
	"strings"
	"testing"
)

func tableOf(t *testing.T, text string) *Table {
	t.Helper()
	faces, err := ParseFaces(text)
	if err != nil {
		t.Fatalf("%q: %v", text, err)
	}
	return NewTable(faces, fairDice())
}

func TestTableUsesFacesInOrder(t *testing.T) {
	table := tableOf(t, " 4,11  00, 07 3")
	got := []int{table.Roll(D12), table.Roll(D12), table.Roll(D100), table.Roll(D100)}
	if !slices.Equal(got, []int{4, 11, 100, 7}) || table.Err() != nil || !slices.Equal(table.Unused(), []Face{3}) {
		t.Errorf("rolled %v, error %v, unused %v", got, table.Err(), table.Unused())
	}
}

var typedFaces = []struct {
	text string
	die  Die
	want int // 0 if the die lacks it
}{
	{"0", D10, 10}, {"10", D10, 10}, {"07", D100, 7}, {"00+7", D100, 7}, {"70+3", D100, 73}, {"７０ ＋ ３", D100, 73},
	{"70+0", D100, 70}, {"00+0", D100, 100}, {"00", D100, 100}, {"07", D20, 7},
	{"7", D6, 0}, {"101", D100, 0}, {"00", D10, 0}, {"0", D6, 0}, {"0", D100, 0}, {"10+3", D20, 0}, {"00+7", D10, 0},
}

func TestFacesAsTyped(t *testing.T) {
	for _, c := range typedFaces {
		table := tableOf(t, c.text)
		got := table.Roll(c.die)
		if !c.die.Has(got) || (table.Err() != nil) != (c.want == 0) || c.want != 0 && got != c.want {
			t.Errorf("%+v: got %d, %v", c, got, table.Err())
		}
	}
	for _, text := range []string{
		"-1", "four", "1.5", ",", "3+4", "70+10", "70+3+1", "000", "99999999999999999999", strings.Repeat("1 ", 1001),
	} {
		if _, err := ParseFaces(text); err == nil {
			t.Errorf("%.20q was taken", text)
		}
	}
}

func TestHalfAPercentileRollIsCaught(t *testing.T) {
	for _, c := range []struct {
		text string
		dice []Die
		want string
	}{
		{"70 3", []Die{D100}, "Type 73 "}, {"00 7", []Die{D100}, "Type 7 "}, {"00 0", []Die{D100}, "Type 100 "},
		{"45 20 1", []Die{D100, D100}, "Type 21 "},
		{"70 3", []Die{D100, D100}, ""}, {"71 3", []Die{D100}, ""}, {"70 30", []Die{D100}, ""},
		{"70+0 3", []Die{D100}, ""}, {"10 3", []Die{D20}, ""}, {"70 3", nil, ""},
	} {
		table := tableOf(t, c.text)
		for _, die := range c.dice {
			table.Roll(die)
		}
		if err := table.CheckSplitPercentile(); (err == nil) != (c.want == "") || !strings.Contains(fmt.Sprint(err), c.want) {
			t.Errorf("%+v: %v", c, err)
		}
	}
}

func TestAnErrorNeverTellsHowManySecretDiceWereRolled(t *testing.T) {
	for text, refused := range map[string]bool{"70 3": false, "70 101": true, "00 7": true, "00 70": false} {
		for rolls := range 3 {
			table := tableOf(t, text)
			table.Expect(D100)
			for range rolls {
				table.Roll(D100)
			}
			if err := errors.Join(table.Err(), table.CheckSplitPercentile()); (err != nil) != refused {
				t.Errorf("%q after %d rolls: %v", text, rolls, err)
			}
		}
	}
}

func FuzzParseFaces(f *testing.F) {
	for _, c := range typedFaces {
		f.Add(c.text + ", 4")
	}
	f.Fuzz(func(t *testing.T, text string) {
		faces, err := ParseFaces(text)
		if err != nil {
			return
		}
		if again, err := ParseFaces(strings.Trim(fmt.Sprint(faces), "[]")); err != nil || !slices.Equal(again, faces) {
			t.Fatalf("%q is %v, which reads back as %v, %v", text, faces, again, err)
		}
		for _, die := range []Die{D10, D100, maxFaces} {
			if got := NewTable(faces, fairDice()).Roll(die); !die.Has(got) {
				t.Fatalf("%q gives %d on a %s", text, got, die)
			}
		}
	})
}
