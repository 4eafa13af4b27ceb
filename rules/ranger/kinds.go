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
	{Sword, []string{
		"sword", "scimitar", "sabre", "saber", "falchion", "rapier", "cutlass", "claymore", "khopesh", "katana",
	}},
}

const lightCrossbow = "lightcrossbow"

// A Weapon is one proficiency, as it was counted.
type Weapon struct {
	Name  string
	Kind  Kind
	Slots int // more than 1 for the specialty
	bow   bool
	key   string // equal for two ways to write one weapon
}

func classify(name string) Weapon {
	weapon := Weapon{Name: name, Slots: 1}
	weapon.key = names.Key(strings.ReplaceAll(strings.Join(weaponWords(name), ""), "-", ""))
	for _, row := range kindByEnding {
		for _, ending := range row.endings {
			for _, key := range names.Singulars(weapon.key) {
				if strings.HasSuffix(key, ending) {
					weapon.Kind, weapon.bow, weapon.key = row.kind, ending == "bow", key
					return weapon
				}
			}
		}
	}
	return weapon
}

// IsPlainCrossbow reports whether the name leaves open if it is the light crossbow that a ranger may count.
func (w Weapon) IsPlainCrossbow() bool { return w.key == "crossbow" }
