// Package bestiary lists mounts and quarry with their default figures, and reads their names and hit dice as the
// books print them.
//
// The figures in creatures.tsv follow OSRIC 3.0. Its riding, origin, traces and aliases columns, and whatever its
// source column calls ruled, are model-labelled rulings.
package bestiary

import (
	_ "embed"
	"slices"
	"strconv"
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

// Book lists every creature that Spoor knows.
func Book() List { return List{book: book()} }

// FirstBook is the list of the first release, which knows a creature only by its name or plural.
// Trails of that release stored no figures, so they take theirs from here, whatever Book says later.
func FirstBook() List { return List{book: firstBook(), exact: true} }

// MoveOfOldMount is the move of a mount that was stored with only its kind, or 0 if that is not listed.
// A test holds the Book to the names and moves that it had then.
func MoveOfOldMount(kind string) int { return Book().readName(kind).Creature.Move }

func parseRows(rows string) *index {
	header, body, _ := strings.Cut(rows, "\n")
	columns := strings.Split(header, "\t")
	parsed := newIndex()
	for row := range strings.Lines(body) {
		cells := strings.Split(strings.TrimSuffix(row, "\n"), "\t")
		text := func(column string) string {
			if at := slices.Index(columns, column); at >= 0 {
				return cells[at]
			}
			return ""
		}
		figure := func(column string) int {
			n, _ := strconv.Atoi(text(column)) // blank where the list has none
			return n
		}
		parsed.add(Creature{
			Name: text("name"), Rarity: Rarity(text("rarity")), HitDice: HitDice(text("hd")), Move: figure("move"),
			Flying: figure("fly") > 0, Riding: Riding(text("riding")), Origin: Origin(text("origin")),
			Traces: Traces(text("traces")), Fly: figure("fly"), Lair: figure("lair"), Size: Size(text("size")),
			Intelligence: Intelligence(text("intelligence")), GiantClass: isGiantClass(text("name")),
		}, strings.FieldsFunc(text("aliases"), func(r rune) bool { return r == ';' }))
	}
	return parsed
}
