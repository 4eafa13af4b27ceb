package store

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// forgotten takes the place of a user who has been erased. No real user has its ID.
var forgotten = User{ID: "0", Name: "(forgotten)"}

// A forgetting erases one user from one campaign: first their rows, then the journal from its newest
// entry back. In that order it has learned each of their rows and names before it meets them in a summary.
type forgetting struct {
	Campaign CampaignID `json:"campaign"`
	User     UserID     `json:"user"`
	Gone     rowSet     `json:"gone"`   // their rows, those that were removed earlier included
	Names    []string   `json:"names"`  // what they and their rows have been called, longest first
	Seat     int64      `json:"seat"`   // the first DM who is left, if the user was one
	Before   EntryID    `json:"before"` // the entries from here on are done; 0 before the first step
}

// StartErasingUser deletes a user's characters, mounts and DM seat in one campaign, and takes them out
// of the journal. Changes to what remains can still be undone. If that is much work, the campaign
// is Closed until the rest has been done in slices.
func (tx *Tx) StartErasingUser(campaign CampaignID, user UserID) {
	tx.addJob(campaign, backgroundJob{Forget: &forgetting{Campaign: campaign, User: user}})
	tx.changes = nil
}

func (f *forgetting) step(tx *Tx) (done bool) {
	tx.spent += len(tables) // so that many empty campaigns also fill a slice
	if f.Before == 0 {
		// Hidden rolls pile up, so they go first, in slices, and Gone need not list them.
		const hiddenRolls = "campaign_id=?1 AND entry_id NOT NULL AND (user_id=?2 OR instr(body, ?2))"
		if !tx.deleteSome(pendingActions, hiddenRolls, f.Campaign, f.User) {
			return false
		}
		f.Gone, f.Before = rowSet{}, math.MaxInt64
		f.returnMounts(tx)
		f.findRows(tx)
		f.eraseRows(tx)
	}
	return f.eraseEntries(tx)
}

func (f *forgetting) findRows(tx *Tx) {
	for _, t := range tables {
		if t == journal {
			continue
		}
		var found []int64
		where := func(condition string, arg any) {
			found = append(found, tx.ids(t, t.inCampaign()+" AND "+condition, f.Campaign, arg)...)
		}
		if t.owner.id != "" {
			where(t.owner.id+"=?2", f.User)
		}
		if t.mayHoldID != "" {
			where("instr("+t.mayHoldID+", ?2)", f.User)
		}
		for _, r := range t.references {
			if r.erasesRow() && len(f.Gone[r.to.name]) > 0 {
				where(r.column+inList("?2"), f.goneFrom(r.to))
			}
		}
		for _, id := range found {
			f.Gone.add(t.name, id)
			if t.label != "" || t.owner.name != "" {
				f.learnNames(t, id, tx.image(t, id))
			}
		}
	}
}

// eraseRows deletes the user's rows, and clears references to them in the others. Those keep their
// version, so that their earlier changes can still be undone.
func (f *forgetting) eraseRows(tx *Tx) {
	for _, t := range slices.Backward(tables) {
		tx.deleteRows(t, slices.Collect(maps.Keys(f.Gone[t.name])))
		for _, r := range t.references {
			if r.onRemove == clearColumn {
				tx.exec("UPDATE "+t.name+" SET "+r.column+"=NULL, stamp=? WHERE "+r.column+inList("?"),
					tx.stamp, f.goneFrom(r.to))
			}
		}
	}
	// Undo refuses to remove the last DM, and could never get past the entry that added them.
	// So filter drops that change from the journal.
	if len(f.Gone[dms.name]) > 0 {
		first, _ := one[dm](tx, "campaign_id=? ORDER BY id LIMIT 1", f.Campaign)
		if f.Seat = first.ID; f.Seat == 0 { // as when the last DM steps down
			tx.SettleDMs(f.Campaign)
		}
	}
}

func (f *forgetting) goneFrom(t *table) document[[]int64] {
	return asJSON(new(slices.Collect(maps.Keys(f.Gone[t.name]))))
}

func (r reference) erasesRow() bool { return r.onRemove == removeRow || r.nameCopy != "" }

func (f *forgetting) owns(t *table, row image) bool {
	return t.owner.id != "" && row.text(t.owner.id) == string(f.User)
}

// isTheirs reports whether a deleted row was the user's, by the tests of findRows.
func (f *forgetting) isTheirs(t *table, row image) bool {
	return f.owns(t, row) || strings.Contains(row.text(t.mayHoldID), string(f.User)) ||
		slices.ContainsFunc(t.references, func(r reference) bool {
			return r.erasesRow() && f.Gone.has(r.to, row.integer(r.column))
		})
}

// overwrite takes the user and their rows out of the image of a row that stays, and reports whether they were in it.
func (f *forgetting) overwrite(t *table, row image) (found bool) {
	if f.owns(t, row) {
		found, row[t.owner.id] = true, string(forgotten.ID)
		if t.owner.name != "" {
			row[t.owner.name] = forgotten.Name
		}
	}
	for _, r := range t.references {
		if !f.Gone.has(r.to, row.integer(r.column)) {
			continue
		}
		found, row[r.column] = true, nil
		// If the row still referred to the erased one, it would have been erased too. So it has been
		// given to another since. Leave these columns out, so that an undo does not give it back.
		if r.erasesRow() {
			delete(row, r.column)
			delete(row, r.nameCopy)
		}
	}
	return found
}

func (f *forgetting) learnNames(t *table, id int64, row image) {
	if f.Gone.has(t, id) {
		f.learn(row.text(t.label))
	}
	if f.owns(t, row) {
		f.learn(row.text(t.owner.name))
	}
}

func (f *forgetting) learn(name string) {
	if name != "" && !slices.Contains(f.Names, name) {
		f.Names = append(f.Names, name)
		slices.SortStableFunc(f.Names, func(a, b string) int { return len(b) - len(a) })
	}
}
