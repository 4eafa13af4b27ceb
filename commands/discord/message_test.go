package discord

import (
	"fmt"
	"log/slog"
	"slices"
	"strings"
	"testing"
	"time"
	"unicode/utf8"

	"spoor/commands/discord/discordtest"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/history"
	"spoor/commands/internal/input"
	"spoor/rules/dice"
	"spoor/store"
)

var (
	ground = engine.Text("ground", "The ground", input.Name)
	called = engine.Member("user", "Whom to call")

	groundMenu = card.Menu{
		Label: "Ground", Route: card.Route{Path: "demo look", Menu: "ground", InPlace: true},
		Choices: []card.Choice{{Value: "soft", Label: "Soft earth"}, {Value: "hard", Label: "Bare rock"}},
	}
)

func demoLook(c *engine.Context) (card.Card, error) {
	look := card.New(card.Neutral, "", "Looking", card.F("The ground is %s.", ground.Get(c)))
	look.Offer(card.Button{Label: "Again", Route: card.Route{Path: "demo look"}})
	look.Offer(card.Button{Label: "Peek", Route: card.Route{Path: "demo peek", InPlace: true}})
	look.Menus = []card.Menu{groundMenu}
	return look, nil
}

func demoCall(c *engine.Context) (card.Card, error) {
	call := card.New(card.Neutral, "", "Your turn", "<@1> and @everyone are not called.")
	call.Ping = called.Get(c).ID
	return call, nil
}

func demoWhisper(c *engine.Context) (card.Card, error) {
	c.Dice.Roll(6)
	c.Summarize("Whispered")
	aside, err := demoLook(c)
	return card.Card{Title: "Time passes", Aside: &aside}, err
}

func demoPeek(*engine.Context) (card.Card, error) {
	peek := card.New(card.Neutral, "", "Peeking")
	peek.Offer(card.Button{Label: "Peek", Route: card.Route{Path: "demo peek", InPlace: true}})
	peek.Menus = []card.Menu{groundMenu}
	return peek, nil
}

type alwaysOne struct{}

func (alwaysOne) Roll(dice.Die) int { return 1 }

// startDemo runs a bot whose few commands use menus, pings and asides.
func startDemo(t *testing.T) (*rig, *link) {
	demo := engine.Group{Name: "demo", Summary: "Made up", Commands: []*engine.Command{
		{Path: "demo look", Options: []engine.Declared{ground}, Run: demoLook},
		{Path: "demo call", Options: []engine.Declared{called}, Run: demoCall},
		{Path: "demo whisper", Run: demoWhisper},
		{Path: "demo peek", Run: demoPeek, Private: true},
	}}
	r := newRig(t, func(db *store.DB, log *slog.Logger, _ string) *engine.Bot {
		return engine.New(engine.Config{DB: db, Log: log, Dice: alwaysOne{}, Now: time.Now}, demo, history.Group)
	}).run()
	return r, r.Link(0, nil)
}

func TestAPickFromAMenuFillsInItsOption(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	first := l.Say("Ann", "/demo look ground:soft")
	if len(first.Components) != 2 || first.Components[0].Components[0].Label != "Again" {
		t.Fatalf("the rows are %+v", first.Components)
	}
	picked := l.Deliver(r.Pick("Ann", first, "Ground", "hard")).Reply()
	r.want(picked, "The ground is hard.")
	if picked.Callback != 7 {
		t.Errorf("it came as type %d, not in place of the card", picked.Callback)
	}
}

func TestAPingReachesOneUser(t *testing.T) {
	t.Parallel()
	_, l := startDemo(t)
	if got := l.Say("Ann", "/demo call user:@Bob"); !got.Pings("Bob") {
		t.Errorf("it sent %+v", got)
	}
	if got := l.Say("Ann", "/demo call"); got.Content != "" {
		t.Errorf("with nobody to ping, it sent %+v", got)
	}
}

func TestAPingIsNeitherPrivateNorAnEdit(t *testing.T) {
	private, _ := newMessage(card.Card{Ping: "7", Private: true})
	if private.data.Content != "" {
		t.Errorf("a private card mentions %s", private.data.Content)
	}
	public, _ := newMessage(card.Card{Ping: "7"})
	public.replaces = true
	if got := public.response().Type; got != 4 {
		t.Errorf("a ping came as type %d, which notifies nobody", got)
	}
}

func TestAnAsideIsPrivateAndItsMenuWorks(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	x := l.Deliver(r.Slash("Ann", "/demo whisper"))
	reply, aside := x.Reply(), x.Aside()
	if reply.Private() || !aside.Private() || strings.Contains(reply.Text(), "Looking") {
		t.Errorf("the reply is %+v, and the aside %+v", reply, aside)
	}
	r.want(l.Deliver(r.Pick("Ann", aside, "Ground", "hard")).Reply(), "The ground is hard.")
}

func TestTheActionStandsIfOnlyItsAsideFails(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	l.Deliver(r.Slash("Ann", "/demo whisper"), letThrough, discordtest.Refuse(404, 10015)).Reply()
	r.awaitLog("without its private second message")
	got := l.Say("Ann", "/history").Text()
	if !strings.Contains(got, "Whispered") || strings.Contains(got, "undelivered") {
		t.Errorf("the history is %s", got)
	}
}

func TestNoAsideFollowsAReplyThatNobodySaw(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	l.Deliver(r.Slash("Ann", "/demo whisper"), discordtest.Refuse(404, 10062), forbid(t, "the aside was sent"))
	r.awaitLog("code 10062")
}

func TestLongTextIsClippedToFitAnEmbed(t *testing.T) {
	long := strings.Repeat("é🐾 word ", 1000)
	m, _ := newMessage(card.Card{Subject: long, Title: long, Footer: long, Lines: []card.Text{card.Text(long)}})
	embed, total := m.data.Embeds[0], 0
	for _, part := range []struct {
		text string
		most int
	}{{embed.Author.Name, 256}, {embed.Title, 256}, {embed.Description, 4096}, {embed.Footer.Text, 2048}} {
		length := utf8.RuneCountInString(part.text)
		total += length
		if length > part.most || !utf8.ValidString(part.text) || !strings.Contains(part.text, "…") {
			t.Errorf("where %d characters fit, it has %d", part.most, length)
		}
	}
	if total > 6000 {
		t.Errorf("the embed has %d characters", total)
	}
}

func TestRowsStayWithinDiscordsLimits(t *testing.T) {
	long := groundMenu
	for n := range 30 {
		long.Choices = append(long.Choices, card.Choice{Value: fmt.Sprint(n), Label: "Another"})
	}
	for name, c := range map[string]struct {
		card.Card
		rows int
		fits bool
	}{
		"five rows":     {card.Card{Buttons: make([]card.Button, 16), Menus: []card.Menu{groundMenu}}, 5, true},
		"six rows":      {card.Card{Menus: slices.Repeat([]card.Menu{groundMenu}, 6)}, 5, false},
		"a long menu":   {card.Card{Menus: []card.Menu{long}}, 1, false},
		"an empty menu": {card.Card{Menus: []card.Menu{{Label: "Ground"}}}, 0, true},
	} {
		if rows, err := rowsOf(c.Card); len(rows) != c.rows || (err == nil) != c.fits {
			t.Errorf("%s: %d rows, %v", name, len(rows), err)
		}
	}
}
