package commands

import (
	"bytes"
	"context"
	"database/sql"
	"fmt"
	"io"
	"log/slog"
	"math/rand/v2"
	"regexp"
	"strings"
	"sync"
	"testing"
	"time"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/dice"
	"spoor/store"
)

// A table is a bot on a real database, with seeded dice and a clock that stands still.
type table struct {
	testing.TB
	bot    *engine.Bot
	db     *store.DB
	path   string
	log    bytes.Buffer
	place  engine.Place
	upload []byte
	sent   int
	dumper *sql.DB
	dice   lockedSource
}

// lockedSource lets tests play from several goroutines.
type lockedSource struct {
	sync.Mutex
	rand.Source
}

func (s *lockedSource) Uint64() uint64 {
	s.Lock()
	defer s.Unlock()
	return s.Source.Uint64()
}

func newTable(t testing.TB, extra ...engine.Group) *table {
	return scene{file: blankDatabase}.resume(t, extra...)
}

func openTable(t testing.TB, path string, extra ...engine.Group) *table {
	tb := &table{TB: t, path: path, place: engine.Place{Server: "home", Channel: "general"}}
	tb.dice.Source = rand.NewPCG(1, 1)
	var err error
	tb.db, err = store.Open(path, store.Options{})
	tb.must(err)
	t.Cleanup(func() { tb.must(tb.db.Close()) })
	tb.bot = engine.New(engine.Config{
		DB: tb.db, Log: slog.New(slog.NewTextHandler(&tb.log, nil)),
		Dice: dice.Fair(&tb.dice),
		Now:  func() time.Time { return time.Date(2026, 1, 31, 20, 0, 0, 0, time.UTC) },
	}, append(groups(), extra...)...)
	return tb
}

func (tb *table) must(err error) {
	tb.Helper()
	if err != nil {
		tb.Fatal(err)
	}
}

func person(name string) engine.User {
	return engine.User{ID: engine.UserID(fmt.Sprintf("10%x", name)), Name: name}
}

func (tb *table) request(user string, route card.Route) engine.Request {
	tb.sent++
	return engine.Request{
		ID: engine.InteractionID(fmt.Sprintf("%d%09d", started, tb.sent)), Place: tb.place, User: person(user), Route: route,
		ManagesServer: user == "Admin",
		Fetch: func(context.Context, string) (io.ReadCloser, error) {
			return io.NopCloser(bytes.NewReader(tb.upload)), nil
		},
	}
}

var started = time.Now().Unix()

func (tb *table) handle(req engine.Request) engine.Reply {
	reply := tb.bot.Handle(context.Background(), req)
	if reply.Later != nil {
		reply = reply.Later(context.Background())
	}
	return reply
}

var optionName = regexp.MustCompile(` ([a-z-]+):`)

// routeOf reads "/track ground:soft". Pairs of name and value add options that no line could hold.
func routeOf(line string, pairs ...string) card.Route {
	parts := optionName.Split(strings.TrimPrefix(line, "/"), -1)
	route := card.Route{Path: parts[0], Args: map[string]string{}}
	for i, name := range optionName.FindAllStringSubmatch(line, -1) {
		route.Args[name[1]] = parts[i+1]
	}
	for i := 0; i < len(pairs); i += 2 {
		route.Args[pairs[i]] = pairs[i+1]
	}
	return route
}

func (tb *table) say(user, line string, pairs ...string) engine.Reply {
	return tb.handle(tb.request(user, routeOf(line, pairs...)))
}

// play says lines of the form "Ann> /roll expression:d6", "Ann> [Roll]" or "Ann> {Name = Ilse; Level = 3}",
// none of which may be refused.
func (tb *table) play(lines ...string) engine.Reply {
	tb.Helper()
	return tb.playOn(engine.Reply{}, lines...)
}

// playOn is play, when the first line may press a button of an earlier reply.
func (tb *table) playOn(last engine.Reply, lines ...string) engine.Reply {
	tb.Helper()
	for _, line := range lines {
		user, said, _ := strings.Cut(line, "> ")
		if label, isButton := strings.CutPrefix(said, "["); isButton {
			last = tb.press(user, last, strings.TrimSuffix(label, "]"))
		} else if answers, isForm := strings.CutPrefix(said, "{"); isForm {
			last = tb.submit(user, last, strings.TrimSuffix(answers, "}"))
		} else {
			last = tb.say(user, said)
		}
		if isRefusal(last) && !strings.Contains(line, "[Delete]") || last.Title == internalErrorTitle {
			tb.Fatalf("%s: %s\n%s", line, shown(last), &tb.log)
		}
	}
	return last
}

const internalErrorTitle = "Sorry, something went wrong"

func isRefusal(reply engine.Reply) bool {
	return reply.Private && reply.Tone == card.Muted && !reply.Recorded
}

func (tb *table) pressing(user string, on engine.Reply, button card.Button) engine.Request {
	req := tb.request(user, card.ParseRoute(button.Route.String()))
	req.Pressed, req.PressedPrivate = true, on.Private
	return req
}

func button(on engine.Reply, label string) (card.Button, bool) {
	for _, b := range controls(on.Card) {
		if strings.HasPrefix(b.Label, label) {
			return b, true
		}
	}
	return card.Button{}, false
}

func (tb *table) press(user string, on engine.Reply, label string) engine.Reply {
	tb.Helper()
	b, ok := button(on, label)
	if !ok {
		tb.Fatalf("no [%s] on %s", label, shown(on))
	}
	return tb.handle(tb.pressing(user, on, b))
}

func (tb *table) suggest(user, path, option, typed string) []string {
	return tb.bot.Suggest(context.Background(), tb.request(user, routeOf(path, option, typed)), option)
}

// shown is all that a reply lets its reader see, button IDs and files included.
func shown(reply engine.Reply) string {
	text := fmt.Sprintln(reply.Subject, "|", reply.Title, reply.Lines, reply.Footer, reply.Buttons, reply.Menus)
	if reply.Form != nil {
		text += fmt.Sprintln(*reply.Form)
	}
	if reply.Picture != nil {
		text += reply.Picture.Text()
	}
	if reply.File != nil {
		text += reply.File.Name + string(reply.File.Data)
	}
	return text
}

func (tb *table) want(reply engine.Reply, phrases ...string) {
	tb.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(shown(reply), phrase) {
			tb.Errorf("want %q in %.600s", phrase, shown(reply))
		}
	}
}
