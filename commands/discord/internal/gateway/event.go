package gateway

import "encoding/json"

// An event is one message from the gateway.
type event[Data any] struct {
	Op       int    `json:"op"`
	Sequence int64  `json:"s"`
	Type     string `json:"t"`
	Data     Data   `json:"d"`
}

// A Receiver is called with each gateway message. If the message is an interaction, the Receiver handles it and returns
// its sequence number, with taken true.
type Receiver func(message []byte) (sequence int64, taken bool)

// ReceiveAs returns a Receiver that decodes each interaction into a T and passes it to receive. If decoding fails,
// receive gets a partly filled T and the error.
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
