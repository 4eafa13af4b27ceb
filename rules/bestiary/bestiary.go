// Package bestiary lists mounts and quarry with their default figures, and reads their names and hit dice as the
// books print them.
//
// The figures in creatures.tsv follow OSRIC 3.0. Its riding, origin, traces and aliases columns, and whatever its
// source column calls ruled, are model-labelled rulings.
//
// The figures in creatures_5e.tsv are taken from the System Reference Document 5.1 by Wizards of the Coast LLC,
// under CC BY 4.0, and cut down to a table. Its mindless, riding, origin, traces and aliases columns are
// model-labelled rulings.
package bestiary

import (
	_ "embed"
	"iter"
	"slices"
	"strings"
	"sync"
)

// A Creature is one entry in a bestiary. A field is zero if the bestiary does not give that value.
type Creature struct {
	Name         string
	Rarity       Rarity
	HitDice      HitDice
	Move         int // Move is the land movement rate, in inches.
	Flying       bool
	Riding       Riding
	Origin       Origin
	Traces       Traces
	Fly          int // Fly is the flying movement rate, in inches.
	Lair         int // Lair is the percent chance that the creature is in its lair.
	Intelligence Intelligence
	Size         Size
	GiantClass   bool // GiantClass is true if rangers get a damage bonus against the creature.
}

// IsCalled reports whether the text is just the creature's name or its plural, in any spelling.
func (c Creature) IsCalled(text string) bool {
	return slices.Contains(singulars(text), looseKey(c.Name))
}

var (
	//go:embed creatures.tsv
	bookRows string
	//go:embed first_book.tsv
	firstBookRows string // Old trails depend on this file, so it must never be edited.

	book      = sync.OnceValue(func() *index { return parseRows(bookRows) })
	firstBook = sync.OnceValue(func() *index { return parseRows(firstBookRows) })
)

// Book returns the AD&D bestiary.
func Book() List { return List{book: book()} }

// FirstBook returns the bestiary of the first release, which matches only exact names and plurals. Trails from that
// release stored no creature stats, so they read them from here.
func FirstBook() List { return List{book: firstBook(), exact: true} }

// MoveOfOldMount returns the movement rate for a mount from an old release, which stored only the kind of creature. It
// returns 0 for an unknown kind. A test checks that the Book still has that release's names and rates.
func MoveOfOldMount(kind string) int { return Book().readName(kind).Creature.Move }

// A row is one line of a bestiary's TSV file, keyed by column name.
type row map[string]string

func rowsOf(file string) iter.Seq[row] {
	header, body, _ := strings.Cut(file, "\n")
	columns := strings.Split(header, "\t")
	return func(yield func(row) bool) {
		cells := row{}
		for line := range strings.Lines(body) {
			for i, cell := range strings.Split(strings.TrimSuffix(line, "\n"), "\t") {
				cells[columns[i]] = cell
			}
			if !yield(cells) {
				return
			}
		}
	}
}

// number returns the integer in a column, or 0 if the cell is empty.
func (r row) number(column string) int { return atoiOrZero(r[column]) }

func (r row) aliases() []string {
	return strings.FieldsFunc(r["aliases"], func(r rune) bool { return r == ';' })
}

func (r row) creature() Creature {
	return Creature{
		Name: r["name"], Rarity: Rarity(r["rarity"]), HitDice: HitDice(r["hd"]), Move: r.number("move"),
		Flying: r.number("fly") > 0, Riding: Riding(r["riding"]), Origin: Origin(r["origin"]),
		Traces: Traces(r["traces"]), Fly: r.number("fly"), Lair: r.number("lair"), Size: Size(r["size"]),
		Intelligence: Intelligence(r["intelligence"]), GiantClass: isGiantClass(r["name"]),
	}
}

func parseRows(file string) *index {
	parsed := newIndex()
	for r := range rowsOf(file) {
		parsed.add(r.creature(), r.aliases())
	}
	return parsed
}
