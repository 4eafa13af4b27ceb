package discordtest

import (
	"encoding/json"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"
)

// These are Discord's numbers for the types of interaction response, and for the menu component.
const (
	newMessage, deferred, deferredUpdate, autocomplete = 4, 5, 6, 8
	stringSelect                                       = 3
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
			Label    string
			CustomID string `json:"custom_id"`
		}
	}
	AllowedMentions struct{ Parse []string } `json:"allowed_mentions"`
	Attachments     []json.RawMessage
	Choices         []struct{ Name, Value string }
	Form            *Form             `json:"-"` // the form that the reply opens, if any
	Files           map[string][]byte `json:"-"`

	rows    []row
	rawRows json.RawMessage
	mayPing []string
}

type row struct {
	Components []struct {
		Type        int
		CustomID    string `json:"custom_id"`
		Placeholder string
		Options     []struct{ Value string }
	}
}

// Private reports whether the message is ephemeral, so that only one user sees it.
func (m Message) Private() bool { return m.Flags&64 != 0 }

// Pings reports whether the message notifies the named user.
func (m Message) Pings(user string) bool {
	id := idOf(user)
	isNew := m.Callback == newMessage || m.Callback == deferredUpdate
	return isNew && strings.Contains(m.Content, "<@"+id+">") && slices.Contains(m.mayPing, id)
}

// Text returns all the text of the message's embeds, without bold marks.
func (m Message) Text() (text string) {
	for _, e := range m.Embeds {
		text += strings.Join([]string{e.Author.Name, e.Title, e.Description, e.Footer.Text}, "\n")
	}
	return strings.ReplaceAll(text, "**", "")
}

func (s *Server) decode(body []byte, into any) {
	if err := json.Unmarshal(body, into); err != nil {
		s.t.Errorf("the bot sent %s: %v", body, err)
	}
}

// read decodes a request's body into m. Fields that the body lacks keep their values.
func (s *Server) read(m *Message, body []byte, files map[string][]byte) {
	var more struct {
		Components      []row
		AllowedMentions struct{ Users []string } `json:"allowed_mentions"`
	}
	var raw struct{ Components json.RawMessage }
	s.decode(body, &raw)
	m.rawRows = raw.Components
	s.decode(body, m)
	s.decode(body, &more)
	m.Files, m.rows, m.mayPing = files, more.Components, more.AllowedMentions.Users
}

// checkMessage fails the test if a reply breaks Discord's limits, or could ping more than one named user.
func (s *Server) checkMessage(m Message) {
	need := func(holds bool, rule string) {
		if !holds {
			s.t.Errorf("the bot's reply does not have %s: %.500s", rule, m.Text())
		}
	}
	if m.Callback == autocomplete {
		need(m.Choices != nil && len(m.Choices) <= 25, "a list of at most 25 choices")
		return
	}
	length := utf8.RuneCountInString
	need(len(m.Embeds) > 0 && length(m.Text()) <= 6000, "embeds of at most 6,000 characters")
	need(m.AllowedMentions.Parse != nil && len(m.AllowedMentions.Parse) == 0, "an empty list of mentions to parse")
	need(len(m.mayPing) <= 1, "at most one user to ping")
	for _, id := range m.mayPing {
		n, err := strconv.ParseInt(id, 10, 64)
		need(err == nil && n > 0, "a real ID to ping")
	}
	for _, e := range m.Embeds {
		need(length(e.Title) <= 256 && length(e.Description) <= 4096, "a title and a description that fit")
		image, hasImage := strings.CutPrefix(e.Image.URL, "attachment://")
		need(!hasImage || m.Files[image] != nil, "the picture that it shows")
	}
	need(len(m.rows) <= 5, "at most 5 rows")
	ids := map[string]bool{}
	for _, r := range m.rows {
		need(len(r.Components) <= 5, "at most 5 buttons in a row")
		for _, part := range r.Components {
			need(length(part.CustomID) <= 100 && !ids[part.CustomID], "distinct IDs of at most 100 characters")
			ids[part.CustomID] = true
			if part.Type == stringSelect {
				need(len(r.Components) == 1, "each menu alone in its row")
				need(len(part.Options) > 0 && len(part.Options) <= 25, "1 to 25 choices in each menu")
			}
		}
	}
}
