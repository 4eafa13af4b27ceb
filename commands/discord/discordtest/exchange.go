package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"net/http"
	"time"
)

// An Exchange is one interaction and its answer.
type Exchange struct {
	server      *Server
	token       string
	interaction Interaction
	failures    []http.HandlerFunc
	message     Message
	answered    chan struct{}
}

// Refuse returns a failure for Deliver that responds with this HTTP status and Discord error code.
func Refuse(status, code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		writeJSON(w, status, object{"code": code, "retry_after": 0.01})
	}
}

// HangUp is a failure handler for Deliver. It breaks the connection without sending a response.
func HangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Deliver sends an interaction to the bot. Each failure handles one of the bot's attempts to answer, in order. A
// failure that writes no response lets that attempt succeed.
func (l *Link) Deliver(i Interaction, failures ...http.HandlerFunc) *Exchange {
	x := &Exchange{
		server: l.server, token: fmt.Sprint(i["token"]), interaction: i, failures: failures,
		answered: make(chan struct{}),
	}
	l.server.Set(func(*State) { l.server.exchanges[x.token] = x })
	l.dispatch("INTERACTION_CREATE", i)
	return x
}

// Answered returns a channel that is closed once the whole reply has arrived.
func (x *Exchange) Answered() <-chan struct{} { return x.answered }

// Reply waits for the whole reply.
func (x *Exchange) Reply() Message {
	x.server.t.Helper()
	select {
	case <-x.answered:
	case <-time.After(30 * time.Second):
		x.server.t.Fatal("the bot never answered")
	}
	x.server.Set(func(*State) {
		if len(x.failures) == 0 && x.message.Callback != deferredUpdate { // Forget the exchange once no more calls are due.
			delete(x.server.exchanges, x.token)
		}
	})
	return x.message
}

// Redrawn waits for an edit of the message whose menu was used, and returns what the edit sets.
func (x *Exchange) Redrawn() (edit Message) {
	x.server.t.Helper()
	Await(x.server.t, "a menu to be redrawn", func() (came bool) {
		x.server.Set(func(*State) { edit, came = x.server.redraws[x.token] })
		return came
	})
	return edit
}

// Aside waits for the next message that follows the reply.
func (x *Exchange) Aside() (aside Message) {
	s := x.server
	s.t.Helper()
	Await(s.t, "a second message", func() bool {
		s.mu.Lock()
		defer s.mu.Unlock()
		waiting := s.asides[x.token]
		if len(waiting) > 0 {
			aside, s.asides[x.token] = waiting[0], waiting[1:]
		}
		return len(waiting) > 0
	})
	return aside
}

// Say sends a slash command as the user, and waits for the bot's reply.
func (l *Link) Say(user, line string) Message {
	l.server.t.Helper()
	return l.Deliver(l.server.Slash(user, line)).Reply()
}

// A watchedWriter records whether a failure handler wrote a response.
type watchedWriter struct {
	http.ResponseWriter
	answered bool
}

func (w *watchedWriter) WriteHeader(status int) {
	w.answered = true
	w.ResponseWriter.WriteHeader(status)
}

// injectFailure runs the next failure that the test gave for this interaction. It reports whether that wrote a
// response.
func (s *Server) injectFailure(w http.ResponseWriter, req *http.Request) bool {
	if req.Header.Get("Authorization") != "" {
		s.t.Error("the bot sent its token with a reply")
	}
	failure := func(http.ResponseWriter, *http.Request) {}
	s.Set(func(*State) {
		if x := s.exchanges[req.PathValue("token")]; x != nil && len(x.failures) > 0 {
			failure, x.failures = x.failures[0], x.failures[1:]
		}
	})
	watch := &watchedWriter{ResponseWriter: w}
	failure(watch, req)
	return watch.answered
}

// serveAnswer handles an interaction's first response, or the edit that follows a deferred response.
func (s *Server) serveAnswer(w http.ResponseWriter, req *http.Request) {
	body, files, err := readBody(req)
	if err != nil || s.injectFailure(w, req) { // Skip an unreadable body, which a killed bot can leave.
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	x := s.exchanges[req.PathValue("token")]
	if x == nil {
		Refuse(http.StatusNotFound, 10062)(w, req)
		return
	}
	callback := struct {
		Type int
		Data json.RawMessage
	}{Data: body}
	if req.Method == http.MethodPost {
		if x.message.Callback != 0 {
			Refuse(http.StatusBadRequest, 40060)(w, req)
			return
		}
		callback.Data = nil
		s.decode(body, &callback)
		x.message.Callback = callback.Type
	}
	switch {
	case callback.Type == deferredUpdate:
	case callback.Type == openForm:
		x.message.Form = s.readForm(x, req.URL.Path, callback.Data)
		close(x.answered)
	case x.message.Callback == deferredUpdate: // @original is the message that has the menu
		var edit Message
		s.read(&edit, body, files)
		s.redraws[x.token] = edit
	case callback.Type == deferred:
		s.read(&x.message, callback.Data, files)
	default:
		s.read(&x.message, callback.Data, files)
		s.checkMessage(x.message)
		if callback.Type != newMessage && len(x.message.Attachments) != len(files) {
			s.t.Errorf("an edit brings %d files, and lists %d", len(files), len(x.message.Attachments))
		}
		close(x.answered)
	}
	writeJSON(w, http.StatusOK, object{})
}

func (s *Server) serveFollowUp(w http.ResponseWriter, req *http.Request) {
	body, files, err := readBody(req)
	if err != nil || s.injectFailure(w, req) {
		return
	}
	s.mu.Lock()
	defer s.mu.Unlock()
	token := req.PathValue("token")
	x := s.exchanges[token]
	if x != nil && x.message.Callback == 0 {
		s.t.Error("the bot followed up on a reply that was never posted")
	}
	var posted Message
	s.read(&posted, body, files)
	s.checkMessage(posted)
	if x != nil && x.message.Callback == deferredUpdate && x.message.Embeds == nil { // the first follow-up is the reply
		posted.Callback = deferredUpdate
		x.message = posted
		close(x.answered)
	} else {
		s.asides[token] = append(s.asides[token], posted)
	}
	writeJSON(w, http.StatusOK, object{})
}

func readBody(req *http.Request) (body []byte, files map[string][]byte, err error) {
	parts, err := req.MultipartReader()
	if err != nil { // The request is not multipart, so read the body as plain JSON.
		body, err = io.ReadAll(req.Body)
		return body, nil, err
	}
	files = map[string][]byte{}
	for {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body cut short
			body = files[""]
			delete(files, "")
			return body, files, nil
		} else if err != nil {
			return nil, nil, err
		}
		files[part.FileName()], err = io.ReadAll(part)
		if err != nil {
			return nil, nil, err
		}
	}
}
