package store

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"spoor/rules/names"
	"spoor/rules/secret"
)

// An Entry is one line of the journal: something rolled or changed.
type Entry struct {
	ID          EntryID
	Campaign    CampaignID
	Here        ChannelID
	Interaction InteractionID
	At          int64 // Unix seconds
	User        User
	Command     string
	Summary     secret.Kept[string] // plain text
	RollerOnly  bool                // a hidden Summary is the user's secret, not the DM's
	ThreadOnly  bool                // it was made in a private thread, and only DMs read it elsewhere
	Cover       string              // what others read in place of a hidden Summary; empty for nothing at all
	Rolled      bool
	TableDice   bool
	Subject
	Undoable    bool
	Undone      bool
	Undelivered bool
	Undoes      EntryID // of an undo, the change; of a redo, the undo
}

// MaxSummary is the most characters that an entry's summary keeps.
const MaxSummary = 1000

// A Subject is what an entry tells of, so that it can be found again and erased.
type Subject struct {
	Mount     MountID
	Character CharacterID
	concerns  string
}

// Concern notes a user whose name, character or mount the entry may mention.
func (s *Subject) Concern(user UserID) {
	if spaced := " " + string(user) + " "; !strings.Contains(s.concerns, spaced) {
		s.concerns += spaced
	}
}

// Concerns lists the users that were given to Concern.
func (s Subject) Concerns() (users []UserID) {
	for id := range strings.FieldsSeq(s.concerns) {
		users = append(users, UserID(id))
	}
	return users
}

var journal = describe(table{
	name: "journal", record: new(Entry), role: log,
	parent: reference{column: "campaign_id", to: campaigns},
	references: []reference{
		{column: "mount_id", to: mounts, onRemove: keepID}, {column: "character_id", to: characters, onRemove: keepID},
	},
	owner: userColumns{"user_id", "user_name"},
})

func (*Entry) table() *table        { return journal }
func (e *Entry) identity() []column { return []column{{"id", &e.ID}} }

func (e *Entry) columns() []column {
	return []column{
		{"campaign_id", &e.Campaign}, {"place_id", &e.Here}, {"interaction_id", &e.Interaction}, {"at", &e.At},
		{"user_id", &e.User.ID}, {"user_name", &e.User.Name}, {"command", &e.Command},
		{"summary", secret.Inside(&e.Summary)}, {"summary_shown", &e.Summary.Shown},
		{"roller_only", &e.RollerOnly}, {"thread_only", &e.ThreadOnly}, {"cover", &e.Cover},
		{"rolled", &e.Rolled}, {"table_dice", &e.TableDice},
		{"mount_id", orNull(&e.Mount)}, {"character_id", orNull(&e.Character)}, {"concerns", &e.concerns},
		{"undoable", &e.Undoable}, {"undone", &e.Undone}, {"undelivered", &e.Undelivered},
		{"undoes", orNull(&e.Undoes)},
	}
}

// Changed reports whether anything was written since the last Record.
func (tx *Tx) Changed() bool { return len(tx.changes) > 0 }

var insertEntry = insertion(journal, append(namesOf(new(Entry).columns()), "changes"), 1)

// Record adds the entry to the journal, with the before-images of all that was
// written since the last one. An entry without changes is never undoable.
func (tx *Tx) Record(e *Entry) {
	e.Undoable = e.Undoable && tx.Changed()
	if summary := secret.Inside(&e.Summary); len(*summary) > MaxSummary {
		*summary = names.Clip(*summary, MaxSummary)
	}
	columns := e.columns()
	args := make([]any, len(columns)+1) // the last is for the changes, and NULL if there are none
	for i, c := range columns {
		args[i] = tx.valueOf(c)
	}
	if tx.Changed() {
		args[len(columns)] = asJSON(&tx.changes)
	}
	e.ID = EntryID(tx.exec(insertEntry, args...))
	tx.changes = nil
}

// rewriteEntry replaces an entry and its before-images.
func (tx *Tx) rewriteEntry(e *Entry, changes []change) {
	row := image{"changes": nil}
	for _, c := range e.columns() {
		row[c.name] = tx.valueOf(c)
	}
	if len(changes) > 0 {
		row["changes"] = tx.valueOf(column{field: asJSON(&changes)})
	}
	tx.withoutUndo(func() { tx.put(journal, int64(e.ID), image{}, row) })
}

// AddHistory adds past entries, oldest first, as one change.
func (tx *Tx) AddHistory(entries []Entry) { insertAll(tx, entries) }

// byInteraction repeats the partial index's condition, which SQLite cannot infer from a parameter.
const byInteraction = "interaction_id=? AND interaction_id<>''"

// Applied reports whether the journal has the interaction already.
func (tx *Tx) Applied(id InteractionID) bool {
	return tx.number("SELECT count(*) FROM journal WHERE "+byInteraction, id) > 0
}

// ServerOf gives the server whose journal has the interaction, if any.
func (tx *Tx) ServerOf(id InteractionID) ServerID {
	campaign, _ := one[Campaign](tx, "id=(SELECT campaign_id FROM journal WHERE "+byInteraction+")", id)
	return campaign.Server
}

// Entry loads one of a campaign's entries.
func (tx *Tx) Entry(campaign CampaignID, id EntryID) (Entry, bool) {
	return one[Entry](tx, "id=? AND campaign_id=?", id, campaign)
}

// A HistoryQuery selects the entries that one reader may know of.
type HistoryQuery struct {
	Campaign  CampaignID
	Here      ChannelID
	Reader    UserID
	ReaderDM  bool
	Mount     MountID // 0 for all entries
	RollsOnly bool
	// Entries run back from just before From, or with Forward on from just after it.
	From    EntryID
	Forward bool
	Limit   int
}

// ofGroups selects the entries about several mounts whose changes name one of them.
const ofGroups = "campaign_id=? AND mount_id IS NULL AND command GLOB 'mount *' AND instr(changes, ?)"

// History loads entries in the order of the query. The reader's own private rolls come with their Summary shown.
func (tx *Tx) History(q HistoryQuery) []Entry {
	if q.Mount == 0 {
		return tx.history(q, "campaign_id=?", q.Campaign)
	}
	// The + steers SQLite to the mount's index.
	entries := slices.Concat(
		tx.history(q, "+campaign_id=? AND mount_id=?", q.Campaign, q.Mount),
		tx.history(q, ofGroups, q.Campaign, fmt.Sprintf(`{"table":"mounts","id":%d,`, q.Mount)))
	slices.SortFunc(entries, func(a, b Entry) int { return cmp.Compare(b.ID, a.ID) })
	if q.Forward {
		slices.Reverse(entries)
	}
	return entries[:min(len(entries), q.Limit)]
}

func (tx *Tx) history(q HistoryQuery, where string, args ...any) []Entry {
	order := " ORDER BY id DESC"
	switch {
	case q.Forward:
		where, args, order = where+" AND id>?", append(args, q.From), " ORDER BY id"
	case q.From != 0:
		where, args = where+" AND id<?", append(args, q.From)
	}
	where += " AND (summary_shown OR cover<>'' OR iif(roller_only, user_id=?, ?))" +
		" AND (NOT thread_only OR place_id=? OR ?) AND (rolled OR NOT ?)"
	args = append(args, q.Reader, q.ReaderDM, q.Here, q.ReaderDM, q.RollsOnly, q.Limit)
	entries := all[Entry](tx, where+order+" LIMIT ?+0", args...) // SQLite would plan a bare LIMIT ? anew each time
	for i := range entries {
		entries[i].Summary.Shown = entries[i].Summary.Shown || entries[i].RollerOnly
	}
	return entries
}
