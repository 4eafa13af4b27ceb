package discordtest

import (
	"bytes"
	"encoding/json"
	"io"
	"net/http"
	"strings"
	"sync"
	"time"

	"github.com/gorilla/websocket"
)

// A Link is one connection to the gateway.
type Link struct {
	server   *Server
	conn     *websocket.Conn
	host     string
	writing  sync.Mutex
	sequence int
}

type payload struct {
	Op   int
	Data struct {
		Token     string
		SessionID string `json:"session_id"`
		Seq       int
		Shard     [2]int
	} `json:"d"`
}

func (s *Server) serveGateway(w http.ResponseWriter, req *http.Request) {
	conn, err := (&websocket.Upgrader{WriteBufferSize: s.State().FrameSize}).Upgrade(w, req, nil)
	if err != nil {
		return
	}
	link := &Link{server: s, conn: conn, host: req.Host}
	defer link.Drop()
	var takeOver func(*Link)
	s.Set(func(state *State) {
		if len(state.Handshakes) > 0 {
			takeOver, state.Handshakes = state.Handshakes[0], state.Handshakes[1:]
		}
	})
	if takeOver != nil {
		takeOver(link)
	} else {
		link.Hello()
	}
	for {
		sent, ok := link.read()
		switch {
		case !ok:
			return
		case sent.Op == 1 && !s.State().NoAcks:
			link.Send(11, nil)
		case sent.Op != 1:
			time.Sleep(s.State().ReadyAfter)
			link.handleLogin(sent, takeOver == nil)
		}
	}
}

func (l *Link) read() (sent payload, ok bool) {
	_, data, err := l.conn.ReadMessage()
	// Ignore the decoding error. A heartbeat causes one, because its d field is a number and not an object.
	// Unmarshal still sets Op, which is all that a heartbeat needs.
	_ = json.Unmarshal(data, &sent)
	return sent, err == nil
}

// handleLogin records an identify or a resume, and replies to it if answer is true. answer is false when the test
// handles the handshake itself.
func (l *Link) handleLogin(sent payload, answer bool) {
	s := l.server
	s.mu.Lock()
	defer s.mu.Unlock()
	shard, resumable := s.sessions[sent.Data.SessionID]
	if sent.Op == 2 {
		s.state.Identifies = append(s.state.Identifies, time.Now())
	}
	switch {
	case !answer:
	case sent.Data.Token != "Bot "+s.state.Token:
		l.sendClose(4004)
	case sent.Op == 6 && !resumable:
		l.Send(9, false)
	case sent.Op == 6:
		s.state.Resumes++
		s.state.ResumeHost, s.links[shard], l.sequence = l.host, l, sent.Data.Seq
		l.dispatch("RESUMED", object{})
	default:
		id := snowflake(time.Now())
		s.sessions[id], s.links[sent.Data.Shard[0]] = sent.Data.Shard[0], l
		l.dispatch("READY", object{
			"session_id": id, "user": object{"id": appID},
			"resume_gateway_url": strings.Replace(s.socketURL(), "127.0.0.1", "localhost", 1),
		})
	}
}

// Hello sends the gateway's Hello, with the heartbeat interval.
func (l *Link) Hello() {
	l.Send(10, object{"heartbeat_interval": l.server.State().Heartbeat.Milliseconds()})
}

// Send sends the bot a gateway message with this opcode and data.
func (l *Link) Send(op int, data any) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.write(object{"op": op, "d": data})
}

func (l *Link) dispatch(event string, data any) {
	l.writing.Lock()
	defer l.writing.Unlock()
	l.sequence++
	l.write(object{"op": 0, "t": event, "s": l.sequence, "d": data})
}

// write sends a message as JSON. It uses ReadFrom, which always splits a message into frames of the buffer's size.
func (l *Link) write(message object) {
	text, _ := json.Marshal(message)
	if w, err := l.conn.NextWriter(websocket.TextMessage); err == nil { // Drop the message if the bot has disconnected.
		_, _ = w.(io.ReaderFrom).ReadFrom(bytes.NewReader(text))
		_ = w.Close()
	}
}

func (l *Link) sendClose(code int) {
	message := websocket.FormatCloseMessage(code, "")
	_ = l.conn.WriteControl(websocket.CloseMessage, message, time.Now().Add(time.Second))
}

// Close ends the link with a close code.
func (l *Link) Close(code int) {
	l.sendClose(code)
	l.Drop()
}

// Drop closes the connection without a close code, as a network failure would.
func (l *Link) Drop() {
	l.server.mu.Lock()
	defer l.server.mu.Unlock()
	for shard, link := range l.server.links {
		if link == l {
			delete(l.server.links, shard)
		}
	}
	_ = l.conn.Close() // Ignore the error, since the connection may be closed already.
}

// Link waits until a shard is ready on a connection other than old, and returns that connection. old may be nil.
func (s *Server) Link(shard int, old *Link) (link *Link) {
	s.t.Helper()
	Await(s.t, "the bot to connect", func() bool {
		s.Set(func(*State) { link = s.links[shard] })
		return link != nil && link != old
	})
	return link
}
