// Package bestiary lists common mounts and quarry with their default figures.
//
// The figures in creatures.tsv follow OSRIC 3.0. Its riding, origin and traces
// columns, and whatever its source column calls ruled, are model-labelled rulings.
package bestiary

import (
	_ "embed"
	"strconv"
	"strings"

	"spoor/rules/names"
)

// A Creature is one row of the list. A zero field is a figure that the list lacks.
type Creature struct {
	Name    string
	Rarity  Rarity
	HitDice HitDice
	Move    int
	Flying  bool
	Riding  Riding
	Origin  Origin
	Traces  Traces
}

//go:embed creatures.tsv
var list string

var listed, byKey = load()

func load() (listed []string, byKey map[string]Creature) {
	byKey = map[string]Creature{}
	for _, row := range strings.Split(strings.TrimSpace(list), "\n")[1:] {
		cell := strings.Split(row, "\t")
		move, _ := strconv.Atoi(cell[3]) // blank where the list has none
		listed = append(listed, cell[0])
		byKey[names.Key(cell[0])] = Creature{
			Name: cell[0], Rarity: Rarity(cell[1]), HitDice: HitDice(cell[2]), Move: move, Flying: cell[4] != "",
			Riding: Riding(cell[5]), Origin: Origin(cell[6]), Traces: Traces(cell[7]),
		}
	}
	return listed, byKey
}

// Names lists every creature, mounts first. The caller must not change the slice.
func Names() []string { return listed }

// Find looks a creature up by its name, singular or plural. It never guesses.
func Find(name string) (Creature, bool) {
	for _, key := range names.Singulars(name) {
		if creature, ok := byKey[key]; ok {
			return creature, true
		}
	}
	return Creature{}, false
}
