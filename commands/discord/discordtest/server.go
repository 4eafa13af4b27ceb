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

// Token is the one that a Server takes.
const Token = "loopback.token-that-opens-nothing"

const appID = "900000000000000001"

// A Server fails its test when a bot sends what Discord would refuse.
type Server struct {
	URL string
	t   testing.TB

	mu        sync.Mutex
	state     State
	links     map[int]*Link // by shard, once ready
	sessions  map[string]int
	exchanges map[string]*Exchange
	asides    map[string][]Message
	redraws   map[string]Message
	uploads   map[string][]byte

	registered []registered
}

// State is what a test can set, and what it can look at.
type State struct {
	Token               string
	Shards, Concurrency int
	Remaining           int
	ResetAfter          time.Duration
	Heartbeat           time.Duration
	FrameSize           int // of the gateway's frames, if not the usual
	NoAcks              bool
	ReadyAfter          time.Duration // from an identify
	// Handshakes take over the next connections, one each.
	Handshakes []func(*Link)
	// RegistrationFailures answer the next tries to register commands, one each.
	RegistrationFailures []http.HandlerFunc

	Identifies    []time.Time
	Resumes       int
	ResumeHost    string // that the latest resume was sent to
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
		reply(w, 200, object{"url": s.socketURL()})
	})
	routes.HandleFunc("GET /api/v9/gateway/bot", s.asBot(func(*http.Request) any {
		return object{"url": s.socketURL(), "shards": s.state.Shards, "session_start_limit": object{
			"total": 1000, "remaining": s.state.Remaining,
			"reset_after": s.state.ResetAfter.Milliseconds(), "max_concurrency": s.state.Concurrency,
		}}
	}))
	routes.HandleFunc("GET /api/v9/oauth2/applications/@me", s.asBot(func(*http.Request) any {
		return object{"id": appID}
	}))
	routes.HandleFunc("PUT /api/v9/applications/"+appID+"/", s.serveRegistration)
	routes.HandleFunc("GET /api/v9/applications/"+appID+"/", s.asBot(func(*http.Request) any { return s.stored() }))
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

func reply(w http.ResponseWriter, status int, body any) {
	w.Header().Set("Content-Type", "application/json")
	w.WriteHeader(status)
	_ = json.NewEncoder(w).Encode(body) // a killed bot has hung up
}

func (s *Server) socketURL() string { return "ws" + strings.TrimPrefix(s.URL, "http") + "/socket" }

func (s *Server) asBot(answer func(*http.Request) any) http.HandlerFunc {
	return func(w http.ResponseWriter, req *http.Request) {
		s.mu.Lock()
		defer s.mu.Unlock()
		if req.Header.Get("Authorization") != "Bot "+s.state.Token {
			reply(w, http.StatusUnauthorized, object{"code": 0, "message": "401: Unauthorized"})
			return
		}
		reply(w, http.StatusOK, answer(req))
	}
}

// stored lists the registered commands with their IDs. The caller holds s.mu.
func (s *Server) stored() []object {
	stored := []object{}
	for _, command := range s.registered {
		stored = append(stored, object{"name": command.Name, "id": CommandID(command.Name)})
	}
	return stored
}

func (s *Server) serveRegistration(w http.ResponseWriter, req *http.Request) {
	serve := s.asBot(func(req *http.Request) any {
		s.state.Commands, _ = io.ReadAll(req.Body)
		s.state.Registrations = append(s.state.Registrations, req.URL.Path)
		s.registered = nil
		s.decode(s.state.Commands, &s.registered)
		return s.stored()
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
	if !ok || req.URL.RawQuery != signature {
		http.NotFound(w, req)
		return
	}
	_, _ = w.Write(data) // the bot may stop reading at its limit
}

// Set changes the server's state.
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

// Await fails the test unless the condition comes to hold. Its limit only ends a hung test.
func Await(t testing.TB, what string, holds func() bool) {
	t.Helper()
	for deadline := time.Now().Add(30 * time.Second); !holds(); time.Sleep(time.Millisecond) {
		if time.Now().After(deadline) {
			t.Fatalf("gave up waiting for %s", what)
		}
	}
}
