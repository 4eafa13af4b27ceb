package gateway

import "encoding/json"

// An event is one message from the gateway.
type event[Data any] struct {
	Op       int    `json:"op"`
	Sequence int64  `json:"s"`
	Type     string `json:"t"`
	Data     Data   `json:"d"`
}

// A Receiver is offered each message, and takes those that are interactions.
type Receiver func(message []byte) (sequence int64, taken bool)

// ReceiveAs returns a Receiver that decodes an interaction and its event in one pass.
// If the interaction does not fit a T, receive gets the parts that do, and an error.
func ReceiveAs[T any](receive func(*T, error)) Receiver {
	return func(message []byte) (int64, bool) {
		var decoded event[T]
		err := json.Unmarshal(message, &decoded)
		if decoded.Op != opDispatch || decoded.Type != "INTERACTION_CREATE" {
			return 0, false
		}
		receive(&decoded.Data, err)
		return decoded.Sequence, true
	}
}
