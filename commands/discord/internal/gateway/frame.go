package gateway

import (
	"bufio"
	"encoding/binary"
	"errors"
	"fmt"
	"io"

	"github.com/gorilla/websocket"
)

const (
	finalBit     = 0x80
	continuation = 0 // the kind of every frame of a message but its first
	largestFrame = 32 << 20
)

// A frame is one WebSocket frame from a server, which masks none.
type frame struct {
	bytes   []byte // as they came
	payload []byte // the end of bytes
}

func (f frame) kind() int   { return int(f.bytes[0] & 0x0f) }
func (f frame) final() bool { return f.bytes[0]&finalBit != 0 }

// A closeCode is why the gateway closed a link.
type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("closed with code %d", int(c)) }

func (f frame) closeCode() closeCode {
	if len(f.payload) < 2 {
		return websocket.CloseNoStatusReceived
	}
	return closeCode(binary.BigEndian.Uint16(f.payload))
}

func readFrame(from *bufio.Reader) (frame, error) {
	head, err := from.Peek(2)
	if err != nil {
		return frame{}, err
	}
	headSize, size := 2, uint64(head[1]&0x7f)
	if size >= 126 { // the real size follows, in 2 bytes or in 8
		headSize = 4
		if size == 127 {
			headSize = 10
		}
		head, err = from.Peek(headSize)
		if err != nil {
			return frame{}, err
		}
		size = 0
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	if size > largestFrame {
		return frame{}, errors.New("the gateway sent a frame over 32 MiB")
	}
	whole := make([]byte, headSize+int(size))
	_, err = io.ReadFull(from, whole)
	return frame{whole, whole[headSize:]}, err
}

// shortTextFrame frames a text of at most 125 bytes.
func shortTextFrame(text []byte) []byte {
	return append([]byte{finalBit | websocket.TextMessage, byte(len(text))}, text...)
}
