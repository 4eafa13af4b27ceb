package store

import "cmp"

// ServerID and the other IDs that Discord gives are text, because they do not fit a signed integer.
type (
	ServerID      string
	ChannelID     string
	UserID        string
	InteractionID string
)

// CampaignID and the other IDs of rows are 0 for no row.
type (
	CampaignID  int64
	CharacterID int64
	MountID     int64
	ChaseID     int64
	TrailID     int64
	EntryID     int64
	HeldID      int64
)

// A Stamp names one state of a row, and is never given to another.
type Stamp int64

// A User is a Discord user, with the name they went by when the row was written.
type User struct {
	ID   UserID
	Name string
}

// A Place is where a request was made.
type Place struct {
	Server  ServerID  // empty in a direct message
	Channel ChannelID // decides the campaign
	Thread  ChannelID // empty outside threads
	// Private is true in a private thread, which some who can see the channel cannot.
	Private bool
}

// Here is the very channel or thread, to which trails, chases and undo belong.
func (p Place) Here() ChannelID { return cmp.Or(p.Thread, p.Channel) }

// A Home is where a chase or a trail lives.
type Home struct {
	Campaign      CampaignID
	Channel, Here ChannelID
}

func (h *Home) columns() []column {
	return []column{{"campaign_id", &h.Campaign}, {"channel_id", &h.Channel}, {"place_id", &h.Here}}
}
