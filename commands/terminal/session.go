package terminal

import (
	"context"
	"crypto/rand"
	"hash/fnv"
	"io"
	"os"
	"regexp"
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
)

const host = "DM"

// A session is one conversation: the channel that it is in, and the cards posted so far.
type session struct {
	bot    *engine.Bot
	styled bool
	place  engine.Place
	posted []postedCard
	form   *openForm                // the form that is being filled in, or nil
	people map[engine.UserID]string // the name of each user who has typed a line or been mentioned
}

func newSession(bot *engine.Bot, styled bool) *session {
	place := engine.Place{Server: "terminal", Channel: "general"}
	return &session{bot: bot, styled: styled, place: place, people: map[engine.UserID]string{}}
}

var (
	speakerPattern = regexp.MustCompile(`^([^/\[>@#][^>]{0,59})>\s*`)
	buttonPattern  = regexp.MustCompile(`^\[(.+)\]\s*(\d{0,4})$`)
	channelPattern = regexp.MustCompile(`^@channel\s+#?(\S+)(?:\s+in\s+#?(\S+))?$`)
)

func (s *session) userNamed(name string) engine.User {
	id := fnv.New64a()
	_, _ = io.WriteString(id, names.Key(name)) // a hash never fails
	user := engine.User{ID: engine.UserID(strconv.FormatUint(id.Sum64(), 10)), Name: name}
	s.people[user.ID] = name
	return user
}

// request builds a request from the line's speaker, such as "Ann>", and returns it with the rest of the line. A line
// with no speaker is from the DM.
func (s *session) request(line string) (engine.Request, string) {
	name := host
	if spoken := speakerPattern.FindStringSubmatch(line); spoken != nil {
		name, line = strings.TrimSpace(spoken[1]), line[len(spoken[0]):]
	}
	return engine.Request{
		ID: engine.InteractionID(rand.Text()), Place: s.place, User: s.userNamed(name),
		Host: names.Key(name) == names.Key(host), Fetch: openFile,
	}, line
}

func openFile(_ context.Context, path string) (io.ReadCloser, error) {
	return os.Open(strings.Trim(path, `"'`))
}

// answer handles one line of input, and returns the text to print.
func (s *session) answer(ctx context.Context, line string) string {
	if s.form != nil {
		if reply, taken := s.fillIn(ctx, line); taken {
			return reply
		}
	}
	req, line := s.request(line)
	press, move := buttonPattern.FindStringSubmatch(line), channelPattern.FindStringSubmatch(strings.ToLower(line))
	switch {
	case line == "" || strings.HasPrefix(line, "#"):
		return ""
	case move != nil && move[2] != "":
		s.place.Thread, s.place.Channel = engine.ChannelID(move[1]), engine.ChannelID(move[2])
		return ""
	case move != nil:
		s.place.Thread, s.place.Channel = "", engine.ChannelID(move[1])
		return ""
	case press != nil:
		back, _ := strconv.Atoi(press[2]) // blank means the newest
		if problem := s.press(&req, press[1], back); problem != "" {
			return indent(problem)
		}
	case strings.HasPrefix(line, "/"):
		req.Route = s.parse(line)
	default:
		return indent("Type a command such as /help, a button such as [Roll], or @channel NAME.")
	}
	return s.send(ctx, req)
}

// send gives a request to the bot, and draws its reply.
func (s *session) send(ctx context.Context, req engine.Request) string {
	reply := s.bot.Handle(ctx, req)
	if reply.Form != nil {
		return s.open(reply.Form, req)
	}
	if reply.Later != nil {
		reply = reply.Later(ctx)
	}
	text := s.post(reply.Card, req.User)
	for _, announcement := range reply.Announcements {
		text += "\n" + s.post(announcement, req.User)
	}
	if reply.Aside != nil {
		aside := *reply.Aside
		aside.Private = true
		text += "\n" + s.post(aside, req.User)
	}
	return text
}

// post draws a card for the user who asked, and keeps its buttons and menus for later lines.
func (s *session) post(c card.Card, asker engine.User) string {
	kept := postedCard{buttons: c.Buttons, menus: c.Menus, place: s.place}
	if c.Private {
		kept.onlyFor = asker.ID
	}
	s.posted = append(s.posted, kept)
	return s.render(c, asker.Name)
}
