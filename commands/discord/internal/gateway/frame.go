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
	finalBit      = 0x80
	continuation  = 0 // the opcode of each frame after the first in a message
	maxFrameBytes = 32 << 20
)

// A frame is one WebSocket frame from a server. Servers never mask their frames.
type frame struct {
	bytes   []byte // the whole frame, header included
	payload []byte // the part of bytes after the header
}

func (f frame) kind() int   { return int(f.bytes[0] & 0x0f) }
func (f frame) final() bool { return f.bytes[0]&finalBit != 0 }

// A closeCode is the gateway's reason for closing a connection.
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
	if size > maxFrameBytes {
		return frame{}, errors.New("the gateway sent a frame over 32 MiB")
	}
	whole := make([]byte, headSize+int(size))
	_, err = io.ReadFull(from, whole)
	return frame{whole, whole[headSize:]}, err
}

// shortTextFrame wraps a text of at most 125 bytes in a WebSocket frame.
func shortTextFrame(text []byte) []byte {
	return append([]byte{finalBit | websocket.TextMessage, byte(len(text))}, text...)
}
