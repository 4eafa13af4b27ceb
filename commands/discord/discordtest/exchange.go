package discordtest

import (
	"encoding/json"
	"fmt"
	"io"
	"mime"
	"mime/multipart"
	"net/http"
	"slices"
	"strings"
	"time"
	"unicode/utf8"
)

// A Message is a bot's reply, or its suggestions.
type Message struct {
	Callback int `json:"-"` // the type of the first response
	Flags    int
	Content  string
	Embeds   []struct {
		Title, Description string
		Author             struct{ Name string }
		Footer             struct{ Text string }
		Image              struct{ URL string }
	}
	Components []struct {
		Components []struct {
			Label       string
			CustomID    string `json:"custom_id"`
			Type        int
			Placeholder string
			Options     []struct{ Label, Value string }
		}
	}
	AllowedMentions struct{ Parse, Users []string } `json:"allowed_mentions"`
	Attachments     []json.RawMessage
	Choices         []struct{ Name, Value string }
	Files           map[string][]byte `json:"-"`
}

// Private reports whether only the user sees it.
func (m Message) Private() bool { return m.Flags&64 != 0 }

// Pings reports whether it notifies that user.
func (m Message) Pings(user string) bool {
	const newMessage = 4
	return m.Callback == newMessage && strings.Contains(m.Content, "<@"+idOf(user)+">") &&
		slices.Contains(m.AllowedMentions.Users, idOf(user))
}

// Text is all the text of its embeds, without bold marks.
func (m Message) Text() (text string) {
	for _, e := range m.Embeds {
		text += strings.Join([]string{e.Author.Name, e.Title, e.Description, e.Footer.Text}, "\n")
	}
	return strings.ReplaceAll(text, "**", "")
}

// An Exchange is one interaction and its answer.
type Exchange struct {
	server   *Server
	token    string
	faults   []http.HandlerFunc
	message  Message
	answered chan struct{}
	asides   chan Message
}

// Refuse is a fault for Deliver: one of Discord's errors.
func Refuse(status, code int) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		reply(w, status, object{"code": code, "retry_after": 0.01})
	}
}

// HangUp is a fault for Deliver: the connection breaks before any answer.
func HangUp(http.ResponseWriter, *http.Request) { panic(http.ErrAbortHandler) }

// Deliver sends an interaction. The faults meet the bot's first tries to answer, one
// each; one that writes nothing lets that try through.
func (l *Link) Deliver(i Interaction, faults ...http.HandlerFunc) *Exchange {
	x := &Exchange{server: l.server, token: fmt.Sprint(i["token"]), faults: faults, answered: make(chan struct{})}
	x.asides = make(chan Message, 8)
	l.server.Set(func(*State) { l.server.exchanges[x.token] = x })
	l.dispatch("INTERACTION_CREATE", i)
	return x
}

// Answered is closed once the whole reply has come.
func (x *Exchange) Answered() <-chan struct{} { return x.answered }

// Reply waits for the whole reply.
func (x *Exchange) Reply() Message {
	x.server.t.Helper()
	select {
	case <-x.answered:
	case <-time.After(30 * time.Second):
		x.server.t.Fatal("the bot never answered")
	}
	return x.message
}

// Aside waits for the next message that follows the reply.
func (x *Exchange) Aside() (aside Message) {
	x.server.t.Helper()
	select {
	case aside = <-x.asides:
	case <-time.After(30 * time.Second):
		x.server.t.Fatal("the bot sent no second message")
	}
	return aside
}

// Forget frees what the server keeps of the exchange, for tests that measure memory.
func (x *Exchange) Forget() { x.server.Set(func(*State) { delete(x.server.exchanges, x.token) }) }

// Say types a line and waits for the reply.
func (l *Link) Say(user, line string) Message {
	l.server.t.Helper()
	return l.Deliver(l.server.Slash(user, line)).Reply()
}

// watched tells whether a fault has answered.
type watched struct {
	http.ResponseWriter
	answered bool
}

func (w *watched) WriteHeader(status int) {
	w.answered = true
	w.ResponseWriter.WriteHeader(status)
}

