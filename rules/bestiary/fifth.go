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

// Fifth lists the creatures of the 5th edition, and then those of the Book that it lacks.
func Fifth() List { return List{book: fifth()} }

// For returns the list whose moves are on an edition's scale.
func For(scale units.Scale) List {
	if scale == units.Feet {
		return Fifth()
	}
	return Book()
}

// parseFifth gives each creature the lair, rarity, class and names of its twin in the Book, if it has one.
func parseFifth() *index {
	parsed, twins := newIndex(), map[*entry]*entry{}
	for r := range rowsOf(fifthRows) {
		creature := r.creature()
		creature.Move, creature.Fly = inches(r.figure("speed")), inches(r.figure("fly"))
		if r["mindless"] != "" {
			creature.Intelligence = Mindless
		}
		added := parsed.add(creature, r.aliases())
		added.hitPoints = r.figure("hp")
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
				parsed.alias(twin, name)
			}
		}
	}
	return parsed
}

// inches converts a speed, of which 30 feet are 12″.
func inches(feet int) int { return feet * 2 / 5 }
