package store

import (
	"maps"
	"math"
	"slices"
	"strings"
)

// forgotten takes the place of a user who has been erased. No real user has its ID.
var forgotten = User{ID: "0", Name: "(forgotten)"}

// A userErasure is a job that erases one user from one campaign. It deletes their rows first, and then rewrites the
// journal from the newest entry back. In that order, it knows each of their names before it reads a summary that has
// the name.
type userErasure struct {
	Campaign CampaignID `json:"campaign"`
	User     UserID     `json:"user"`
	// Gone has the user's rows, including those that were removed before the erasure.
	Gone rowSet `json:"gone"`
	// Names has every name that the user and their rows have had, longest first.
	Names []string `json:"names"`
	// RemainingDM is the row of the first DM who remains. It is set only if the user was a DM.
	RemainingDM int64 `json:"seat"`
	// Entries with an ID of Before or more have been rewritten. Before is 0 until the user's rows are deleted.
	Before EntryID `json:"before"`
}

// StartErasingUser deletes a user's characters, mounts and DM seat in one campaign, and takes them out
// of the journal. Changes to what remains can still be undone. If that is much work, the campaign
// is Closed until the rest has been done in batches.
func (tx *Tx) StartErasingUser(campaign CampaignID, user UserID) {
	tx.addJob(campaign, backgroundJob{Forget: &userErasure{Campaign: campaign, User: user}})
	tx.changes = nil
}

func (f *userErasure) step(tx *Tx) (done bool) {
	tx.rowsHandled += len(tables) // An empty campaign must count towards the batch too.
	if f.Before == 0 {
		// A user may have very many hidden rolls, so they are deleted first, in batches, and are not listed in Gone.
		const hiddenRolls = "campaign_id=?1 AND entry_id NOT NULL AND (user_id=?2 OR instr(body, ?2))"
		if !tx.deleteBatch(pendingActions, hiddenRolls, f.Campaign, f.User) {
			return false
		}
		f.Gone, f.Before = rowSet{}, math.MaxInt64
		f.returnMounts(tx)
		f.findRows(tx)
		f.eraseRows(tx)
	}
	return f.eraseEntries(tx)
}

func (f *userErasure) findRows(tx *Tx) {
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
		if t.textWithUserIDs != "" {
			where("instr("+t.textWithUserIDs+", ?2)", f.User)
		}
		for _, r := range t.references {
			if r.erasesRow() && len(f.Gone[r.to.name]) > 0 {
				where(r.column+inList("?2"), f.erasedIDs(r.to))
			}
		}
		for _, id := range found {
			f.Gone.add(t.name, id)
			if t.label != "" || t.owner.name != "" {
				f.collectNames(t, id, tx.image(t, id))
			}
		}
	}
}

// eraseRows deletes the user's rows, and clears references to them in other rows. Those other rows keep their version,
// so that their earlier changes can still be undone.
func (f *userErasure) eraseRows(tx *Tx) {
	for _, t := range slices.Backward(tables) {
		tx.deleteRows(t, slices.Collect(maps.Keys(f.Gone[t.name])))
		for _, r := range t.references {
			if r.onRemove == clearColumn {
				tx.exec("UPDATE "+t.name+" SET "+r.column+"=NULL, stamp=? WHERE "+r.column+inList("?"),
					tx.stamp, f.erasedIDs(r.to))
			}
		}
	}
	// Undo refuses to remove the last DM, and could never get past the entry that added them.
	// So changesWithoutUser drops that change from the journal.
	if len(f.Gone[dms.name]) > 0 {
		first, _ := one[dm](tx, "campaign_id=? ORDER BY id LIMIT 1", f.Campaign)
		if f.RemainingDM = first.ID; f.RemainingDM == 0 { // The user was the last DM.
			tx.SettleDMs(f.Campaign)
		}
	}
}

func (f *userErasure) erasedIDs(t *table) jsonColumn[[]int64] {
	return asJSON(new(slices.Collect(maps.Keys(f.Gone[t.name]))))
}

func (r reference) erasesRow() bool { return r.onRemove == removeRow || r.nameCopy != "" }

func (f *userErasure) owns(t *table, row image) bool {
	return t.owner.id != "" && row.text(t.owner.id) == string(f.User)
}

// isTheirs reports whether a deleted row was the user's, by the tests of findRows.
func (f *userErasure) isTheirs(t *table, row image) bool {
	return f.owns(t, row) || strings.Contains(row.text(t.textWithUserIDs), string(f.User)) ||
		slices.ContainsFunc(t.references, func(r reference) bool {
			return r.erasesRow() && f.Gone.has(r.to, row.integer(r.column))
		})
}

// removeUserFrom removes the user, and references to their rows, from the before-image of a row that is kept. found
// is true if the image had any.
func (f *userErasure) removeUserFrom(t *table, row image) (found bool) {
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
		// The row was kept, so it must have been reassigned since this image was taken. Leave these columns out, so
		// that an undo does not point it at the erased row again.
		if r.erasesRow() {
			delete(row, r.column)
			delete(row, r.nameCopy)
		}
	}
	return found
}

func (f *userErasure) collectNames(t *table, id int64, row image) {
	if f.Gone.has(t, id) {
		f.addName(row.text(t.label))
	}
	if f.owns(t, row) {
		f.addName(row.text(t.owner.name))
	}
}

func (f *userErasure) addName(name string) {
	if name != "" && !slices.Contains(f.Names, name) {
		f.Names = append(f.Names, name)
		slices.SortStableFunc(f.Names, func(a, b string) int { return len(b) - len(a) })
	}
}
