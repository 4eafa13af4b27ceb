// Package engine turns a request into a reply, with one transaction between them.
// It handles permissions, parsing, secrecy and the journal, so that no handler has to.
package engine

import (
	"context"
	"io"

	"spoor/commands/internal/card"
	"spoor/store"
)

// These aliases let the Discord and terminal packages build a Request without importing the store.
//
//nolint:revive // each is documented in the store
type (
	User          = store.User
	UserID        = store.UserID
	Place         = store.Place
	ServerID      = store.ServerID
	ChannelID     = store.ChannelID
	InteractionID = store.InteractionID
)

// A Request is one command typed, one button pressed, or one form submitted.
type Request struct {
	ID    InteractionID
	Place Place
	User  User
	Route card.Route

	ManagesServer bool
	// Host makes the user a DM without asking. The terminal sets it, because its user can read the database anyway.
	Host bool

	Pressed        bool // the request came from a button, a menu or a form
	PressedPrivate bool // the pressed button was on a private card

	// Answers maps each option of a submitted form to its answer, and Route is then the form's route. Answers is nil
	// for any other request.
	Answers map[string]string

	// Fetch opens the file that a File option's value stands for.
	Fetch    func(ctx context.Context, file string) (io.ReadCloser, error)
	FileSize int64 // the size in bytes that the sender claims for the file, or 0 if unknown
}

// UserArg encodes a user as the text of a Member option: the ID, a space and the name.
func UserArg(user User) string { return string(user.ID) + " " + user.Name }

// A Reply is the answer to a Request. Every change that it reports has already been committed.
type Reply struct {
	card.Card
	// Replaces is true if the reply replaces the card whose button was pressed.
	Replaces bool
	// Refused is true if the card is a Refusal.
	Refused bool
	// Recorded is true if the request is in the journal. If the reply then cannot
	// be delivered, call Unseen or Unconfirmed.
	Recorded bool
	// Announcements are public messages that must follow a private reply.
	Announcements []card.Card
	// Later, if set, does work that may take more than Discord's 3 seconds, and
	// gives the real reply. That reply is private.
	Later func(context.Context) Reply
}
