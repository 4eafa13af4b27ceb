package bestiary

import (
	"slices"
	"testing"
)

func TestFind(t *testing.T) {
	for typed, want := range map[string]string{
		"Wolves": "wolf", "ponies": "pony", "pegasi": "pegasus", "light war horse": "light warhorse", "deer": "deer", "wol": "", "": "",
	} {
		if got, _ := Find(typed); got.Name != want {
			t.Errorf("%q is %q, want %q", typed, got.Name, want)
		}
	}
	want := Creature{"griffon", Uncommon, "7", 12, true, Exotic, Captured, NoTraces}
	if got, _ := Find("griffon"); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestEveryRowIsValid(t *testing.T) {
	for _, name := range Names() {
		c, _ := Find(name)
		_, err := ParseHitDice(string(c.HitDice))
		if c.Name != name || err != nil && c.HitDice != "" ||
			!slices.Contains([]Rarity{Common, Uncommon, Rare, VeryRare, Local}, c.Rarity) ||
			!slices.Contains([]Riding{"", Horse, Ordinary, Exotic, NotRidden}, c.Riding) ||
			!slices.Contains([]Origin{"", Bought, Captured, Wild}, c.Origin) ||
			!slices.Contains([]Traces{NormalTraces, ObviousTraces, NoTraces}, c.Traces) {
			t.Errorf("%s: %+v", name, c)
		}
	}
}

func TestHitDice(t *testing.T) {
	for text, whole := range map[string]int{"12": 12, "3+3": 3, "3 + 3 HD": 3, "1-1": 1, "½": 0} {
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
