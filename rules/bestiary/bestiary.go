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

// A Creature is one row of a list. A zero field is a figure that the list lacks.
type Creature struct {
	Name         string
	Rarity       Rarity
	HitDice      HitDice
	Move         int // in inches
	Flying       bool
	Riding       Riding
	Origin       Origin
	Traces       Traces
	Fly          int // its move in the air, in inches
	Lair         int // the percent chance that it is in its lair
	Intelligence Intelligence
	Size         Size
	GiantClass   bool // a ranger does more damage to it
}

// IsCalled reports whether the text is just the creature's name or its plural, in any spelling.
func (c Creature) IsCalled(text string) bool {
	return slices.Contains(singulars(text), looseKey(c.Name))
}

var (
	//go:embed creatures.tsv
	bookRows string
	//go:embed first_book.tsv
	firstBookRows string // never edited

	book      = sync.OnceValue(func() *index { return parseRows(bookRows) })
	firstBook = sync.OnceValue(func() *index { return parseRows(firstBookRows) })
)

// Book lists the creatures of AD&D.
func Book() List { return List{book: book()} }

// FirstBook is the list of the first release, which knows a creature only by its name or plural.
// Trails of that release stored no figures, so they take theirs from here, whatever Book says later.
func FirstBook() List { return List{book: firstBook(), exact: true} }

// MoveOfOldMount is the move of a mount that was stored with only its kind, or 0 if that is not listed.
// A test holds the Book to the names and moves that it had then.
func MoveOfOldMount(kind string) int { return Book().readName(kind).Creature.Move }

// A row is one line of a list's file, by the names of its columns.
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

// figure is 0 where the list has none.
func (r row) figure(column string) int { return figure(r[column]) }

func (r row) aliases() []string {
	return strings.FieldsFunc(r["aliases"], func(r rune) bool { return r == ';' })
}

func (r row) creature() Creature {
	return Creature{
		Name: r["name"], Rarity: Rarity(r["rarity"]), HitDice: HitDice(r["hd"]), Move: r.figure("move"),
		Flying: r.figure("fly") > 0, Riding: Riding(r["riding"]), Origin: Origin(r["origin"]),
		Traces: Traces(r["traces"]), Fly: r.figure("fly"), Lair: r.figure("lair"), Size: Size(r["size"]),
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
