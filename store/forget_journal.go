package store

import (
	"slices"
	"strings"
	"unicode"
	"unicode/utf8"

	"spoor/rules/names"
	"spoor/rules/secret"
)

// entriesInStep is lower than rowsInSlice, because each entry's before-images are read.
const entriesInStep = 500

// eraseEntries takes the user out of the next entries, and reports whether those were the last.
func (f *forgetting) eraseEntries(tx *Tx) (done bool) {
	oldest := tx.number("SELECT id FROM journal WHERE campaign_id=? AND id<? ORDER BY id DESC LIMIT 1 OFFSET ?+0",
		f.Campaign, f.Before, entriesInStep)
	const mayTellOfThem = `(user_id=?4 OR instr(concerns, ?4) OR mount_ids<>''
		OR coalesce(changes, mount_id, character_id) NOT NULL)`
	var doomed []int64
	for _, e := range all[Entry](tx, "campaign_id=?1 AND id<?2 AND id>=?3 AND "+mayTellOfThem+" ORDER BY id DESC",
		f.Campaign, f.Before, oldest, f.User) {
		tx.spent += rowsInSlice / entriesInStep
		if !f.keep(tx, e) {
			doomed = append(doomed, int64(e.ID))
		}
	}
	tx.deleteRows(journal, doomed)
	if oldest != 0 {
		tx.spent = rowsInSlice
	}
	f.Before = EntryID(oldest)
	return oldest == 0
}

// keep rewrites an entry without the user, or reports that nothing in it is worth keeping.
func (f *forgetting) keep(tx *Tx, e Entry) bool {
	changes := tx.changesOf(e.ID)
	left, touched := f.filter(tx, changes)
	byThem := e.User.ID == f.User
	if byThem {
		f.learn(e.User.Name)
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
	// An imported line has no interaction. It may call them by an old name that Names lacks, so assume that it does.
	namesThem := byThem || ofTheirMount || scrubbed != *summary || e.Interaction == ""
	if !neededByUndo && (namesThem || len(changes) > 0) {
		return false
	}

	*summary = names.Clip(scrubbed, MaxSummary)
	if byThem { // their own words go too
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

// filter returns the changes to rows that stay, with the user taken out, and whether any had to be altered.
func (f *forgetting) filter(tx *Tx, changes []change) (left []change, touched bool) {
	for _, c := range slices.Backward(changes) {
		if !c.isOfOneRow() {
			left = append(left, c)
			continue
		}
		t := tableNamed(c.Table)
		if t == mounts && c.isDelete() {
			touched = f.returnReleased(tx, c.Before) || touched
		}
		if c.isDelete() && f.isTheirs(t, c.Before) && !tx.exists(t, "id=?", c.ID) {
			f.Gone.add(t.name, c.ID)
		}
		f.learnNames(t, c.ID, c.Before)
		if f.Gone.has(t, c.ID) || t == dms && c.ID == f.Seat {
			touched = true
			continue
		}
		touched = f.overwrite(t, c.Before) || touched
		left = append(left, c)
	}
	slices.Reverse(left)
	return left, touched
}

func (f *forgetting) withoutNames(text string) string {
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
