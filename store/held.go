package store

// Held is what a button needs that is too long or too secret for its ID.
type Held struct {
	Row[HeldID]
	Campaign CampaignID
	Entry    EntryID // the roll whose result it is, if any; it is erased with that entry
	User     UserID
	Body     string
	Used     bool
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
		{"body", &h.Body}, {"used", &h.Used},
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

// UseHeld marks that the button has done its work.
func (tx *Tx) UseHeld(h *Held) {
	h.Used = true
	save(tx, &h.Row, h)
}
