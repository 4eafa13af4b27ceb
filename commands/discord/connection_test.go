package discord

import (
	"bytes"
	"context"
	"log/slog"
	"net/url"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"testing"

	"spoor/commands"
	"spoor/commands/discord/discordtest"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// A rig is the real bot and the real discordgo session, against a loopback Discord.
type rig struct {
	*discordtest.Server
	t          testing.TB
	connection *Connection
	db         *store.DB
	stop       func() error
	ended      chan struct{}
	log        lockedBuffer
}

type lockedBuffer struct {
	sync.Mutex
	text bytes.Buffer
}

func (b *lockedBuffer) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *lockedBuffer) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

// The token of each interaction begins with "secret".
var neverLogged = regexp.MustCompile(discordtest.Token + "|secret|level=ERROR")

type link = discordtest.Link

// start runs the real commands.
func start(t testing.TB) *rig { return newRig(t, commands.New).run() }

func newRig(t testing.TB, newBot func(*store.DB, *slog.Logger, string) *engine.Bot) *rig {
	r := &rig{Server: discordtest.New(t), t: t, ended: make(chan struct{})}
	db, err := store.Open(filepath.Join(t.TempDir(), "spoor.db"), store.Options{})
	if err != nil {
		t.Fatal(err)
	}
	r.db = db
	address, _ := url.Parse(r.URL)
	log := slog.New(slog.NewTextHandler(&r.log, &slog.HandlerOptions{Level: slog.LevelDebug}))
	r.connection = New(Config{Token: discordtest.Token, APIURL: address, Log: log}, newBot(r.db, log, ""))
	return r
}

func (r *rig) run() *rig {
	t := r.t
	var err error
	ctx, cancel := context.WithCancel(context.Background())
	go func() {
		err = r.connection.Run(ctx)
		close(r.ended)
	}()
	r.stop = func() error {
		cancel()
		<-r.ended
		return err
	}
	t.Cleanup(func() {
		_ = r.stop()
		if err := r.db.Close(); err != nil {
			t.Error(err)
		}
		if text := r.log.String(); neverLogged.MatchString(text) {
			t.Errorf("the log has a token or a fault:\n%s", text)
		}
	})
	return r
}

func (r *rig) want(m discordtest.Message, phrases ...string) {
	r.t.Helper()
	for _, phrase := range phrases {
		if !strings.Contains(m.Text(), phrase) {
			r.t.Errorf("want %q in %.400q", phrase, m.Text())
		}
	}
}

// wantToPlay checks that the bot answers on a link.
func (r *rig) wantToPlay(link *discordtest.Link) {
	r.t.Helper()
	r.want(link.Say("Ann", "/roll expression:d6 dice:4"), "Total 4")
}

func (r *rig) awaitLog(phrase string) {
	r.t.Helper()
	discordtest.Await(r.t, phrase, func() bool { return strings.Contains(r.log.String(), phrase) })
}

func TestTheBotPlaysOnAfterAReconnectWithoutRegisteringAgain(t *testing.T) {
	t.Parallel()
	r := start(t)
	old := r.Link(0, nil)
	r.wantToPlay(old)
	old.Drop()
	r.wantToPlay(r.Link(0, old))
	if got := r.State().Registrations; len(got) != 1 {
		t.Errorf("it registered %q", got)
	}
}
