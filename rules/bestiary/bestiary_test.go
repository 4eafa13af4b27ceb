package bestiary

import (
	"slices"
	"testing"
)

func TestEveryRowIsValid(t *testing.T) {
	listed := Book().Names()
	if len(listed) != 426 {
		t.Errorf("the book has %d creatures", len(listed))
	}
	for _, name := range listed {
		c := Book().Read(name).Creature
		hitDice, _, _ := ReadHitDice(string(c.HitDice))
		if c.Name != name || hitDice != c.HitDice || c.Lair > 100 || c.Size == "" ||
			!slices.Contains([]Rarity{Common, Uncommon, Rare, VeryRare, Local}, c.Rarity) ||
			!slices.Contains([]Riding{"", Horse, Ordinary, Exotic, NotRidden}, c.Riding) ||
			!slices.Contains([]Origin{"", Bought, Captured, Wild}, c.Origin) ||
			!slices.Contains([]Traces{NormalTraces, ObviousTraces, NoTraces}, c.Traces) {
			t.Errorf("%s: %+v", name, c)
		}
		for _, alias := range Book().Aliases(name) {
			for _, typed := range []string{alias, name + " (" + alias + ")"} {
				if got := Book().Read(typed); got.Creature != c {
					t.Errorf("%q is %q, want %q", typed, got.Name, name)
				}
			}
		}
	}
}

func TestEveryColumnIsRead(t *testing.T) {
	want := Creature{
		Name: "griffon", Rarity: Uncommon, HitDice: "7", Move: 12, Flying: true, Riding: Exotic, Origin: Captured,
		Traces: NoTraces, Fly: 30, Lair: 25, Intelligence: "semi", Size: "large",
	}
	if got := Book().Read("griffon").Creature; got != want {
		t.Errorf("got %+v", got)
	}
}

func TestFirstBookKnowsOnlyWhatTheFirstReleaseDid(t *testing.T) {
	if n := len(FirstBook().Names()); n != 46 {
		t.Errorf("it has %d creatures", n)
	}
	for typed, want := range map[string]Traces{
		"Ghosts": NoTraces, "purple  worm": ObviousTraces, "owl bear": NormalTraces,
		"harpies": "", "a ghost": "", "Ghost*": "", "3 wraiths": "", "spider, giant": "", "horse": "", "ghost king": "",
	} {
		if got := FirstBook().Read(typed); got.Creature.Traces != want || got.Listed != (want != "") || got.Count != 0 {
			t.Errorf("%q: %+v", typed, got)
		}
	}
}

func TestAnExactNameIsFoundInAnySpelling(t *testing.T) {
	for typed, want := range map[string]string{
		"Wolves": "wolf", "ponies": "pony", "pegasi": "pegasus", "light war horse": "light warhorse", "deer": "deer",
		"wol": "", "": "",
	} {
		if got := Book().readExact(typed); got.Creature.Name != want || got.Listed != (want != "") {
			t.Errorf("%q is %q, want %q", typed, got.Creature.Name, want)
		}
	}
	if got := Book().Names(); got[0] != "riding horse" {
		t.Errorf("the first name is %q", got[0])
	}
}
