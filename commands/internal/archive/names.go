package archive

import (
	"spoor/rules/hunt"
	"spoor/rules/names"
)

// exportState lets a conversion refer to an earlier item. Items refer to each other by name, and records by ID.
type exportState struct {
	// current is the row that is being converted.
	current rowKey
	names   map[rowKey]string
	// Trails can share a name, so a chase refers to one by its place in the file, from 1.
	trailNumbers map[hunt.TrailID]int

	// spansChannels is true if the history was made in more than one channel.
	spansChannels bool
}

type rowKey struct {
	list *list
	id   int64
}

// rememberName records the current row's name, for nameOf.
func (out *exportState) rememberName(name string) { out.names[out.current] = name }

// nameOf returns the name of a row that has been written, or "" if there is no such row.
func (out *exportState) nameOf(l *list, id int64) string { return out.names[rowKey{l, id}] }

// importState tells a conversion where the current item is, and what it needs to know of earlier items. Items are
// numbered from 1 across all the arrays of their list. Records hold these numbers in place of IDs until they are saved.
type importState struct {
	list   *list
	number int
	// parentNumber is the number of the item that contains this one, or 0 at the top level.
	parentNumber int
	// position is the item's place in its own array, from 1.
	position int

	// lacksListedStats is set by the conversion of an old item whose stats must be taken from the bestiary.
	lacksListedStats bool

	numbers                map[nameKey]int
	trailNames, chaseNames names.Register
	// renamedCount is how many names makeUnique has changed.
	renamedCount int
	trailsRead   int
	// hasPartyTracks is true once the party's own tracks have been read.
	hasPartyTracks bool
	// chases has an element for each chase that has been read, in the order of the file.
	chases []chaseProgress
}

type nameKey struct {
	list         *list
	parentNumber int
	name         string
}

// registerName records the current item's name. It is an error if an earlier item in the same array has that name.
func (in *importState) registerName(field, name string) error {
	key := nameKey{in.list, in.parentNumber, names.Key(name)}
	_, taken := in.numbers[key]
	in.numbers[key] = in.number
	return check(field, !taken, "an earlier one has the same name")
}

// lookUp returns the number of the item that has claimed a name in a top-level list.
func (in *importState) lookUp(field string, l *list, name string) (int, error) {
	number, found := in.numbers[nameKey{l, 0, names.Key(name)}]
	return number, check(field, found, "nothing in the file has that name")
}

// lookUpOptional is like lookUp, but returns 0 for an empty name.
func (in *importState) lookUpOptional(field string, l *list, name string) (int, error) {
	if name == "" {
		return 0, nil
	}
	return in.lookUp(field, l, name)
}

// makeUnique adds a number to a name that is taken, as in "stag (2)". Names can clash in a valid file, because
// the chases and trails of many threads are all imported into one.
func (in *importState) makeUnique(taken *names.Register, name string) string {
	unique := taken.Add(name)
	if unique != name {
		in.renamedCount++
	}
	return unique
}
