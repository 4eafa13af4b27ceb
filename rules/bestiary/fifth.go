package bestiary

import (
	"cmp"
	_ "embed"
	"slices"
	"sync"

	"spoor/rules/units"
)

var (
	//go:embed creatures_5e.tsv
	fifthRows string

	fifth = sync.OnceValue(parseFifth)
)

// Fifth returns the 5th edition's bestiary, followed by the AD&D creatures that have no 5e version.
func Fifth() List { return List{book: fifth()} }

// For returns the bestiary for an edition's units: the 5e one for feet, and the AD&D one for inches.
func For(scale units.Scale) List {
	if scale == units.Feet {
		return Fifth()
	}
	return Book()
}

// parseFifth builds the 5e bestiary. A creature that also exists in AD&D takes its lair chance, rarity, giant class and
// aliases from the AD&D entry.
func parseFifth() *index {
	parsed, twins := newIndex(), map[*entry]*entry{}
	for r := range rowsOf(fifthRows) {
		creature := r.creature()
		creature.Move, creature.Fly = feetToInches(r.number("speed")), feetToInches(r.number("fly"))
		if r["mindless"] != "" {
			creature.Intelligence = Mindless
		}
		added := parsed.add(creature, r.aliases())
		added.hitPoints = r.number("hp")
		for _, key := range added.keys {
			if twin := book().lookup(key); twin != nil {
				added.Lair, added.Rarity, added.GiantClass = twin.Lair, twin.Rarity, twin.GiantClass
				twins[twin] = cmp.Or(twins[twin], added)
			}
		}
	}
	for _, old := range book().all() {
		twin := twins[old]
		if twin == nil {
			parsed.add(old.Creature, old.aliases)
			continue
		}
		for _, name := range slices.Concat([]string{old.Name}, old.aliases) {
			if parsed.lookup(looseKey(name)) == nil {
				parsed.addAlias(twin, name)
			}
		}
	}
	return parsed
}

// feetToInches converts a 5e speed to an AD&D movement rate, so that 30 feet become 12 inches.
func feetToInches(feet int) int { return feet * 2 / 5 }
