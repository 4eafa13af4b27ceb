package gateway

import (
	"bufio"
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
	opDispatch       = 0
	opReconnect      = 7
	opInvalidSession = 9
	opHello          = 10
	opHeartbeatAck   = 11
)

// Why a link ended, besides a network error or a closeCode.
var (
	errReconnect      = errors.New("a reconnect was asked for")
	errSessionInvalid = errors.New("the session is no longer valid")
	errNoHello        = errors.New("the gateway never sent its greeting")
	errNoReady        = errors.New("the gateway never said that the session was ready")
)

// A frameFilter lies between the gateway's socket and discordgo, and cuts the link at any
// frame that v0.28.1 mishandles: a reconnect request or an early heartbeat ack deadlocks
// its handshake, an invalid session starts an identify storm, and a close code is lost.
// A link that is cut, unlike one that discordgo closes, leaves the session free to resume.
//
// It also takes out the interactions, which discordgo would decode several times over
// into a type that lacks their channel.
type frameFilter struct {
	net.Conn
	receive  Receiver
	from     *bufio.Reader
	upgraded bool          // the HTTP response is over, and frames follow
	message  frame         // the frames so far of a message that comes in several, joined
	pending  []byte        // let through, but not yet read by discordgo
	passed   int           // how many messages discordgo has been given
	silence  time.Duration // a link that is quiet for longer is dead
	greeted  atomic.Bool   // the greeting has come, which discordgo answers with an identify or a resume

	once   sync.Once
	ended  chan struct{}
	reason error // set once ended is closed
}

func newFrameFilter(conn net.Conn, receive Receiver) *frameFilter {
	from := bufio.NewReaderSize(conn, 16<<10)
	return &frameFilter{Conn: conn, receive: receive, from: from, ended: make(chan struct{})}
}

// cut closes the link. Only the first reason is kept.
func (f *frameFilter) cut(reason error) {
	f.once.Do(func() {
		f.reason = reason
		_ = f.Close() // it is being thrown away
		close(f.ended)
	})
}

// expectHello cuts the link unless the greeting has come by then. It uses a timer, since the
// websocket library clears the connection's deadlines once it has read the HTTP response.
func (f *frameFilter) expectHello(by time.Time) {
	time.AfterFunc(time.Until(by), func() {
		if !f.greeted.Load() {
			f.cut(errNoHello)
		}
	})
}

func (f *frameFilter) Read(into []byte) (int, error) {
	for len(f.pending) == 0 {
		next, err := f.next()
		if err != nil {
			f.cut(err)
			return 0, io.EOF
		}
		f.pending = next
	}
	n := copy(into, f.pending)
	f.pending = f.pending[n:]
	return n, nil
}

// next returns the next bytes to pass on, which may be none.
func (f *frameFilter) next() ([]byte, error) {
	if !f.upgraded {
		line, err := f.from.ReadSlice('\n')
		f.upgraded = string(line) == "\r\n"
		return line, err
	}
	if f.silence > 0 {
		if err := f.SetReadDeadline(time.Now().Add(f.silence)); err != nil {
			return nil, err
		}
	}
	part, err := readFrame(f.from)
	if err != nil {
		return nil, err
	}
	switch part.kind() {
	case websocket.CloseMessage:
		return nil, part.closeCode()
	case websocket.TextMessage:
		f.message = frame{part.bytes, slices.Clip(part.payload)}
	case continuation:
		f.message = frame{append(f.message.bytes, part.bytes...), append(f.message.payload, part.payload...)}
	default:
		return part.bytes, nil
	}
	if !part.final() {
		return nil, nil
	}
	pass, err := f.judge(f.message)
	if pass != nil {
		f.passed++
	}
	return pass, err
}

// judge returns what discordgo gets in place of a whole message, or an error that ends the link.
func (f *frameFilter) judge(message frame) ([]byte, error) {
	if sequence, taken := f.receive(message.payload); taken {
		// discordgo needs only the sequence number, for heartbeats and for resuming.
		return shortTextFrame(fmt.Appendf(nil, `{"op":0,"s":%d}`, sequence)), nil
	}
	var event *event[json.RawMessage]
	if json.Unmarshal(message.payload, &event) != nil || event == nil {
		return nil, errors.New("the gateway sent a frame that is no payload")
	}
	switch event.Op {
	case opReconnect:
		return nil, errReconnect
	case opInvalidSession:
		if string(event.Data) == "true" { // it can be resumed
			return nil, errReconnect
		}
		return nil, errSessionInvalid
	case opHeartbeatAck:
		if f.passed < 2 { // discordgo reads two messages in its handshake
			return nil, nil
		}
	case opHello:
		if err := f.noteHello(event.Data); err != nil {
			return nil, err
		}
	}
	return message.bytes, nil
}

func (f *frameFilter) noteHello(data json.RawMessage) error {
	var hello struct {
		Interval int `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the gateway's greeting has no heartbeat interval")
	}
	f.silence = time.Duration(hello.Interval)*time.Millisecond*3/2 + time.Second
	f.greeted.Store(true)
	return nil
}
