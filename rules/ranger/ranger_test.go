package ranger

import (
	"slices"
	"strings"
	"testing"

	"spoor/rules/bestiary"
)

func TestDamageBonus(t *testing.T) {
	for _, foe := range append(bestiary.GiantClass(),
		"Gnolls", "hill giants", "giant, frost", "ogre magi", "frost giant jarl", "goblin archers", "3 Dune Stalkers",
		"Ogre-Mage", "Giant (Hill)", "the ogres", "orcs (12)", "orc sergeant", "Troll*", "oni", "flinds (3)",
	) {
		if BonusAgainst(bestiary.Book().Read(foe).Creature, 7) != 7 {
			t.Errorf("%s earns no bonus", foe)
		}
	}
	for _, other := range []string{
		"giant owl", "half-orc", "half orc", "orca", "giant rat king", "chief", "goblin dog", "", "Rat, Giant",
	} {
		if BonusAgainst(bestiary.Book().Read(other).Creature, 7) != 0 {
			t.Errorf("%s earns a bonus", other)
		}
	}
	if len(bestiary.GiantClass()) != 22 {
		t.Errorf("there are %d foes", len(bestiary.GiantClass()))
	}
}

func TestKinds(t *testing.T) {
	for name, want := range map[string]Kind{
		"Composite Bow": Missile, "longbow": Missile, "light crossbow": Missile, "crossbow (light)": Missile,
		"Crossbow, Light": Missile, "lt. x-bow": Missile, "light crossbow +1": Missile, "bow (Ann's)": Missile,
		"heavy crossbow": NoKind, "crossbow": NoKind, "xbow": NoKind, "pick-axe": NoKind, "mace": NoKind,
		"knives": Knife, "hand axe": SpearOrAxe, "spear": SpearOrAxe, "scimitar": Sword, "long sword +1": Sword,
		"two-handed sword": Sword, "sword two handed": Sword, "sword of sharpness": Sword, "+2 sword": Sword,
	} {
		if got := classify(name).Kind; got != want {
			t.Errorf("%s is of kind %d, want %d", name, got, want)
		}
	}
}

func TestJudge(t *testing.T) {
	for _, c := range []struct {
		weapons, specialty string
		level              int
		want               []Breach
	}{
		{"bow,sword,dagger", "", 1, nil},
		{"sword", "", 1, nil},
		{"bow,sword,dagger,axe", "", 3, []Breach{TooManySlots}},
		{"bow,sword,dagger,axe", "", 4, nil},
		{"sword,dagger,axe,bow", "", 4, []Breach{NoMissileInFirstThree}},
		{"bow,light crossbow,dagger", "", 1, []Breach{BothMissilesTooSoon, FirstFourNotOneOfEach}},
		{"bow,sword,dagger,axe,light crossbow", "", 7, nil},
		{"bow,sword,dagger,axe,light crossbow", "", 6, []Breach{TooManySlots, BothMissilesTooSoon}},
		{"bow,sword,mace", "", 1, []Breach{FirstFourNotOneOfEach}},
		{"bow,sword,scimitar", "", 1, []Breach{FirstFourNotOneOfEach}},
		{"bow,sword,dagger,axe,Axe", "", 7, []Breach{LearnedTwice}},
		{"sword,dagger", "sword", 1, []Breach{NoMissileInFirstThree}},
		{"sword,bow", "sword", 1, nil},
		{"bow", "sword", 1, nil},
		{"longsword,bow", "Sword, Long", 1, nil},
		{"bow,sword,dagger,hand axe,axes (hand) +1", "", 7, []Breach{LearnedTwice}},
		{"bow", "bow", 1, nil},
		{"bow,dagger", "bow", 1, []Breach{TooManySlots}},
		{"light crossbow,dagger", "light crossbow", 1, nil},
		{"bow,sword,dagger,axe,mace", "mace", 10, []Breach{SpecialtyOfNoKind}},
	} {
		if got := Judge(strings.Split(c.weapons, ","), c.specialty, c.level); !slices.Equal(got.Breaches, c.want) {
			t.Errorf("%+v: %v", c, got.Breaches)
		}
	}
}

func TestWhatComesNext(t *testing.T) {
	if got := Judge([]string{"sword", "dagger"}, "", 1); !slices.Equal(got.Next, []Kind{Missile}) || got.NextAtLevel != 1 {
		t.Errorf("%+v", got)
	}
	got := Judge([]string{"sword", "dagger", "bow"}, "", 2)
	if !slices.Equal(got.Next, []Kind{SpearOrAxe}) || got.NextAtLevel != 4 {
		t.Errorf("%+v", got)
	}
}
