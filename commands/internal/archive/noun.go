package archive

import (
	"slices"

	"spoor/store"
)

// A noun is one kind of item in a file. It stands for a table of the store.
type noun struct {
	key    string
	lists  []*noun // the nouns that belong to it
	most   int     // in each parent; 0 for no limit but the file's
	isLog  bool    // it grows with play, and so has a limit of its own
	blank  func() store.Record
	fields func(*item, store.Record) []field
}

// describe declares a noun whose records are of the type T.
func describe[T any, P interface {
	*T
	store.Record
}](key string, fields func(*item, P) []field, lists ...*noun) *noun {
	return &noun{
		key: key, lists: lists,
		blank:  func() store.Record { return P(new(T)) },
		fields: func(it *item, r store.Record) []field { return fields(it, r.(P)) },
	}
}

func (n *noun) asLog() *noun {
	n.isLog = true
	return n
}

// atMost limits how many each parent may have.
func (n *noun) atMost(most int) *noun {
	n.most = most
	return n
}

// holds reports whether the noun is the other, or has it somewhere within.
func (n *noun) holds(other *noun) bool {
	return n == other || slices.ContainsFunc(n.lists, func(inner *noun) bool { return inner.holds(other) })
}

// nounsIn lists nouns and all that belong to them, each before its own.
func nounsIn(lists []*noun) (all []*noun) {
	for _, n := range lists {
		all = append(append(all, n), nounsIn(n.lists)...)
	}
	return all
}

// An item is one record on its way into or out of a file.
type item struct {
	noun   *noun
	id     int64 // in the store when writing; when reading, its number among all of its noun
	parent int64
	place  int   // in its list, from 1
	counts tally // of its own lists; known only when reading
	names  *directory

	exporter store.UserID // empty when reading
	linked   bool         // the history that is being written was made in several channels

	// A noun's fields function may set these, for the writer.
	private    bool // it is never written
	expendable bool // it may be left out of a file that would be too large
}
