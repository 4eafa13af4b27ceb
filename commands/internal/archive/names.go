package archive

import (
	"spoor/commands/internal/values"
	"spoor/rules/names"
)

// A directory keeps the names by which the items of a file refer to each other.
type directory struct {
	byID     map[idOf]string // when writing
	byName   map[nameOf]int64
	taken    map[*noun]*names.Register
	chases   []chaseLog // by number
	numbered int        // names that had to be told apart
}

type idOf struct {
	noun *noun
	id   int64
}

type nameOf struct {
	noun   *noun
	parent int64
	key    string
}

func newDirectory() *directory {
	return &directory{byID: map[idOf]string{}, byName: map[nameOf]int64{}, taken: map[*noun]*names.Register{}}
}

func (d *directory) number(n *noun, name string) int64 {
	return d.byName[nameOf{n, 0, names.Key(name)}]
}

// name is a name that no two of the noun may share, and that other items can refer to.
func (it *item) name(key string, name *string) field {
	if *name != "" {
		it.names.byID[idOf{it.noun, it.id}] = *name
	}
	return text(key, name, values.Name).then(func() error { return it.claim(*name) })
}

// claim refuses a name that an earlier item in the same list has claimed.
func (it *item) claim(name string) error {
	key := nameOf{it.noun, it.parent, names.Key(name)}
	_, claimed := it.names.byName[key]
	it.names.byName[key] = it.id
	return need(!claimed, "an earlier one has the same name")
}

// distinct numbers a name, as in "stag (2)", if it has come before. Things from many threads land in one.
func (it *item) distinct(name *string) {
	if it.names.taken[it.noun] == nil {
		it.names.taken[it.noun] = new(names.Register)
	}
	if free := it.names.taken[it.noun].Add(*name); free != *name {
		*name = free
		it.names.numbered++
	}
}

const noSuchName = "nothing in the file has that name"

// reference is the ID of an item of another noun, written as that item's name.
func reference[ID ~int64](it *item, key string, id *ID, to *noun) field {
	name := it.names.byID[idOf{to, int64(*id)}]
	return plain(key, &name).then(func() error {
		*id = ID(it.names.number(to, name))
		return need(*id != 0, noSuchName)
	})
}
