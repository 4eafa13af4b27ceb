package store

import (
	"database/sql/driver"
	"slices"
)

// An Import fills an empty campaign from a file.
//
// Its records refer to each other by number, in place of an ID: the first of each kind is 1.
// Their real IDs are set aside at the start, in one run for each table.
type Import struct {
	home    Home
	version Stamp
	runs    []change
}

// An Amount is how many records of one kind an import will add.
type Amount struct {
	Kind  Record
	Count int
}

// A Numbered is a record of an import.
type Numbered struct {
	Record         Record
	Number, Parent int // Parent is 0 if the record belongs to the campaign
}

// BeginImport starts an import. Whatever lives in a channel will live in this home.
func (tx *Tx) BeginImport(home Home, amounts []Amount) *Import {
	im := &Import{home: home, version: tx.stamp}
	for _, t := range tables {
		i := slices.IndexFunc(amounts, func(a Amount) bool { return a.Kind.table() == t && a.Count > 0 })
		if i >= 0 {
			last := tx.reserveIDs(t, amounts[i].Count)
			im.runs = append(im.runs, change{Table: t.name, ID: last - int64(amounts[i].Count) + 1, Through: last})
		}
	}
	return im
}

// reserveIDs returns the last of n IDs that SQLite will now never hand out.
func (tx *Tx) reserveIDs(t *table, n int) int64 {
	last := tx.number("SELECT seq FROM sqlite_sequence WHERE name=?", t.name) + n
	tx.exec("DELETE FROM sqlite_sequence WHERE name=?", t.name)
	tx.exec("INSERT INTO sqlite_sequence VALUES (?, ?)", t.name, last)
	return int64(last)
}

// AddImported stores records of an import. Each must come after those that it refers to.
func (tx *Tx) AddImported(im *Import, records []Numbered) {
	for _, n := range records {
		t := n.Record.table()
		names, args := []string{"id"}, []any{im.id(t, int64(n.Number))}
		if t != journal {
			names, args = append(names, "version", "stamp"), append(args, im.version, im.version)
		}
		for _, c := range n.Record.columns() {
			names, args = append(names, c.name), append(args, im.place(n, c.name, tx.valueOf(c)))
		}
		tx.exec(insertion(t, names, 1), args...)
	}
}

// place gives a column the value that it has in the campaign.
func (im *Import) place(n Numbered, column string, value driver.Value) any {
	t := n.Record.table()
	switch column {
	case "campaign_id":
		return im.home.Campaign
	case "channel_id":
		return im.home.Channel
	case "place_id":
		return im.home.Here
	case t.parent.column:
		return im.id(t.parent.to, int64(n.Parent))
	}
	for _, r := range t.references {
		if number, given := value.(int64); given && r.column == column {
			return im.id(r.to, number)
		}
	}
	return value
}

func (im *Import) id(t *table, number int64) int64 {
	run := im.runs[slices.IndexFunc(im.runs, func(c change) bool { return c.Table == t.name })]
	return run.ID + number - 1
}

// EndImport makes the whole import one change, for the caller to Record.
func (tx *Tx) EndImport(im *Import) { tx.changes = append(tx.changes, im.runs...) }
