package ranger

import (
	"strings"

	"spoor/rules/names"
)

// A Kind is one of the four kinds of weapon that a ranger must learn.
type Kind int

// These are the kinds of weapon. NoKind is for any weapon outside the four.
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

// A Weapon is one weapon proficiency, with its kind and the number of slots that it uses.
type Weapon struct {
	Name  string
	Kind  Kind
	Slots int // Slots is 1, or more for the ranger's specialty.
	bow   bool
	key   string // key is the normalized name, which is the same however the weapon is written.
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

// IsPlainCrossbow reports whether the name is just "crossbow". That is ambiguous, because only a light crossbow meets a
// ranger's requirement.
func (w Weapon) IsPlainCrossbow() bool { return w.key == "crossbow" }
