// Package discordtest is a loopback Discord for Spoor's own tests: a gateway, and
// the REST routes that a bot needs. It is no part of Spoor's API.
package discordtest

import (
	"encoding/json"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync"
	"testing"
	"time"
)

// Token is the bot token that a Server accepts by default.
const Token = "loopback.token-that-opens-nothing"

const appID = "900000000000000001"

// A Server is a fake Discord. It fails its test when the bot sends something that Discord would refuse.
type Server struct {
	URL string
	t   testing.TB

	mu        sync.Mutex
	state     State
	links     map[int]*Link // the connection of each shard that is ready
	sessions  map[string]int
	exchanges map[string]*Exchange
	asides    map[string][]Message
	redraws   map[string]Message
	uploads   map[string][]byte

	registered []declaration
}

// State holds a Server's settings, and its record of what the bot has done.
type State struct {
	Token               string
	Shards, Concurrency int
	Remaining           int
	ResetAfter          time.Duration
	Heartbeat           time.Duration
	FrameSize           int // the size of the gateway's frames in bytes, or 0 for the default
	NoAcks              bool
	ReadyAfter          time.Duration // the delay before an identify or a resume is answered
	// Each function in Handshakes replaces the usual handshake for one new connection, in order.
	Handshakes []func(*Link)
	// Each handler in RegistrationFailures answers one attempt to register commands, in order.
	RegistrationFailures []http.HandlerFunc

	Identifies    []time.Time
	Resumes       int
	ResumeHost    string // the host to which the latest resume was sent
	Registrations []string
	Commands      json.RawMessage
}

// New starts a Server, which ends with the test.
func New(t testing.TB) *Server {
	s := &Server{
		t: t, links: map[int]*Link{}, sessions: map[string]int{}, exchanges: map[string]*Exchange{},
		asides: map[string][]Message{}, redraws: map[string]Message{}, uploads: map[string][]byte{},
		state: State{
			Token: Token, Shards: 1, Concurrency: 1, Remaining: 1000,
			ResetAfter: 24 * time.Hour, Heartbeat: 41 * time.Second,
		},
	}
	routes := http.NewServeMux()
	routes.HandleFunc("GET /socket/", s.serveGateway)
	routes.HandleFunc("GET /api/v9/gateway", func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, 200, object{"url": s.socketURL()})
	})
	routes.HandleFunc("GET /api/v9/gateway/bot", s.requireBotToken(func(*http.Request) any {
		return object{"url": s.socketURL(), "shards": s.state.Shards, "session_start_limit": object{
			"total": 1000, "remaining": s.state.Remaining,
			"reset_after": s.state.ResetAfter.Milliseconds(), "max_concurrency": s.state.Concurrency,
		}}
	}))
	routes.HandleFunc("GET /api/v9/oauth2/applications/@me", s.requireBotToken(func(*http.Request) any {
		return object{"id": appID}
	}))
	routes.HandleFunc("PUT /api/v9/applications/"+appID+"/", s.serveRegistration)
	routes.HandleFunc("GET /api/v9/applications/"+appID+"/", s.requireBotToken(func(*http.Request) any {
		return s.registeredCommands()
	}))
	routes.HandleFunc("POST /api/v9/interactions/{id}/{token}/callback", s.serveAnswer)
	routes.HandleFunc("POST /api/v10/interactions/{id}/{token}/callback", s.serveAnswer)
	routes.HandleFunc("PATCH /api/v9/webhooks/"+appID+"/{token}/messages/@original", s.serveAnswer)
	routes.HandleFunc("POST /api/v9/webhooks/"+appID+"/{token}", s.serveFollowUp)
	routes.HandleFunc("GET /attachments/{id}", s.serveAttachment)
	server := httptest.NewServer(routes)
	t.Cleanup(server.Close)
	s.URL = server.URL
	return s
}

type object map[string]any

func writeJSON(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // Ignore the error, which means only that the bot has disconnected.
}

func (s *Server) socketURL() string { return "ws" + strings.TrimPrefix(s.URL, "http") + "/socket" }

func (s *Server) requireBotToken(answer func(*http.Request) any) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if req.Header.Get("Authorization") != "Bot "+s.state.Token {
			writeJSON(w, http.StatusUnauthorized, object{"code": 0, "message": "401: Unauthorized"})
			return
		}
		writeJSON(w, http.StatusOK, answer(req))
	}
}

// registeredCommands lists the registered commands with their IDs. The caller holds s.mu.
func (s *Server) registeredCommands() []object {
	stored := []object{}
	for _, command := range s.registered {
		stored = append(stored, object{"name": command.Name, "id": CommandID(command.Name)})
	}
	return stored
}

func (s *Server) serveRegistration(w http.ResponseWriter, req *http.Request) {
	serve := s.requireBotToken(func(req *http.Request) any {
		s.state.Commands, _ = io.ReadAll(req.Body)
		s.state.Registrations = append(s.state.Registrations, req.URL.Path)
		s.registered = nil
		s.decode(s.state.Commands, &s.registered)
		return s.registeredCommands()
	})
	s.Set(func(state *State) {
		if len(state.RegistrationFailures) > 0 {
			serve, state.RegistrationFailures = state.RegistrationFailures[0], state.RegistrationFailures[1:]
		}
	})
	serve(w, req)
}

func (s *Server) serveAttachment(w http.ResponseWriter, req *http.Request) {
	s.mu.Lock()
	data, ok := s.uploads[req.PathValue("id")]
	s.mu.Unlock()
	if req.Header.Get("Authorization") != "" {
		s.t.Error("the bot sent its token with a download")
	}
	if !ok || req.URL.RawQuery != attachmentSignature {
		http.NotFound(w, req)
		return
	}
	_, _ = w.Write(data) // Ignore the error, since the bot may stop reading at its size limit.
}

// Set calls change on the server's state while holding the server's lock.
func (s *Server) Set(change func(*State)) {
	s.mu.Lock()
	defer s.mu.Unlock()
	change(&s.state)
}

// State returns a copy of the server's state.
func (s *Server) State() (state State) {
	s.Set(func(now *State) { state = *now })
	return state
}

// Await waits until holds returns true. It fails the test after 30 seconds, so that a broken test does not hang.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
