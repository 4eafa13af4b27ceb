package bestiary

import "spoor/rules/names"

// A List is the creatures that a name can mean. It is cheap to copy, and never changes.
type List struct {
	book, own *index
	exact     bool // a creature is known only by its name or plural
}

// With returns the list with a campaign's own creatures, which hide listed ones of the same name.
func (l List) With(own []Creature) List {
	l.own = newIndex()
	for _, creature := range own {
		l.own.add(creature, nil)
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

// find looks up a whole name or alias, singular or plural.
func (l List) find(name string) (found Creature, own, ok bool) {
	if row := l.own.named(name); row != nil {
		return row.Creature, true, true
	}
	for _, key := range singulars(name) {
		if row := l.own.lookup(key); row != nil {
			return row.Creature, true, true
		}
		if row := l.book.lookup(key); row != nil {
			if hiding := l.own.lookup(row.key); hiding != nil {
				return hiding.Creature, true, true
			}
			return row.Creature, false, true
		}
	}
	return Creature{}, false, false
}

// An index finds creatures by name. A nil index is empty.
type index struct {
	rows   []*entry
	byName map[string]*entry // by names.Key
	byKey  map[string]*entry // by the looseKey of a name or an alias
}

type entry struct {
	Creature
	key     string   // the loose key of its name
	keys    []string // that, and those of its aliases
	aliases []string
}

func newIndex() *index { return &index{byName: map[string]*entry{}, byKey: map[string]*entry{}} }

func (x *index) add(creature Creature, aliases []string) {
	row := &entry{Creature: creature, key: looseKey(creature.Name), aliases: aliases}
	x.rows = append(x.rows, row)
	x.byName[names.Key(creature.Name)] = row
	row.keys = []string{row.key}
	for _, alias := range aliases {
		row.keys = append(row.keys, looseKey(alias))
	}
	for _, key := range row.keys {
		x.byKey[key] = row
	}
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