func (s *Server) serveAnswer(w http.ResponseWriter, req *http.Request) {
	body, files, err := readBody(req)
	if err != nil {
		return // a killed bot
	}
	fault := func(http.ResponseWriter, *http.Request) {}
	var x *Exchange
	s.Set(func(*State) {
		if x = s.exchanges[req.PathValue("token")]; x == nil {
			fault = Refuse(http.StatusNotFound, 10062)
		} else if len(x.faults) > 0 {
			fault, x.faults = x.faults[0], x.faults[1:]
		}
	})
	watch := &watched{ResponseWriter: w}
	if fault(watch, req); watch.answered {
		return
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	if req.Method == http.MethodPost && req.PathValue("id") == "" {
		x.followUp(w, req, body, files)
		return
	}
	callback := struct {
		Type int
		Data *Message
	}{Data: &x.message}
	switch {
	case req.Method == http.MethodPatch:
		err = json.Unmarshal(body, &x.message)
	case x.message.Callback != 0:
		Refuse(http.StatusBadRequest, 40060)(w, req)
		return
	default:
		err = json.Unmarshal(body, &callback)
		x.message.Callback = callback.Type
	}
	if x.message.Files = files; err != nil {
		s.t.Errorf("the bot sent %s: %v", body, err)
	}
	if callback.Type != 5 {
		s.check(x.message)
		close(x.answered)
	}
	reply(w, http.StatusOK, object{})
}

func (x *Exchange) followUp(w http.ResponseWriter, req *http.Request, body []byte, files map[string][]byte) {
	if x.message.Callback == 0 {
		Refuse(http.StatusNotFound, 10015)(w, req)
		return
	}
	aside := Message{Files: files}
	if err := json.Unmarshal(body, &aside); err != nil {
		x.server.t.Errorf("the bot sent %s: %v", body, err)
	}
	x.server.check(aside)
	x.asides <- aside
	reply(w, http.StatusOK, object{})
}

func readBody(req *http.Request) (body []byte, files map[string][]byte, err error) {
	_, params, _ := mime.ParseMediaType(req.Header.Get("Content-Type"))
	if params["boundary"] == "" {
		body, err = io.ReadAll(req.Body)
		return body, nil, err
	}
	files = map[string][]byte{}
	for parts := multipart.NewReader(req.Body, params["boundary"]); ; {
		part, err := parts.NextPart()
		if err == io.EOF { //nolint:errorlint // a wrapped EOF is a body cut short
			body = files[""]
			delete(files, "")
			return body, files, nil
		} else if err != nil {
			return nil, nil, err
		}
		if files[part.FileName()], err = io.ReadAll(part); err != nil {
			return nil, nil, err
		}
	}
}

// check holds a reply to Discord's limits, and to Spoor's rule that it pings one named user at most.
func (s *Server) check(m Message) {
	length := utf8.RuneCountInString
	broken := len(m.Choices) > 25 || len(m.Components) > 5 || length(m.Text()) > 6000
	if m.Callback != 8 {
		broken = broken || len(m.Embeds) == 0 || m.AllowedMentions.Parse == nil || len(m.AllowedMentions.Parse) > 0
	}
	for _, e := range m.Embeds {
		shown, hasImage := strings.CutPrefix(e.Image.URL, "attachment://")
		broken = broken || length(e.Title) > 256 || length(e.Description) > 4096 || hasImage && m.Files[shown] == nil
	}
	ids := map[string]bool{}
	for _, row := range m.Components {
		broken = broken || len(row.Components) > 5
		for _, part := range row.Components {
			broken = broken || length(part.CustomID) > 100 || ids[part.CustomID]
			ids[part.CustomID] = true
			if part.Type == stringSelect {
				broken = broken || len(row.Components) > 1 || len(part.Options) == 0 || len(part.Options) > 25
			}
		}
	}
	broken = broken || len(m.AllowedMentions.Users) > 1
	if broken {
		s.t.Errorf("the bot sent a reply that breaks a limit or could ping: %.500s", m.Text())
	}
}
