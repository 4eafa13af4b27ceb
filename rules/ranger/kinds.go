package ranger

import (
	"strings"

	"spoor/rules/names"
)

// A Kind is one of the four kinds of weapon that a ranger must learn.
type Kind int

// The kinds.
const (
	NoKind Kind = iota
	Missile
	Knife
	SpearOrAxe
	Sword
)

// kindByEnding is tried in order, so that "crossbow" is not taken for "bow".
var kindByEnding = []struct {
	kind    Kind
	endings []string
}{
	{Missile, []string{lightCrossbow}},
	{NoKind, []string{"crossbow", "pickaxe", "poleaxe"}},
	{Missile, []string{"bow"}},
	{Knife, []string{"dagger", "knife", "dirk"}},
	{SpearOrAxe, []string{"spear", "axe", "ax", "hatchet"}},
	{Sword, []string{"sword", "scimitar", "sabre", "saber", "falchion", "rapier", "cutlass", "claymore", "khopesh", "katana"}},
}

const lightCrossbow = "lightcrossbow"

// A Weapon is one proficiency, as it was counted.
type Weapon struct {
	Name  string
	Kind  Kind
	Slots int // more than 1 for the specialty
	bow   bool
}

func classify(name string) Weapon {
	bare := strings.NewReplacer("crossbow(light)", lightCrossbow, "-", "").Replace(names.Key(name))
	if end := strings.IndexAny(bare, "+("); end > 0 { // long sword +1, bow (composite)
		bare = bare[:end]
	}
	for _, row := range kindByEnding {
		for _, ending := range row.endings {
			for _, key := range names.Singulars(bare) {
				if strings.HasSuffix(key, ending) {
					return Weapon{Name: name, Kind: row.kind, Slots: 1, bow: ending == "bow"}
				}
			}
		}
	}
	return Weapon{Name: name, Slots: 1}
}
