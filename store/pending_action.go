package store

// PendingAction is what a button needs that is too long or too secret for its ID.
type PendingAction struct {
	Row[PendingID]
	Campaign CampaignID
	Entry    EntryID // the roll whose result it is, if any; it is erased with that entry
	User     UserID
	Body     string
	Used     bool
	AskedIn  ChannelID // where it was posted, if it is a request for a roll
}

var pendingActions = describe(table{
	name: "held", record: new(PendingAction), role: log,
	parent:     reference{column: "campaign_id", to: campaigns},
	references: []reference{{column: "entry_id", to: journal}},
	owner:      userColumns{id: "user_id"}, mayHoldID: "body",
})

func (*PendingAction) table() *table { return pendingActions }

func (p *PendingAction) columns() []column {
	return []column{
		{"campaign_id", &p.Campaign}, {"entry_id", orNull(&p.Entry)}, {"user_id", &p.User},
		{"body", &p.Body}, {"used", &p.Used}, {"asked_in", &p.AskedIn},
	}
}

// SavePending stores something for a button. That is no change to the game.
func (tx *Tx) SavePending(p *PendingAction) { saveWithoutUndo(tx, &p.Row, p) }

// SavePendingUndoably stores something for a button, as a change that undo takes back.
func (tx *Tx) SavePendingUndoably(p *PendingAction) { save(tx, &p.Row, p) }

// PendingAction loads what a campaign holds for a button.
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

// MarkPendingUsed marks that the button has done its work.
func (tx *Tx) MarkPendingUsed(p *PendingAction) {
	p.Used = true
	save(tx, &p.Row, p)
}
