package dice

import (
	"strings"
	"testing"
)

func TestExpressions(t *testing.T) {
	for _, c := range []struct {
		text, tidy, faces string
		total             int
	}{
		{"D20", "1d20", "12", 12},
		{"d20 -5", "1d20-5", "12", 7},
		{"d20 – 5", "1d20-5", "12", 7},
		{" 2D6 + 1 ", "2d6+1", "3 5", 9},
		{"1000d66kl1", "1000d66kl1", strings.Repeat("7 ", 1000), 7},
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
		"0d6": "1 to 1,000 dice", "3d6 gnolls": "note", "3d6x10": "joined by", "d6+2*3": "joined by",
		"(d6)": "joined by", "d6!": "joined by", "2d6r1": "joined by", "4d6dl1": "joined by", "6x3d6": "joined by",
	} {
		if _, err := Parse(text); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%q: got %v, want %q", text, err, want)
		}
	}
}
