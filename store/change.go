package store

import (
	"database/sql/driver"
	"encoding/json"
)

// A change is what undo needs to know of one write. It is stored as JSON, so never rename or remove a key. Before
// holds the old values of the changed columns, and is nil for an insert. After is the row's new version, and is 0 for
// a delete. If Through is set, the change inserted the rows from ID to Through.
type change struct {
	Table   string `json:"table"`
	ID      int64  `json:"id"`
	Through int64  `json:"through,omitempty"`
	Before  image  `json:"before,omitempty"`
	After   Stamp  `json:"after,omitempty"`
	Move    *move  `json:"move,omitempty"`
}

// irreversible is a marker among an entry's changes. It means that rows were deleted without before-images.
var irreversible = change{Table: "irreversible"}

func (c change) isIrreversible() bool { return c.Table == irreversible.Table }
func (c change) isOfOneRow() bool     { return c.ID != 0 && c.Through == 0 }
func (c change) isImported() bool     { return c.Through != 0 && c.After != 0 }
func (c change) isInsert() bool       { return c.ID != 0 && c.Before == nil }
func (c change) isDelete() bool       { return c.Before != nil && c.After == 0 }

// A move takes rows from one campaign to another.
type move struct {
	Rows []int64    `json:"rows"`
	From CampaignID `json:"from"`
	To   CampaignID `json:"to"`
}

func (tx *Tx) changesOf(id EntryID) (changes []change) {
	tx.first("SELECT coalesce(changes, '[]') FROM journal WHERE id=?", []any{id}, asJSON(&changes))
	return changes
}

// An image is some or all of a row, by column name. Nil is no row.
type image map[string]driver.Value

// integer is 0 for a column that is NULL or not in the image.
func (row image) integer(column string) int64 {
	n, _ := row[column].(int64)
	return n
}

// text is empty for a column that is NULL or not in the image.
func (row image) text(column string) string {
	text, _ := row[column].(string)
	return text
}

// UnmarshalJSON keeps integers whole: as floats, large ones would lose digits.
func (row *image) UnmarshalJSON(text []byte) error {
	var raw map[string]json.RawMessage
	if err := json.Unmarshal(text, &raw); err != nil {
		return err
	}
	*row = make(image, len(raw))
	for name, encoded := range raw {
		var value any
		if n, err := json.Number(encoded).Int64(); err == nil {
			value = n
		} else if err := json.Unmarshal(encoded, &value); err != nil {
			return err
		}
		(*row)[name] = value
	}
	return nil
}

// A rowSet holds row IDs by the name of their table.
type rowSet map[string]map[int64]bool

func (s rowSet) add(table string, id int64) {
	if s[table] == nil {
		s[table] = map[int64]bool{}
	}
	s[table][id] = true
}

func (s rowSet) has(t *table, id int64) bool { return s[t.name][id] }
