package bestiary

import (
	"slices"
	"strings"
	"testing"

	"pgregory.net/rapid"

	"spoor/internal/seeded"
)

var printedNames = map[string]string{
	"Wolf, Dire": "dire wolf", "Giant (Hill)": "hill giant", "Giant, Hill": "hill giant", "Ogre-Mage": "ogre mage",
	"Ogre–Magi": "ogre mage", "Ghost*": "ghost", "a ghost": "ghost", "the ogres": "ogre", "“An Owlbear”": "owlbear",
	"war horse, heavy": "heavy warhorse", "Horse, War, Heavy": "heavy warhorse", "horse": "riding horse",
	"Beetle, Giant, Fire": "giant fire beetle", "Beetle, Fire, Giant": "giant fire beetle", "owl bear": "owlbear",
	"Grizzly Bears": "brown bear", "Bear, Grizzly": "brown bear", "Dinosaur, Triceratops": "triceratops",
	"Lycanthrope: Werewolf": "werewolf", "Cat, Great, Lion": "lion", "Men, Bandit": "bandit", "ｏｒｃ": "orc",
	"lizard men": "lizard man", "Wolves, Dire": "dire wolf", "birds of prey": "bird of prey", "oxen": "cattle",
	"Will-o’-the-Wisp": "will-o-the-wisp", "skeleton warriors": "skeleton warrior", "the Wolf, Dire": "dire wolf",
	"Troll, Giant": "giant troll", "cyclopes": "cyclops", "Demon, Type I": "vrock", "T. Rex": "tyrannosaurus",
}

func TestNamesAsPrinted(t *testing.T) {
	for typed, want := range printedNames {
		got := Book().Read(typed)
		if !got.Listed || got.Name != want || got.Creature.Name != want || got.Count != 0 {
			t.Errorf("%q: %+v, want %q", typed, got, want)
		}
	}
}

var readings = []struct {
	typed, creature, name string
	count                 int
	nearest               string
}{
	{"orcs (12)", "orc", "orc", 12, ""},
	{"12 orcs", "orc", "orc", 12, ""},
	{"１２ Orcs", "orc", "orc", 12, ""},
	{"orcs x12", "orc", "orc", 12, ""},
	{"12× orc", "orc", "orc", 12, ""},
	{"orcs, 12", "orc", "orc", 12, ""},
	{"a dozen orcs", "orc", "orc", 12, ""},
	{"the three trolls", "troll", "troll", 3, ""},
	{"Wolf, Dire (4)", "dire wolf", "dire wolf", 4, ""},
	{"orc sergeant", "orc", "orc sergeant", 0, ""},
	{"goblin chief", "goblin", "goblin chief", 0, ""},
	{"6 Goblin Archers", "goblin", "Goblin Archers", 6, ""},
	{"Orc (War Chief)", "orc", "Orc (War Chief)", 0, ""},
	{"Giant, Frost (Jarl)", "frost giant", "Giant, Frost (Jarl)", 0, ""},
	{"3 Dune Stalkers", "", "Dune Stalkers", 3, ""},
	{"Squad 7", "", "Squad 7", 0, ""},
	{"two headed thing", "", "two headed thing", 0, ""},
	{"2d6 orcs", "", "2d6 orcs", 0, "orc"},
	{"orcs (2-8)", "", "orcs (2-8)", 0, "orc"},
	{"10001 orcs", "", "10001 orcs", 0, "orc"},
	{"0 orcs", "", "0 orcs", 0, "orc"},
	{"hobgobiln", "", "hobgobiln", 0, "hobgoblin"},
	{"4 hobgobilns", "", "hobgobilns", 4, "hobgoblin"},
	{"Wolf, Dier", "", "Wolf, Dier", 0, "dire wolf"},
	{"young red dragon", "", "young red dragon", 0, "red dragon"},
	{"half-orc", "", "half-orc", 0, "orc"},
	{"bear", "", "bear", 0, "black bear"},
	{"war horse", "", "war horse", 0, "light warhorse"},
	{"giant shark", "", "giant shark", 0, "shark"},
	{"giant goat", "", "giant goat", 0, ""},
	{"giant hwak", "", "giant hwak", 0, "giant bird of prey"},
	{"guard", "", "guard", 0, ""},
	{"spirit", "", "spirit", 0, ""},
	{"hobgob", "", "hobgob", 0, "hobgoblin"},
	{"wolf pack", "", "wolf pack", 0, "wolf"},
	{"wolf spider", "", "wolf spider", 0, ""},
	{"night hga", "", "night hga", 0, "night hag"},
	{"giant ram", "", "giant ram", 0, ""},
	{"golf", "", "golf", 0, ""},
	{"Ardo", "", "Ardo", 0, ""},
	{"***", "", "***", 0, ""},
	{"", "", "", 0, ""},
}

