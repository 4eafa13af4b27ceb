package engine

import (
	"encoding/json"
	"strings"

	"spoor/commands/internal/card"
	"spoor/store"
)

// A Pending ties a kind of pending action to the Go type of its payload. The payload is stored as JSON,
// so a later release may add fields to T, but must not rename or remove any.
type Pending[T any] struct{ Kind store.PendingKind }

// New returns an unsaved pending action with a payload.
func (p Pending[T]) New(c *Context, user UserID, payload T) store.PendingAction {
	encoded, _ := json.Marshal(payload) // encoding numbers and text cannot fail
	return store.PendingAction{Campaign: c.Campaign.ID, User: user, Kind: p.Kind, Payload: string(encoded)}
}

// Load returns the pending action of the button that was pressed, with its payload.
// Both are zero if the action no longer exists, or is of another kind.
func (p Pending[T]) Load(c *Context) (payload T, action store.PendingAction) {
	action, _ = c.Tx.PendingAction(c.Campaign.ID, store.PendingID(c.Route.Target))
	if action.Kind != p.Kind || json.Unmarshal([]byte(action.Payload), &payload) != nil {
		var none T
		return none, store.PendingAction{}
	}
	return payload, action
}

// pendingRoute parses the route of a pending action whose payload is a route, and not JSON.
func pendingRoute(action store.PendingAction) card.Route {
	route, _, _ := strings.Cut(action.Payload, "\n")
	return card.ParseRoute(route)
}
