package engine

import (
	"encoding/json"

	"spoor/store"
)

// ToHold is the row that keeps a value for a button, until the user is forgotten. The value's JSON only grows.
func ToHold[T any](c *Context, user UserID, value T) store.Held {
	body, _ := json.Marshal(value) // numbers and text cannot fail
	return store.Held{Campaign: c.Campaign.ID, User: user, Body: string(body)}
}

// HeldFor loads what is kept for the button that was pressed. The value is zero if that is gone, or of another kind.
func HeldFor[T any](c *Context) (value T, held store.Held) {
	held, _ = c.Tx.Held(c.Campaign.ID, store.HeldID(c.Route.Target))
	_ = json.Unmarshal([]byte(held.Body), &value)
	return value, held
}
