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

// These errors say why a connection ended. It may also end with a network error or a closeCode.
var (
	errReconnect      = errors.New("a reconnect was asked for")
	errSessionInvalid = errors.New("the session is no longer valid")
	errNoHello        = errors.New("the gateway never sent its greeting")
	errNoReady        = errors.New("the gateway never said that the session was ready")
)

// A frameFilter sits between the gateway's socket and discordgo. It closes the connection at any frame that v0.28.1
// mishandles. In that version, a reconnect request deadlocks the handshake, an invalid session causes endless
// identifies, and a close code is lost. An early heartbeat ack would deadlock too, and is dropped. When the filter
// closes a connection, the session can still resume, which is not so when discordgo closes it.
//
// The filter also removes the interactions, and passes them to a Receiver. discordgo would decode each one several
// times, into a type that lacks the channel.
type frameFilter struct {
	net.Conn
	receive        Receiver
	from           *bufio.Reader
	upgraded       bool          // the HTTP response is over, and frames follow
	message        frame         // the frames of the current message that have arrived so far
	pending        []byte        // bytes that passed the filter, which discordgo has yet to read
	messagesPassed int           // how many messages discordgo has been given
	idleTimeout    time.Duration // the connection counts as dead after this long without a frame
	greeted        atomic.Bool   // the Hello has arrived, so discordgo will identify or resume

	once   sync.Once
	ended  chan struct{}
	reason error // set once ended is closed
}

func newFrameFilter(conn net.Conn, receive Receiver) *frameFilter {
	from := bufio.NewReaderSize(conn, 16<<10)
	return &frameFilter{Conn: conn, receive: receive, from: from, ended: make(chan struct{})}
}

// cut closes the connection and records why. If it is called again, the first reason is kept.
func (f *frameFilter) cut(reason error) {
	f.once.Do(func() {
		f.reason = reason
		_ = f.Close() // it is being thrown away
		close(f.ended)
	})
}

// expectHello closes the connection if the gateway's Hello has not arrived by the deadline. It uses a timer, because
// the websocket library clears the connection's deadlines once it has read the HTTP response.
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

// next reads from the socket, and returns the bytes to pass on to discordgo. There may be none.
func (f *frameFilter) next() ([]byte, error) {
	if !f.upgraded {
		line, err := f.from.ReadSlice('\n')
		f.upgraded = string(line) == "\r\n"
		return line, err
	}
	if f.idleTimeout > 0 {
		if err := f.SetReadDeadline(time.Now().Add(f.idleTimeout)); err != nil {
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
	pass, err := f.filterMessage(f.message)
	if pass != nil {
		f.messagesPassed++
	}
	return pass, err
}

// filterMessage returns the bytes that discordgo gets in place of a whole message. An error closes the connection.
func (f *frameFilter) filterMessage(message frame) ([]byte, error) {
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
		if string(event.Data) == "true" { // the session can be resumed
			return nil, errReconnect
		}
		return nil, errSessionInvalid
	case opHeartbeatAck:
		if f.messagesPassed < 2 { // discordgo reads two messages in its handshake
			return nil, nil
		}
	case opHello:
		if err := f.handleHello(event.Data); err != nil {
			return nil, err
		}
	}
	return message.bytes, nil
}

func (f *frameFilter) handleHello(data json.RawMessage) error {
	var hello struct {
		Interval int `json:"heartbeat_interval"`
	}
	if json.Unmarshal(data, &hello) != nil || hello.Interval <= 0 {
		return errors.New("the gateway's greeting has no heartbeat interval")
	}
	f.idleTimeout = time.Duration(hello.Interval)*time.Millisecond*3/2 + time.Second
	f.greeted.Store(true)
	return nil
}
