package bestiary

import (
	"slices"
	"testing"
)

func TestEveryFifthEditionRowIsReadWithItsOwnFigures(t *testing.T) {
	rows := 0
	for r := range rowsOf(fifthRows) {
		rows++
		for _, typed := range append(r.aliases(), r["name"]) {
			got := Fifth().Read(typed)
			c := got.Creature
			_, err := ParseHitDice(r["hd"])
			if c.Name != r["name"] || string(c.HitDice) != r["hd"] || err != nil || got.HitPoints < 1 ||
				c.Move*5 != r.number("speed")*2 || c.Fly*5 != r.number("fly")*2 || c.Size == "" ||
				!slices.Contains([]Riding{"", Horse, Ordinary, Exotic, NotRidden}, c.Riding) ||
				!slices.Contains([]Origin{"", Bought, Captured, Wild}, c.Origin) ||
				!slices.Contains([]Traces{NormalTraces, ObviousTraces, NoTraces}, c.Traces) {
				t.Errorf("%s: %+v", typed, got)
			}
		}
	}
	if rows != 321 {
		t.Errorf("there are %d rows", rows)
	}
}

func TestTheFifthEditionFallsBackOnTheBook(t *testing.T) {
	want := Reading{Listed: true, Name: "griffon", HitPoints: 59, Creature: Creature{
		Name: "griffon", Rarity: Uncommon, HitDice: "7", Move: 12, Flying: true, Riding: Exotic, Origin: Captured,
		Traces: NoTraces, Fly: 32, Lair: 25, Size: "large",
	}}
	if got := Fifth().Read("griffons"); got != want {
		t.Errorf("got %+v", got)
	}
	for typed, want := range map[string]string{
		"grizzly bear": "brown bear", "T. Rex": "tyrannosaurus rex", "ogre mage": "oni", "eagle": "eagle",
		"mastodon": "mastodon", "falcon": "hawk", "orc guard": "orc", "Dragon, Green, Young": "young green dragon",
	} {
		if got := Fifth().Read(typed); got.Creature.Name != want {
			t.Errorf("%q: %+v", typed, got)
		}
	}
	for _, name := range Book().Names() {
		if got := Fifth().Read(name); !got.Listed || got.Creature.GiantClass != Book().Read(name).Creature.GiantClass {
			t.Errorf("%s: %+v", name, got)
		}
	}
	listed := Fifth().Names()
	if slices.Sort(listed); len(slices.Compact(listed)) != len(Fifth().Names()) || slices.Contains(listed, "ogre mage") {
		t.Error("a creature is listed twice")
	}
	if Fifth().Read("ankheg").Creature.Intelligence != Mindless || Fifth().Read("wizard").Nearest != "" {
		t.Error("an ankheg has a mind, or a wizard is a lizard")
	}
}
