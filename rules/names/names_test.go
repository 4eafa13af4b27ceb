package names

import (
	"slices"
	"strings"
	"testing"
)

func TestKeyFoldsHowPeopleType(t *testing.T) {
	for _, pair := range [][2]string{
		{"D’Arcy", "d'arcy"}, {"D´Arcy", "DʼARCY"}, {"Éowyn", "e\u0301owyn"}, {"war  dog", "WarDog"}, {"Straße", "STRASSE"},
		{"Rex\u200b", "Rex"}, {"Ｒｅｘ", "rex"}, {"❤️", "❤"},
	} {
		if Key(pair[0]) != Key(pair[1]) {
			t.Errorf("%q and %q differ", pair[0], pair[1])
		}
	}
	if Key("Rose") == Key("Rosé") {
		t.Error("an accent was dropped")
	}
}

func TestMatchPrefersTheExactName(t *testing.T) {
	known := []string{"Daniel", "Dan", "Dara", "12", "123"}
	for typed, want := range map[string][]int{"dan": {1}, "dani": {0}, "da": {0, 1, 2}, "12": {3}, "x": nil} {
		if got := Match(typed, known); !slices.Equal(got, want) {
			t.Errorf("%q matches %v, want %v", typed, got, want)
		}
	}
}

func TestMatchForgivesPunctuationLast(t *testing.T) {
	known := []string{"Dan", "Daniel", "Éowyn", "Grey-Mane", "Rose", "Rosé", "?"}
	for typed, want := range map[string][]int{
		"“Dan”": {0}, "@dan": {0}, "eowyn": {2}, "grey mane": {3}, "Grey—Mane.": {3}, "rose": {4}, "ROSÉ": {5},
		"rose!": {4, 5}, "!": nil, "@da": nil,
	} {
		if got := Match(typed, known); !slices.Equal(got, want) {
			t.Errorf("%q matches %v, want %v", typed, got, want)
		}
	}
}

func TestNearest(t *testing.T) {
	known := []string{"mastodon", "riding horse", "deer", "black bear", "Éowyn", "Pony the Great", "giant bat"}
	for typed, want := range map[string]string{
		"mastadon": "mastodon", "horse": "riding horse", "bear": "black bear", "eowyn": "Éowyn",
		"poni": "Pony the Great", "dragon": "", "x": "", "giant goat": "", "giant bta": "giant bat",
	} {
		if got, _ := Nearest(typed, known); got != want {
			t.Errorf("nearest to %q is %q, want %q", typed, got, want)
		}
	}
}

func TestTidyKeepsOneLine(t *testing.T) {
	if got := Tidy(" a\n# b\t\u202ec\x1b[0m 👩‍🚀 "); got != "a # b c[0m 👩‍🚀" {
		t.Errorf("got %q", got)
	}
}

func TestRegisterNumbersRepeats(t *testing.T) {
	var taken Register
	long := strings.Repeat("x", MaxLength)
	got := []string{taken.Add("Rex"), taken.Add("rex (2)"), taken.Add("REX"), taken.Add(long), taken.Add(long)}
	if want := []string{"Rex", "rex (2)", "REX (3)", long, long[:55] + "… (2)"}; !slices.Equal(got, want) {
		t.Errorf("got %q", got)
	}
}

func TestPlain(t *testing.T) {
	for typed, want := range map[string]string{
		" ２Ｄ６　＋１ ": "2d6 +1", "1—1 – 2−3‑4": "1-1 - 2-3-4", "“12″ 120’": `"12" 120'`, "1½ ¾ 1⁄3": "1 1/2 3/4 1/3",
		"d6²": "d6²", "or\u00adc\u200b\n\tÉ": "orc é",
	} {
		if got := Plain(typed); got != want {
			t.Errorf("%q is %q, want %q", typed, got, want)
		}
	}
}
