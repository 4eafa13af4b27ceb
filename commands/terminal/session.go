package terminal

import (
	"context"
	"crypto/rand"
	"fmt"
	"hash/fnv"
	"io"
	"os"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/names"
)

const host = "DM"

// A session is one table: where it sits, and the cards whose buttons it can press.
type session struct {
	bot    *engine.Bot
	styled bool
	place  engine.Place
	posted []posted
}

type posted struct {
	buttons []card.Button
	place   engine.Place
	onlyFor engine.UserID // empty for a public card
}

func newSession(bot *engine.Bot, styled bool) *session {
	return &session{bot: bot, styled: styled, place: engine.Place{Server: "terminal", Channel: "general"}}
}

var (
	speakerPattern = regexp.MustCompile(`^([^/\[>@#][^>]{0,59})>\s*`)
	buttonPattern  = regexp.MustCompile(`^\[(.+)\]\s*(\d{0,4})$`)
	movePattern    = regexp.MustCompile(`^@channel\s+#?(\S+)(?:\s+in\s+#?(\S+))?$`)
)

func userNamed(name string) engine.User {
	id := fnv.New64a()
	_, _ = io.WriteString(id, names.Key(name)) // a hash never fails
	return engine.User{ID: engine.UserID(strconv.FormatUint(id.Sum64(), 10)), Name: name}
}

// request starts a request from whoever speaks the line, and returns the rest of the line.
func (s *session) request(line string) (engine.Request, string) {
	name := host
	if spoken := speakerPattern.FindStringSubmatch(line); spoken != nil {
		name, line = strings.TrimSpace(spoken[1]), line[len(spoken[0]):]
	}
	return engine.Request{
		ID: engine.InteractionID(rand.Text()), Place: s.place, User: userNamed(name), Host: names.Key(name) == names.Key(host),
		Fetch: func(_ context.Context, path string) (io.ReadCloser, error) { return os.Open(strings.Trim(path, `"'`)) },
	}, line
}

// answer gives the text that follows one line of input.
func (s *session) answer(ctx context.Context, line string) string {
	req, line := s.request(line)
	press, move := buttonPattern.FindStringSubmatch(line), movePattern.FindStringSubmatch(strings.ToLower(line))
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
		if !s.press(&req, press[1], back) {
			return indent(fmt.Sprintf("No card here has a [%s] button.", names.Tidy(press[1])))
		}
	case strings.HasPrefix(line, "/"):
		req.Route = s.parse(line)
	default:
		return indent("Type a command such as /help, a button such as [Roll], or @channel NAME.")
	}

	reply := s.bot.Handle(ctx, req)
	if reply.Later != nil {
		reply = reply.Later(ctx)
	}
	shown := posted{buttons: reply.Buttons, place: s.place}
	if reply.Private {
		shown.onlyFor = req.User.ID
	}
	s.posted = append(s.posted, shown)
	return s.render(reply.Card, req.User.Name)
}

// visible lists the cards that a user can see here, newest first.
func (s *session) visible(user engine.UserID) (cards []posted) {
	for _, p := range slices.Backward(s.posted) {
		if p.place == s.place && (p.onlyFor == "" || p.onlyFor == user) {
			cards = append(cards, p)
		}
	}
	return cards
}

// press makes the request a button of the newest card that has it, or of the nth newest.
func (s *session) press(req *engine.Request, label string, nth int) bool {
	for _, p := range s.visible(req.User.ID) {
		labels := make([]string, len(p.buttons))
		for i, button := range p.buttons {
			labels[i] = button.Label
		}
		fits := names.Match(label, labels)
		if nth -= min(len(fits), 1); len(fits) > 0 && nth <= 0 {
			// Through its ID, as in Discord, so that both can carry only the same things.
			req.Route, req.Pressed, req.PressedPrivate = card.ParseRoute(p.buttons[fits[0]].Route.String()), true, p.onlyFor != ""
			return true
		}
	}
	return false
}
