package discord

import (
	"log/slog"
	"net/http"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

func TestARefusedEditIsSentAsANewMessage(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	public, private := l.Say("Ann", "/demo look ground:soft"), l.Say("Ann", "/demo peek")
	for name, refusal := range map[string]http.HandlerFunc{
		"an archived thread": discordtest.Refuse(400, 50083),
		"a locked thread":    discordtest.Refuse(403, 160005),
		"a deleted card":     discordtest.Refuse(404, 10008),
		"too many edits":     discordtest.Refuse(429, 30046),
	} {
		got := l.Deliver(r.Pick("Ann", public, "Ground", "hard"), refusal).Reply()
		r.want(got, "The ground is hard.")
		if got.Callback != 4 || got.Private() || len(got.Components) != 2 {
			t.Errorf("%s: a public card came as %+v", name, got)
		}
		got = l.Deliver(r.Press("Ann", private, "Peek"), refusal).Reply()
		r.want(got, "Peeking")
		if got.Callback != 4 || !got.Private() {
			t.Errorf("%s: a private card came as %+v", name, got)
		}
	}
}

func TestAnExpiredEditIsNotSentAgain(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	press := r.Press("Ann", l.Say("Ann", "/demo peek"), "Peek")
	l.Deliver(press, discordtest.Refuse(404, 10062), forbid(t, "it was sent again"))
	r.awaitLog("code 10062")
}

func TestAPickStandsThoughItsCardCannotBeEdited(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	pick := r.Pick("Dana", r.chaseScreen(l), "Safe in", "3")
	r.want(l.Deliver(pick, discordtest.Refuse(400, 50083)).Reply(), "gets away in 3 rounds")
	r.want(l.Say("Dana", "/chase status"), "gets away in 3 rounds")
}

func TestADeferredReplyThatCannotBeFilledInFollowsInPrivate(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	got := l.Deliver(r.Slash("Dana", "/campaign export"), letThrough, discordtest.Refuse(404, 10008)).Aside()
	r.want(got, "Campaign exported")
	if !got.Private() || len(got.Files["spoor-campaign.json"]) == 0 {
		t.Errorf("it came as %+v", got)
	}
}

func TestAFollowUpKeepsItsPing(t *testing.T) {
	t.Parallel()
	pingBack := func(c *engine.Context) (card.Card, error) {
		turn := card.New(card.Neutral, "", "Your turn")
		turn.Ping, turn.Menus = c.User.ID, []card.Menu{groundMenu}
		return turn, nil
	}
	demo := engine.Group{Name: "demo", Summary: "Made up", Commands: []*engine.Command{
		{Path: "demo look", Options: []engine.Declared{ground}, Run: pingBack},
	}}
	r := newRig(t, func(db *store.DB, log *slog.Logger, _ string) *engine.Bot {
		return engine.New(engine.Config{DB: db, Log: log, Dice: alwaysOne{}, Now: time.Now}, demo)
	}).run()
	l := r.Link(0, nil)
	got := l.Deliver(r.Pick("Bob", l.Say("Ann", "/demo look"), "Ground", "hard")).Reply()
	if got.Callback != 6 || !got.Pings("Bob") {
		t.Errorf("it sent %+v", got)
	}
}
