package archive

import "spoor/store"

// allLists is in the order of import. A list comes after its parent, and after any list that it refers to.
var allLists = []*list{
	characters, mounts, partnerships, creatures, events, trails, attempts, stops, chases, rounds, checks, plans,
	history,
}

// A list describes the arrays of a file that hold the rows of one table of the store.
type list struct {
	converter
	// parent is the list whose items contain this one. It is nil for a list at the top level of the file.
	parent *list
	// maxPerParent limits the length of one array. It is 0 if only the file's limits apply.
	maxPerParent int
	// isLog marks a list that grows with play. It counts against maxLogItems instead of maxOtherItems.
	isLog bool

	// droppable, if set, reports whether a record may be left out of an export that would be too large.
	droppable func(store.Record) bool
	// private, if set, reports whether a record must be left out of every export by this user.
	private func(store.Record, store.UserID) bool
}

func alwaysDroppable(store.Record) bool { return true }

// itemCounts has a number of items for each list.
type itemCounts map[*list]int

// outsideLogs returns the total that maxOtherItems limits.
func (counts itemCounts) outsideLogs() (total int) {
	for l, n := range counts {
		if !l.isLog {
			total += n
		}
	}
	return total
}

// A stream stands for an array in the struct that contains it. It holds no items, because there may be too many
// for memory: the reader and the writer handle them one at a time when the JSON library reaches the field.
type stream[Item interface{ list() *list }] struct {
	// length is how many items the array had. Only reading sets it.
	length int
}

// anyStream is a pointer to a stream of any type of item.
type anyStream interface {
	list() *list
	setLength(int)
}

func (*stream[Item]) list() *list {
	var zero Item
	return zero.list()
}

func (s *stream[Item]) setLength(n int) { s.length = n }

// An item is a pointer to the struct for one element of a list.
type item interface {
	// Validate returns a *FieldError for the first value that play could not have produced. It also normalizes
	// text and choices, as the commands do. Checks that involve other items are made by the conversion to a record.
	Validate() error
}

// A converter makes and converts the items and records of one list, whatever their types.
type converter struct {
	newRecord func() store.Record
	newItem   func() item
	toItem    func(store.Record, *exportState) item
	toRecord  func(item, *importState) (store.Record, error)
}

// newConverter wraps a list's two typed conversions.
func newConverter[I, R any, Item interface {
	*I
	item
}, Record interface {
	*R
	store.Record
}](toItem func(Record, *exportState) Item, toRecord func(Item, *importState) (Record, error)) converter {
	return converter{
		newRecord: func() store.Record { return Record(new(R)) },
		newItem:   func() item { return Item(new(I)) },
		toItem:    func(r store.Record, out *exportState) item { return toItem(r.(Record), out) },
		toRecord:  func(it item, in *importState) (store.Record, error) { return toRecord(it.(Item), in) },
	}
}

// convertAll converts each element of a slice. It returns nil for an empty one.
func convertAll[From, To any](all []From, convert func(From) To) (converted []To) {
	for _, element := range all {
		converted = append(converted, convert(element))
	}
	return converted
}
