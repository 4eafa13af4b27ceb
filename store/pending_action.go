package store

// A PendingKind says what a pending action is for, and so how to read its payload. The values are stored.
type PendingKind string

// The payload of these kinds is a command's route, which runs when the button is pressed.
const (
	PendingClaim PendingKind = "claim" // a command that waits for "I am the DM"
	PendingPost  PendingKind = "post"  // a command that names a secret creature, and waits for Post
	PendingAsk   PendingKind = "ask"   // a roll asked of a player; a second line lists the users whom it concerns
	PendingDraft PendingKind = "draft" // the answers of a refused form, which "Try again" fills in
)

// The payload of these kinds is JSON.
const (
	PendingAskCard      PendingKind = "ask-card"      // the public card of an ask, until the DM posts it
	PendingHiddenRoll   PendingKind = "hidden-roll"   // the result of a private or blind roll
	PendingNameQuestion PendingKind = "name-question" // a /character set whose name may be a misspelling
	PendingQuestion     PendingKind = "question"      // a command that lacks an option, and waits for a pick from a menu
	PendingPicture      PendingKind = "flight"        // the picture of a hunter that was called off
)

// A PendingAction is what a button will do or show, when that is too long or too secret for the button's ID.
type PendingAction struct {
	Row[PendingID]
	Campaign CampaignID
	Entry    EntryID // for a hidden roll, its journal entry; erasing that entry erases this row
	User     UserID
	Kind     PendingKind
	Payload  string // erasing a user deletes every row whose payload contains their ID
	Used     bool
	AskedIn  ChannelID // for an ask that has been posted, the channel or thread that shows it
}

var pendingActions = registerTable(table{
	name: "held", record: new(PendingAction), role: log,
	parent:     reference{column: "campaign_id", to: campaigns},
	references: []reference{{column: "entry_id", to: journal}},
	owner:      userColumns{id: "user_id"}, textWithUserIDs: "body",
})

func (*PendingAction) table() *table { return pendingActions }

func (p *PendingAction) columns() []column {
	return []column{
		{"campaign_id", &p.Campaign}, {"entry_id", orNull(&p.Entry)}, {"user_id", &p.User},
		{"kind", &p.Kind}, {"body", &p.Payload}, {"used", &p.Used}, {"asked_in", &p.AskedIn},
	}
}

// SavePending stores a pending action without making it a step of undo.
// Storing a question or a draft deletes the user's oldest ones, beyond maxQuestionsAndDrafts.
func (tx *Tx) SavePending(p *PendingAction) {
	saveWithoutUndo(tx, &p.Row, p)
	if p.Kind == PendingQuestion || p.Kind == PendingDraft {
		const oldest = "campaign_id=? AND user_id=? AND kind IN (?, ?) ORDER BY id DESC LIMIT -1 OFFSET ?+0"
		tx.deleteRows(pendingActions,
			tx.ids(pendingActions, oldest, p.Campaign, p.User, PendingQuestion, PendingDraft, maxQuestionsAndDrafts))
	}
}

// maxQuestionsAndDrafts is how many rows of those two kinds, together, are kept for one user in one campaign.
const maxQuestionsAndDrafts = 20

// SavePendingUndoably stores a pending action as a change that undo reverts.
func (tx *Tx) SavePendingUndoably(p *PendingAction) { save(tx, &p.Row, p) }

// PendingAction loads one of a campaign's pending actions.
func (tx *Tx) PendingAction(campaign CampaignID, id PendingID) (PendingAction, bool) {
	return one[PendingAction](tx, "id=? AND campaign_id=?", id, campaign)
}

// PostAsk notes where a request for a roll has been posted. The row keeps its version, so the asking can be undone.
func (tx *Tx) PostAsk(id PendingID, in ChannelID) {
	tx.exec("UPDATE held SET asked_in=? WHERE id=?", in, id)
}

const lastAsked = "asked_in=? AND campaign_id=? AND asked_in<>'' AND used=0 ORDER BY id DESC LIMIT ?+0"

// LastAsked lists the newest of a place's unanswered requests for a roll, newest first.
func (tx *Tx) LastAsked(home Home, most int) []PendingAction {
	return all[PendingAction](tx, lastAsked, home.Here, home.Campaign, most)
}

// MarkPendingUsed records that the action has run, so that its button does not run it again.
func (tx *Tx) MarkPendingUsed(p *PendingAction) {
	p.Used = true
	save(tx, &p.Row, p)
}
