package store

import "slices"

// A table describes one table of the schema, and is declared beside its record type. Removal, undo, erasure and
// linking all work from these descriptions. A test checks them against the schema.
type table struct {
	name string
	// record is a blank record, which supplies the column names.
	record record
	role   role

	// parent refers to the row that owns this one. Every chain of parents ends at campaigns.
	parent reference
	// home is the channels table if the record has a Home, and otherwise nil.
	home *table
	// references lists the columns that refer to other rows. registerTable adds the parent to them.
	references []reference

	// owner names the columns of the row's user. Erasing that user erases the row.
	owner userColumns
	// textWithUserIDs names a text column. Erasing a user erases every row that has their ID in that text.
	textWithUserIDs string

	// label names the column that holds the row's name, which journal summaries may mention.
	label string
	// unique names a column whose value no two rows of a campaign may share.
	unique string

	// maxRestoredRows, if set, limits how many of one parent's rows an undo can restore. Only the newest get a
	// before-image, and the rest are deleted in batches. No other table may refer to a table with this limit.
	maxRestoredRows int

	// registerTable computes columns and referrers. The columns start with the ID and end with the version.
	columns   []string
	referrers []referrer
}

// A role says how a table's rows are treated when their campaign is merged into another.
type role int

const (
	// content rows are the game itself. Only a campaign that has none can be merged.
	content role = iota
	// setup rows say how the campaign is run. A merge deletes them.
	setup
	// log rows record what has happened. A merge moves them to the other campaign.
	log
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
	keepID // The column keeps the removed row's ID, so it has no foreign key.
)

// A referrer is a reference, seen from the table that it points to.
type referrer struct {
	from *table
	reference
}

// tables has every table after those that it refers to, because Go initialises a
// variable after the variables that it names.
var tables []*table

func registerTable(t table) *table {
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
