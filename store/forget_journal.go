package store

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"spoor/rules/names"
	"spoor/rules/secret"
)

// entriesPerBatch is lower than rowsPerBatch, because each entry's before-images are read.
const entriesPerBatch = 500

// eraseEntries removes the user from the next batch of journal entries. done is true if that was the last batch.
func (f *userErasure) eraseEntries(tx *Tx) (done bool) {
	oldest := tx.number("SELECT id FROM journal WHERE campaign_id=? AND id<? ORDER BY id DESC LIMIT 1 OFFSET ?+0",
		f.Campaign, f.Before, entriesPerBatch)
	const mayMentionUser = `(user_id=?4 OR instr(concerns, ?4) OR mount_ids<>''
		OR coalesce(changes, mount_id, character_id) NOT NULL)`
	var toDelete []int64
	for _, e := range all[Entry](tx, "campaign_id=?1 AND id<?2 AND id>=?3 AND "+mayMentionUser+" ORDER BY id DESC",
		f.Campaign, f.Before, oldest, f.User) {
		tx.rowsHandled += rowsPerBatch / entriesPerBatch
		if !f.rewriteEntry(tx, e) {
			toDelete = append(toDelete, int64(e.ID))
		}
	}
	tx.deleteRows(journal, toDelete)
	if oldest != 0 {
		tx.rowsHandled = rowsPerBatch
	}
	f.Before = EntryID(oldest)
	return oldest == 0
}

// rewriteEntry removes the user from an entry. It returns false if the caller should delete the whole entry instead.
func (f *userErasure) rewriteEntry(tx *Tx, e Entry) bool {
	changes := tx.changesOf(e.ID)
	left, touched := f.changesWithoutUser(tx, changes)
	byThem := e.User.ID == f.User
	if byThem {
		f.addName(e.User.Name)
	}
	ofTheirMount := f.Gone.has(mounts, int64(e.Mount))
	ofTheirCharacter := f.Gone.has(characters, int64(e.Character))
	touched = touched || slices.ContainsFunc(e.Group(), func(m MountID) bool { return f.Gone.has(mounts, int64(m)) })
	if !touched && !byThem && !ofTheirMount && !ofTheirCharacter && !slices.Contains(e.Concerns(), f.User) {
		return true
	}

	summary := secret.Inside(&e.Summary)
	scrubbed := f.withoutNames(*summary)
	neededByUndo := len(left) > 0 && (e.Undoable || e.Undone || e.Undoes != 0)
	// An imported entry has no interaction ID. It may use an old name that Names lacks, so assume it names the user.
	namesThem := byThem || ofTheirMount || scrubbed != *summary || e.Interaction == ""
	if !neededByUndo && (namesThem || len(changes) > 0) {
		return false
	}

	*summary = names.Clip(scrubbed, MaxSummary)
	if byThem { // The summary may quote the user, so it is replaced.
		e.User, *summary = forgotten, "A change made with /"+e.Command
	}
	if ofTheirMount {
		e.Mount = 0
	}
	if ofTheirCharacter {
		e.Character = 0
	}
	e.concerns = strings.ReplaceAll(e.concerns, " "+string(f.User)+" ", "")
	tx.exec(updateEntry, append(tx.entryValues(&e, left), e.ID)...)
	tx.exec("DELETE FROM held WHERE entry_id=?", e.ID) // a hidden roll's stored card may name them too
	return true
}

// changesWithoutUser drops the changes to the user's rows, and removes the user from the other changes. touched is
// true if any change was dropped or altered.
func (f *userErasure) changesWithoutUser(tx *Tx, changes []change) (left []change, touched bool) {
	for _, c := range slices.Backward(changes) {
		if !c.isOfOneRow() {
			left = append(left, c)
			continue
		}
		t := tableNamed(c.Table)
		if t == mounts && c.isDelete() {
			touched = f.returnReleasedMount(tx, c.Before) || touched
		}
		if c.isDelete() && f.isTheirs(t, c.Before) && !tx.exists(t, "id=?", c.ID) {
			f.Gone.add(t.name, c.ID)
		}
		f.collectNames(t, c.ID, c.Before)
		if f.Gone.has(t, c.ID) || t == dms && c.ID == f.RemainingDM {
			touched = true
			continue
		}
		touched = f.removeUserFrom(t, c.Before) || touched
		left = append(left, c)
	}
	slices.Reverse(left)
	return left, touched
}

func (f *userErasure) withoutNames(text string) string {
	for _, name := range f.Names {
		text = replaceWord(text, name, forgotten.Name)
	}
	return text
}

// replaceWord replaces a word, but not where it is part of a longer one.
func replaceWord(text, word, with string) string {
	inWord := func(r rune, _ int) bool { return unicode.IsLetter(r) || unicode.IsDigit(r) }
	var replaced string
	for {
		before, after, found := strings.Cut(text, word)
		replaced += before
		switch {
		case !found:
			return replaced
		case inWord(utf8.DecodeLastRuneInString(replaced)) || inWord(utf8.DecodeRuneInString(after)):
			replaced += word
		default:
			replaced += with
		}
		text = after
	}
}
