package engine

import (
	"encoding/json"

	"spoor/store"
)

// NewPending is the row that keeps a value for a button, until the user is forgotten. The value's JSON only grows.
func NewPending[T any](c *Context, user UserID, value T) store.PendingAction {
	body, _ := json.Marshal(value) // numbers and text cannot fail
	return store.PendingAction{Campaign: c.Campaign.ID, User: user, Body: string(body)}
}

// LoadPending loads what is kept for the button that was pressed. The value is zero if that is gone, or of another kind.
func LoadPending[T any](c *Context) (value T, pending store.PendingAction) {
	pending, _ = c.Tx.PendingAction(c.Campaign.ID, store.PendingID(c.Route.Target))
	_ = json.Unmarshal([]byte(pending.Body), &value)
	return value, pending
}
