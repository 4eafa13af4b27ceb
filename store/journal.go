package store

import (
	"fmt"
	"strconv"
	"strings"

	"spoor/rules/names"
	"spoor/rules/secret"
)

// An Entry is one line of the journal: something rolled or changed.
type Entry struct {
	ID          EntryID
	Campaign    CampaignID
	Channel     ChannelID // empty for an old entry in a thread whose channel is not known
	Here        ChannelID
	Interaction InteractionID
	At          int64 // Unix seconds
	User        User
	Command     string
	Summary     secret.Kept[string] // plain text
	// RollerOnly is true if a hidden Summary is for the user who rolled, and not for the DMs.
	RollerOnly bool
	// ThreadOnly is true for an entry from a private thread. Outside that thread, only DMs can read it.
	ThreadOnly bool
	// Cover is what others read in place of a hidden Summary. If it is empty, they do not see the entry.
	Cover     string
	Rolled    bool
	TableDice bool
	Subject
	Undoable    bool
	Undone      bool
	Undelivered bool
	// Undoes is the entry that this one reverted: a change if this is an undo, or an undo if this is a redo.
	Undoes EntryID

	// oldFormat is the database format that recorded the entry: 0 for the current one, 3, or 2 for any earlier one.
	oldFormat int
}

// VisibleAt reports whether players in a place may know of the entry: it was made in that very place,
// or in its channel or one of that channel's public threads. HistoryPage applies the same rule in SQL.
func (e Entry) VisibleAt(place Place) bool {
	return e.Here == place.Here() || e.Channel == place.Channel && !e.ThreadOnly
}

// SeenFrom returns the entry with its summary hidden, unless the entry is VisibleAt the place.
func (e Entry) SeenFrom(place Place) Entry {
	e.Summary.Shown = e.Summary.Shown && e.VisibleAt(place)
	return e
}

// MaxSummary is the most characters that an entry's summary keeps.
const MaxSummary = 1000

// A Subject names the mounts, character and users that an entry is about, so that it can be searched for and erased.
type Subject struct {
	Mount           MountID
	Character       CharacterID
	concerns, group string // lists of IDs, each with a space on both sides
}

// Concern notes a user whose name, character or mount the entry may mention.
func (s *Subject) Concern(user UserID) { addSpaced(&s.concerns, user) }

// Include notes one of several mounts that the entry is about. Record calls it for each mount that the entry edited.
func (s *Subject) Include(m MountID) { addSpaced(&s.group, m) }

func addSpaced[ID UserID | MountID](list *string, id ID) {
	if spaced := fmt.Sprintf(" %v ", id); !strings.Contains(*list, spaced) {
		*list += spaced
	}
}

// Group lists the mounts that were given to Include.
func (s Subject) Group() (group []MountID) {
	for word := range strings.FieldsSeq(s.group) {
		id, _ := strconv.ParseInt(word, 10, 64) // Include writes only valid numbers.
		group = append(group, MountID(id))
	}
	return group
}

// Concerns lists the users that were given to Concern.
func (s Subject) Concerns() (users []UserID) {
	for id := range strings.FieldsSeq(s.concerns) {
		users = append(users, UserID(id))
	}
	return users
}

var journal = registerTable(table{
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
		{"undoes", orNull(&e.Undoes)}, {"mount_ids", &e.group},
		{"channel_id", &e.Channel}, {"old_format", &e.oldFormat},
	}
}

// Changed reports whether anything was written since the last Record.
func (tx *Tx) Changed() bool { return len(tx.changes) > 0 }

var (
	entryColumns = append(namesOf(new(Entry).columns()), "changes")
	insertEntry  = insertSQL(journal, entryColumns, 1)
	updateEntry  = updateSQL(journal, entryColumns)
)

// entryValues gives the values of entryColumns.
func (tx *Tx) entryValues(e *Entry, changes []change) []any {
	if len(changes) == 0 {
		return append(tx.valuesOf(e.columns()), nil)
	}
	return append(tx.valuesOf(e.columns()), asJSON(&changes))
}

// Record adds the entry to the journal, with the before-images of all rows written since the previous Record. An entry
// without changes is never undoable.
func (tx *Tx) Record(e *Entry) {
	e.Undoable = e.Undoable && tx.Changed()
	if e.Mount == 0 && e.Character == 0 {
		edited, _ := Effect{changes: tx.changes}.Edited()
		for _, id := range edited {
			e.Include(id)
		}
	}
	if summary := secret.Inside(&e.Summary); len(*summary) > MaxSummary {
		*summary = names.Clip(*summary, MaxSummary)
	}
	e.ID = EntryID(tx.exec(insertEntry, tx.entryValues(e, tx.changes)...))
	tx.changes = nil
}

// byInteraction repeats the partial index's condition, which SQLite cannot infer from a parameter.
const byInteraction = "interaction_id=? AND interaction_id<>''"

// Applied reports whether the journal has the interaction already.
func (tx *Tx) Applied(id InteractionID) bool { return tx.exists(journal, byInteraction, id) }

// ServerOf gives the server whose journal has the interaction, if any.
func (tx *Tx) ServerOf(id InteractionID) ServerID {
	campaign, _ := one[Campaign](tx, "id=(SELECT campaign_id FROM journal WHERE "+byInteraction+")", id)
	return campaign.Server
}

// Entry loads one of a campaign's entries.
func (tx *Tx) Entry(campaign CampaignID, id EntryID) (Entry, bool) {
	return one[Entry](tx, "id=? AND campaign_id=?", id, campaign)
}
