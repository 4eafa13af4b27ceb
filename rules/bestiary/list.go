package bestiary

import (
	"cmp"

	"spoor/rules/names"
)

// A List is the creatures that a name can mean. It is cheap to copy, and never changes.
type List struct {
	book, own *index
	exact     bool // a creature is known only by its name or plural
}

// With returns the list with a campaign's own creatures, which hide listed ones of the same name.
func (l List) With(own []Creature) List {
	l.own = newIndex()
	for _, creature := range own {
		l.own.add(creature, nil).own = true
	}
	return l
}

// Names lists the campaign's own creatures, and then the book's, mounts first.
func (l List) Names() []string {
	listed := make([]string, 0, len(l.own.all())+len(l.book.all()))
	for _, own := range l.own.all() {
		listed = append(listed, own.Name)
	}
	for _, row := range l.book.all() {
		if l.own.lookup(row.key) == nil {
			listed = append(listed, row.Name)
		}
	}
	return listed
}

// Aliases gives the other names of the listed creature of this name. The caller must not change the slice.
func (l List) Aliases(name string) []string {
	if row := l.book.named(name); row != nil {
		return row.aliases
	}
	return nil
}

// Kinds lists the book's creatures that a name could mean, since theirs end in it: the three of "warhorse".
func (l List) Kinds(typed string) (kinds []string) {
	for _, row := range l.book.endingIn(withoutArticle(wordsOf(typed))) {
		kinds = append(kinds, row.Name)
	}
	return kinds
}

// find looks up a whole name or alias, singular or plural. It gives nil if there is none.
func (l List) find(name string) *entry {
	if row := l.own.named(name); row != nil {
		return row
	}
	for _, key := range singulars(name) {
		if row := l.own.lookup(key); row != nil {
			return row
		}
		if row := l.book.lookup(key); row != nil {
			return cmp.Or(l.own.lookup(row.key), row)
		}
	}
	return nil
}

// An index finds creatures by name. A nil index is empty.
type index struct {
	rows   []*entry
	byName map[string]*entry // by names.Key
	byKey  map[string]*entry // by the looseKey of a name or an alias
}

type entry struct {
	Creature
	key       string   // the loose key of its name
	keys      []string // that, and those of its aliases
	aliases   []string
	hitPoints int
	own       bool
}

func newIndex() *index { return &index{byName: map[string]*entry{}, byKey: map[string]*entry{}} }

func (x *index) add(creature Creature, aliases []string) *entry {
	row := &entry{Creature: creature, key: looseKey(creature.Name)}
	x.rows = append(x.rows, row)
	x.byName[names.Key(creature.Name)] = row
	row.keys, x.byKey[row.key] = []string{row.key}, row
	for _, name := range aliases {
		x.alias(row, name)
	}
	return row
}

func (x *index) alias(row *entry, name string) {
	key := looseKey(name)
	row.aliases, row.keys, x.byKey[key] = append(row.aliases, name), append(row.keys, key), row
}

func (x *index) all() []*entry {
	if x == nil {
		return nil
	}
	return x.rows
}

func (x *index) named(name string) *entry {
	if x == nil {
		return nil
	}
	return x.byName[names.Key(name)]
}

func (x *index) lookup(key string) *entry {
	if x == nil || key == "" {
		return nil
	}
	return x.byKey[key]
}
