package store

import "cmp"

// ServerID is Discord's ID of a server. Discord's IDs are kept as text, because they do not fit a signed integer.
type ServerID string

// ChannelID is Discord's ID of a channel or a thread.
type ChannelID string

// UserID is Discord's ID of a user.
type UserID string

// InteractionID is Discord's ID of one command or click.
type InteractionID string

// CampaignID names a Campaign. Like the IDs of other rows, it is 0 for none.
type CampaignID int64

// CharacterID names a Character.
type CharacterID int64

// MountID names a Mount.
type MountID int64

// ChaseID names a Chase.
type ChaseID int64

// EntryID names an Entry.
type EntryID int64

// PendingID names a PendingAction.
type PendingID int64

// A Stamp is a random number that identifies one state of a row. Each later write gives the row a new one.
type Stamp int64

// A User is a Discord user, with the name they went by when the row was written.
type User struct {
	ID   UserID
	Name string
}

// A Place is where a request was made.
type Place struct {
	Server ServerID // empty in a direct message
	// Channel decides the campaign. In a thread, it is the thread's parent.
	Channel ChannelID
	Thread  ChannelID // empty outside threads
	// Private is true in a private thread, which not everyone in the channel can read.
	Private bool
}

// Here returns the thread, or the channel if there is no thread. Trails, chases and undo belong to that place.
func (p Place) Here() ChannelID { return cmp.Or(p.Thread, p.Channel) }

// A Home is the campaign, the channel and the place (that channel, or a thread) that a chase or a trail belongs to.
type Home struct {
	Campaign      CampaignID
	Channel, Here ChannelID
}

func (h *Home) columns() []column {
	return []column{{"campaign_id", &h.Campaign}, {"channel_id", &h.Channel}, {"place_id", &h.Here}}
}
