package discord

import (
	"bufio"
	"encoding/binary"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"net"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"github.com/gorilla/websocket"
)

// Gateway opcodes.
const (
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// Why a link ended, besides a network error or a closeCode.
var (
	errReconnect      = errors.New("a reconnect was asked for")
	errSessionInvalid = errors.New("the session is no longer valid")
	errHandshake      = errors.New("the handshake timed out")
)

type closeCode int

func (c closeCode) Error() string { return fmt.Sprintf("closed with code %d", int(c)) }

// A guard lies between the gateway's socket and discordgo, and ends the link at any
// frame that v0.28.1 mishandles. Shown to it, a reconnect request or an early
// heartbeat ack deadlocks the handshake, an invalid session starts an identify storm,
// and a close code is lost. A link that is cut, unlike one that discordgo closes,
// also leaves the session free to resume.
type guard struct {
	net.Conn
	frames   *bufio.Reader
	pending  []byte // passed, but not yet read by discordgo
	begun    *fragments
	upgraded bool
	passed   int
	silence  time.Duration // a link that is quiet for longer is dead
	greeted  atomic.Bool   // so discordgo has identified or resumed

	once   sync.Once
	ended  chan struct{}
	reason error // set once ended is closed
}

type fragments struct{ frames, payload []byte }

func newGuard(conn net.Conn) *guard {
	return &guard{Conn: conn, frames: bufio.NewReaderSize(conn, 16<<10), ended: make(chan struct{})}
}

func (g *guard) cut(reason error) {
	g.once.Do(func() {
		g.reason = reason
		_ = g.Close() // it is being thrown away
		close(g.ended)
	})
}

func (g *guard) Read(into []byte) (int, error) {
	for len(g.pending) == 0 {
		var err error
		if g.pending, err = g.next(); err != nil {
			g.pending = nil
			g.cut(err)
			return 0, io.EOF
		}
	}
	n := copy(into, g.pending)
	g.pending = g.pending[n:]
	return n, nil
}

// next returns the next bytes to pass on, which may be none.
func (g *guard) next() ([]byte, error) {
	if !g.upgraded {
		line, err := g.frames.ReadSlice('\n')
		g.upgraded = string(line) == "\r\n"
		return line, err
	}
	if g.silence > 0 {
		if err := g.SetReadDeadline(time.Now().Add(g.silence)); err != nil {
			return nil, err
		}
	}
	frame, payload, err := readFrame(g.frames)
	if err != nil {
		return nil, err
	}
	const continuation, final = 0, 0x80
	switch kind := int(frame[0] & 0x0f); {
	case kind == websocket.CloseMessage && len(payload) >= 2:
		return nil, closeCode(binary.BigEndian.Uint16(payload))
	case kind == websocket.CloseMessage:
		return nil, closeCode(websocket.CloseNoStatusReceived)
	case kind != websocket.TextMessage && kind != continuation:
		return frame, nil
	}
	// A message may come in several frames, and is judged whole.
	if g.begun != nil {
		g.begun.frames, g.begun.payload = append(g.begun.frames, frame...), append(g.begun.payload, payload...)
	} else {
		g.begun = &fragments{frame, slices.Clip(payload)}
	}
	if frame[0]&final == 0 {
		return nil, nil
	}
	whole := g.begun
	g.begun = nil
	if pass, err := g.inspect(whole.payload); !pass {
		return nil, err
	}
	g.passed++
	return whole.frames, nil
}

func (g *guard) inspect(payload []byte) (pass bool, _ error) {
	const handshakeFrames, longestSignal = 2, 256
	if g.passed >= handshakeFrames && len(payload) > longestSignal {
		return true, nil // an event, not worth parsing twice
	}
	var signal struct {
		Op   int
		Data json.RawMessage `json:"d"`
	}
	if err := json.Unmarshal(payload, &signal); err != nil || len(payload) == 0 || payload[0] == 'n' {
		return false, errors.New("the gateway sent a frame that is no payload")
	}
	switch signal.Op {
	case opReconnect:
		return false, errReconnect
	case opInvalidSession:
		if string(signal.Data) == "true" {
			return false, errReconnect
		}
		return false, errSessionInvalid
	case opHeartbeatAck:
		return g.passed >= handshakeFrames, nil
	case opHello:
		var hello struct {
			Interval int `json:"heartbeat_interval"`
		}
		if json.Unmarshal(signal.Data, &hello) != nil || hello.Interval <= 0 {
			return false, errors.New("the gateway's greeting has no heartbeat interval")
		}
		g.silence = time.Duration(hello.Interval)*time.Millisecond*3/2 + time.Second
		g.greeted.Store(true)
	}
	return true, nil
}

// readFrame reads one WebSocket frame from a server, whose frames have no mask.
func readFrame(from *bufio.Reader) (frame, payload []byte, err error) {
	head, err := from.Peek(2)
	if err != nil {
		return nil, nil, err
	}
	headSize, size := 2, uint64(head[1]&0x7f)
	if size >= 126 {
		headSize += map[uint64]int{126: 2, 127: 8}[size]
		if head, err = from.Peek(headSize); err != nil {
			return nil, nil, err
		}
		size = 0
		for _, b := range head[2:] {
			size = size<<8 | uint64(b)
		}
	}
	if size > 32<<20 {
		return nil, nil, errors.New("the gateway sent a frame over 32 MiB")
	}
	frame = make([]byte, headSize+int(size))
	_, err = io.ReadFull(from, frame)
	return frame, frame[headSize:], err
}
