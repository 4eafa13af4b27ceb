package gateway

import (
	"context"
	"encoding/json"
	"log/slog"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
	"spoor/commands/discord/internal/rest"
	"spoor/commands/discord/internal/retry"
)

type link = discordtest.Link

var quick = Timing{
	Hello: time.Second, Ready: 2 * time.Second, IdentifyGap: 100 * time.Millisecond,
	Backoff: retry.Backoff{First: 5 * time.Millisecond, Longest: 50 * time.Millisecond},
}

// A rig is a Gateway, with the real discordgo session, against a loopback Discord.
type rig struct {
	*discordtest.Server
	t             *testing.T
	config        Config
	gateway       *Gateway
	stop          func() error
	ended         chan struct{}
	log, received lockedText
}

type lockedText struct {
	sync.Mutex
	text strings.Builder
}

func (b *lockedText) Write(p []byte) (int, error) {
	b.Lock()
	defer b.Unlock()
	return b.text.Write(p)
}

func (b *lockedText) String() string {
	b.Lock()
	defer b.Unlock()
	return b.text.String()
}

func newRig(t *testing.T) *rig {
	r := &rig{Server: discordtest.New(t), t: t, ended: make(chan struct{})}
	address, _ := url.Parse(r.URL)
	r.config = Config{
		API:     rest.New(rest.Config{Token: discordtest.Token, APIURL: address, Network: &http.Transport{}}),
		Network: &http.Transport{Proxy: http.ProxyURL(nil)},
		Timing:  quick, Log: slog.New(slog.NewTextHandler(&r.log, nil)),
	}
	return r
}

func start(t *testing.T, prepare ...func(*discordtest.State)) *rig {
	r := newRig(t)
	for _, change := range prepare {
		r.Set(change)
	}
	r.run()
	return r
}

func (r *rig) run() {
	r.gateway = New(r.config)
	ctx, cancel := context.WithCancel(context.Background())
	err := r.gateway.Prepare(ctx)
	go func() {
		defer close(r.ended)
		if err == nil {
			err = r.gateway.Run(ctx, ReceiveAs(func(raw *json.RawMessage, _ error) { _, _ = r.received.Write(*raw) }))
		}
	}()
	r.stop = func() error {
		cancel()
		<-r.ended
		return err
	}
	r.t.Cleanup(func() {
		_ = r.stop()
		if text := r.log.String(); strings.Contains(text, discordtest.Token) || strings.Contains(text, "secret") {
			r.t.Errorf("the log has a token:\n%s", text)
		}
	})
}

// wantToReceive checks that an interaction comes through a link.
func (r *rig) wantToReceive(l *link) {
	r.t.Helper()
	sent := r.Slash("Ann", "/roll")
	l.Deliver(sent)
	discordtest.Await(r.t, "the interaction", func() bool {
		return strings.Contains(r.received.String(), sent["token"].(string))
	})
}
