package store

// Held is what a button needs that is too long or too secret for its ID.
type Held struct {
	Row[HeldID]
	Campaign CampaignID
	Entry    EntryID // the roll whose result it is, if any; it is erased with that entry
	User     UserID
	Body     string
	Used     bool
	AskedIn  ChannelID // where it was posted, if it is a request for a roll
}

var held = describe(table{
	name: "held", record: new(Held), role: log,
	parent:     reference{column: "campaign_id", to: campaigns},
	references: []reference{{column: "entry_id", to: journal}},
	owner:      userColumns{id: "user_id"}, mayHoldID: "body",
})

func (*Held) table() *table { return held }

func (h *Held) columns() []column {
	return []column{
		{"campaign_id", &h.Campaign}, {"entry_id", orNull(&h.Entry)}, {"user_id", &h.User},
		{"body", &h.Body}, {"used", &h.Used}, {"asked_in", &h.AskedIn},
	}
}

// Hold stores something for a button. That is no change to the game.
func (tx *Tx) Hold(h *Held) { saveWithoutUndo(tx, &h.Row, h) }

// HoldUndoably stores something for a button, as a change that undo takes back.
func (tx *Tx) HoldUndoably(h *Held) { save(tx, &h.Row, h) }

// Held loads what a campaign holds for a button.
func (tx *Tx) Held(campaign CampaignID, id HeldID) (Held, bool) {
	return one[Held](tx, "id=? AND campaign_id=?", id, campaign)
}

// PostAsk notes where a request for a roll has been posted. The row keeps its version, so the asking can be undone.
func (tx *Tx) PostAsk(id HeldID, in ChannelID) {
	tx.exec("UPDATE held SET asked_in=? WHERE id=?", in, id)
}

const lastAsked = "asked_in=? AND campaign_id=? AND asked_in<>'' AND used=0 ORDER BY id DESC LIMIT ?+0"

// LastAsked lists the newest of a place's unanswered requests for a roll, newest first.
func (tx *Tx) LastAsked(home Home, most int) []Held {
	return all[Held](tx, lastAsked, home.Here, home.Campaign, most)
}

// UseHeld marks that the button has done its work.
func (tx *Tx) UseHeld(h *Held) {
	h.Used = true
	save(tx, &h.Row, h)
}
