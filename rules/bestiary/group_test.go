package bestiary

import "testing"

var groups = []struct {
	typed, name, moveOf string
	count               int
}{
	{"6 orcs and 3 prisoners", "orc", "", 9}, {"3 prisoners & six orcs", "orc", "", 9},
	{"6 orcs with 3 captives", "orc", "", 9}, {"6 orcs plus a prisoner", "orc", "", 7},
	{"6 orcs, 2 ogres, and a troll", "orc", "", 9}, {"6 orcs, 3 prisoners", "orc", "", 9},
	{"orcs (6) + prisoners (3)", "orc", "", 9}, {"a dozen orcs led by an ogre", "orc", "", 13},
	{"Grishnak and 6 orcs", "orc", "", 7}, {"orcs and 3 prisoners", "orc", "", 0},
	{"6 orcs with spears and 2 carts", "orc", "", 6}, {"an ogre with a club", "ogre", "", 1},
	{"Wolf, Dire (4) and 2 goblins", "dire wolf", "goblin", 6}, {"6 snarks and 3 prisoners", "snarks", "", 9},
	{"5 goblins on wolves", "goblin", "wolf", 5}, {"five goblins riding dire wolves", "goblin", "dire wolf", 5},
	{"Goblins, mounted on Worgs", "goblin", "worg", 0}, {"5 goblins (on wolves)", "goblin", "wolf", 5},
	{"4 snarks on horseback", "snarks", "riding horse", 4}, {"5 goblins on foot", "goblin", "", 5},
	{"5 goblins on wolves, 3 orcs", "goblin", "orc", 8}, {"5 goblins on snarks", "goblin", "", 5},
	{"2 orcs on marsh striders", "orc", "", 2}, {"3 riding horses and a mule", "riding horse", "mule", 4},
}

func TestGroups(t *testing.T) {
	for _, want := range groups {
		got := Book().Read(want.typed)
		move := Book().Read(want.name).Creature.Move
		if want.moveOf != "" {
			move = Book().Read(want.moveOf).Creature.Move
		}
		if !got.Group || got.Name != want.name || got.Count != want.count || got.MoveOf != want.moveOf ||
			got.Creature.Move != move {
			t.Errorf("want %+v, got %+v", want, got)
		}
	}
	for _, typed := range []string{
		"Tom and Jerry", "the Beast on the Moor", "Grim, the Wolf", "Zombie, Ogre", "one hundred and twenty orcs",
		"orcs or goblins", "2 or 3 orcs", "two or three orcs", "orcs and", "+", "riding horse and",
	} {
		if got := Book().Read(typed); got.Group || got.Listed {
			t.Errorf("%q: %+v", typed, got)
		}
	}
}

func TestAGroupFliesOnlyIfAllOfItDoes(t *testing.T) {
	for typed, fly := range map[string]int{
		"2 orcs on griffons": 30, "3 pegasi and a griffon": 30, "3 griffons and an orc": 0,
	} {
		got := Book().Read(typed).Creature
		if got.Fly != fly || got.Flying != (fly > 0) || (got.Traces == NoTraces) != (fly > 0) {
			t.Errorf("%q: %+v", typed, got)
		}
	}
}

func TestTheMountsOfTheEquipmentListsAreRidden(t *testing.T) {
	for _, typed := range []string{
		"Camel", "Donkey or mule", "Elephant", "Horse, draft", "Horse, riding", "Mastiff", "Pony", "Warhorse",
	} {
		if got := Fifth().Read(typed); !got.Listed || got.Creature.Riding == NotRidden {
			t.Errorf("%q: %+v", typed, got)
		}
	}
	for _, typed := range []string{"Donkey or mule", "Donkey, mule, or ass"} {
		if got := Book().Read(typed); got.Name != "mule" {
			t.Errorf("%q: %+v", typed, got)
		}
	}
}