func TestCountsRanksAndNearMisses(t *testing.T) {
	for _, want := range readings {
		got := Book().Read(want.typed)
		if got.Creature.Name != want.creature || got.Listed != (want.creature != "") || got.Name != want.name ||
			got.Count != want.count || got.Nearest != want.nearest {
			t.Errorf("want %+v, got %+v", want, got)
		}
	}
}

func TestGiantClass(t *testing.T) {
	for _, foe := range append(GiantClass(),
		"Gnolls", "hill giants", "giant, frost", "Giant (Fog)", "Ogre-Mage", "oni", "frost giant jarl", "orc sergeant",
		"3 Dune Stalkers", "xvart shaman", "norkers (2d6)", "ice troll", "the Goblin King", "Troll, Giant",
	) {
		if !Book().Read(foe).Creature.GiantClass {
			t.Errorf("%s is not giant class", foe)
		}
	}
	for _, other := range []string{
		"giant owl", "Owl, Giant", "Mantis, Giant", "half-orc", "Ogre, Half-", "orca", "giant rat king", "chief",
		"goblin dog", "cyclops", "",
	} {
		if Book().Read(other).Creature.GiantClass {
			t.Errorf("%s is giant class", other)
		}
	}
}

func TestOwnCreaturesHideListedOnes(t *testing.T) {
	own := []Creature{{Name: "Marsh strider"}, {Name: "Brown-Bear"}, {Name: "7 Sisters"}, {Name: "?!"}, {Name: "Orc"}}
	list := Book().With(own)
	for typed, want := range map[string]string{
		"marsh striders": "Marsh strider", "Strider, Marsh (3)": "Marsh strider", "brown bear": "Brown-Bear",
		"grizzly bear": "Brown-Bear", "7 sisters": "7 Sisters", "?!": "?!", "orc chief": "Orc", "orcs": "Orc",
	} {
		if got := list.Read(typed); got.Creature != (Creature{Name: want}) || !got.Own {
			t.Errorf("%q: %+v", typed, got)
		}
	}
	if got := list.Read("marsh stridr"); got.Listed || got.Nearest != "" {
		t.Errorf("a slip names one of the own: %+v", got)
	}
	if listed := list.Names(); listed[0] != "Marsh strider" || slices.Contains(listed, "orc") || len(listed) != 429 {
		t.Errorf("%d names, from %q", len(listed), listed[0])
	}
	if Book().Read("marsh strider").Listed {
		t.Error("the book was changed")
	}
}

func TestAnyCreatureIsReadInAnyDress(t *testing.T) {
	seeded.Check(t, func(t *rapid.T) {
		name := rapid.SampledFrom(Book().Names()).Draw(t, "name")
		typed := name
		if at := strings.LastIndexByte(name, ' '); at > 0 && rapid.Bool().Draw(t, "indexed") {
			typed = name[at+1:] + ", " + name[:at]
		}
		dress := rapid.SampledFrom([]string{"_", "the _", "_*", "_ (3)", "3 _", "  _ "}).Draw(t, "dress")
		typed = strings.ToUpper(strings.Replace(dress, "_", typed, 1))
		if got := Book().Read(typed); got.Name != name || got.Count != 3*strings.Count(dress, "3") {
			t.Fatalf("%q: %+v", typed, got)
		}
	})
}

func FuzzRead(f *testing.F) {
	for typed := range printedNames {
		f.Add(typed)
	}
	for _, reading := range readings {
		f.Add(reading.typed)
	}
	for _, group := range groups {
		f.Add(group.typed)
	}
	f.Add(strings.Repeat("orc chief, ", 1000))
	list := Book().With([]Creature{{Name: "Marsh strider", Move: 1}})
	f.Fuzz(func(t *testing.T, typed string) {
		if got := Fifth().Read(typed); got.Nearest != "" && !Fifth().Read(got.Nearest).Listed {
			t.Fatalf("%q in 5e: %+v", typed, got)
		}
		got := list.Read(typed)
		if got.Count < 0 || got.Count > maxCount || got.Nearest != "" && !Book().Read(got.Nearest).Listed {
			t.Fatalf("%q: %+v", typed, got)
		}
		if got.Secret == "" && (got.Own || got.MoveOf == "Marsh strider") {
			t.Fatalf("%q shows a secret: %+v", typed, got)
		}
		again := list.Read(got.Name)
		if got.Group { // its name does not carry its companions' moves and traces
			c, a := &got.Creature, again.Creature
			c.Move, c.Fly, c.Flying, c.Traces = a.Move, a.Fly, a.Flying, a.Traces
		}
		if got.Listed && (again.Creature != got.Creature || again.Name != got.Name) {
			t.Fatalf("%q is %+v, which reads back as %+v", typed, got, again)
		}
	})
}

func BenchmarkRead(b *testing.B) {
	for _, typed := range []string{"orcs", "Wolf, Dire (4)", "hobgobiln"} {
		b.Run(typed, func(b *testing.B) {
			for b.Loop() {
				Book().Read(typed)
			}
		})
	}
}
