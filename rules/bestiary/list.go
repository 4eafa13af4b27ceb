package bestiary

import (
	"cmp"

	"spoor/rules/names"
)

// A List is a bestiary in which creatures can be looked up by name. It is immutable and cheap to copy.
type List struct {
	book, own *index
	exact     bool // exact limits matching to a creature's name or its plural.
}

// With returns a copy of the bestiary with a campaign's own creatures added. They replace built-in creatures of the
// same name.
func (l List) With(own []Creature) List {
	l.own = newIndex()
	for _, creature := range own {
		l.own.add(creature, nil).own = true
	}
	return l
}

// Names returns the names of the campaign's own creatures, followed by the built-in ones with mounts first.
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

// Aliases returns the other names of a built-in creature. The caller must not change the slice.
func (l List) Aliases(name string) []string {
	if row := l.book.named(name); row != nil {
		return row.aliases
	}
	return nil
}

// Kinds returns the built-in creatures whose names end with the typed name. For "warhorse", those are the light, medium
// and heavy warhorse.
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
	byName map[string]*entry // byName is keyed by the names.Key of each name.
	byKey  map[string]*entry // byKey is keyed by the looseKey of each name and alias.
}

type entry struct {
	Creature
	key       string   // key is the looseKey of the name.
	keys      []string // keys has the looseKey of the name and of each alias.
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
		x.addAlias(row, name)
	}
	return row
}

func (x *index) addAlias(row *entry, name string) {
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
