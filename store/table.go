package store

import "slices"

// A table describes one of the schema's tables, in the file of its noun. Removal, undo,
// erasure, linking and emptiness all work from these descriptions, and a test holds
// them to the schema.
type table struct {
	name   string
	record record // a blank one, which lists the columns
	role   role

	parent     reference   // what a row belongs to; followed upwards, it ends at campaigns
	home       *table      // channels, if the record has a Home
	references []reference // any other rows that it refers to

	owner     userColumns // a row is erased when this user is forgotten
	mayHoldID string      // a text column: a row is erased when a user whose ID is in it is forgotten

	label  string // the column with the name that history calls a row by
	unique string // the column that no two rows of a campaign may share

	// mostRestored, if set, is how many of one parent's newest rows get a before-image when they are removed.
	// The rest go for good, in slices. No other table may refer to this one.
	mostRestored int

	// describe fills these in.
	columns   []string // of a whole row, as all reads it: the ID first, and the version last
	referrers []referrer
}

// A role says what a table's rows are to their campaign.
type role int

const (
	content role = iota // the game itself: a campaign without any is empty
	setup               // how the campaign is run: it goes when the campaign is merged into another
	log                 // what has happened: it follows when the campaign is merged into another
)

// userColumns hold a user's ID and, if the table keeps it, their name.
type userColumns struct{ id, name string }

// A reference is a column that holds the ID of another row.
type reference struct {
	column   string
	to       *table
	onRemove onRemove
	// nameCopy is a column with a copy of the other row's name. If there is one, the
	// row is erased with the other when a user is forgotten, whatever onRemove says.
	nameCopy string
}

// onRemove says what becomes of a row when the one that it refers to is removed.
type onRemove int

const (
	removeRow onRemove = iota
	clearColumn
	keepID // there is no foreign key
)

// A referrer is a reference, seen from the table that it points to.
type referrer struct {
	from *table
	reference
}

// tables has every table after those that it refers to, because Go initialises a
// variable after the variables that it names.
var tables []*table

func describe(t table) *table {
	t.columns = append(namesOf(append(t.record.identity(), t.record.columns()...)), "version")
	if t.parent.to != nil {
		t.references = slices.Insert(t.references, 0, t.parent)
	}
	for _, r := range t.references {
		r.to.referrers = append(r.to.referrers, referrer{&t, r})
	}
	tables = append(tables, &t)
	return &t
}

// tableNamed returns nil if there is no such table.
func tableNamed(name string) *table {
	for _, t := range tables {
		if t.name == name {
			return t
		}
	}
	return nil
}

// inCampaign is a condition that selects the rows of the campaign given as ?1.
func (t *table) inCampaign() string {
	switch above := t.parent.to; {
	case above == nil:
		return "id=?1"
	case above.parent.to == nil:
		return t.parent.column + "=?1"
	default:
		return t.parent.column + " IN (SELECT id FROM " + above.name + " WHERE " + above.inCampaign() + ")"
	}
}

// ofCampaign is an expression for a column of the campaign that a row belongs to.
func (t *table) ofCampaign(column string) string {
	up := t.parent.to
	if up == nil {
		return column
	}
	return "(SELECT " + up.ofCampaign(column) + " FROM " + up.name + " WHERE id=" + t.name + "." + t.parent.column + ")"
}
