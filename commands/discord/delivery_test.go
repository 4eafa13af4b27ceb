package discord

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"reflect"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"spoor/commands/discord/discordtest"
	"spoor/commands/discord/internal/rest"
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
)

func letThrough(http.ResponseWriter, *http.Request) {}

// forbid fails the test if the bot makes the call. The rig waits for every call before the test ends.
func forbid(t *testing.T, complaint string) http.HandlerFunc {
	return func(http.ResponseWriter, *http.Request) { t.Error(complaint) }
}

// throttle is a 429 from the proxy in front of Discord, which answers in HTML.
func throttle(seconds string) http.HandlerFunc {
	return func(w http.ResponseWriter, _ *http.Request) {
		w.Header().Set("Retry-After", seconds)
		w.WriteHeader(http.StatusTooManyRequests)
		_, _ = io.WriteString(w, "<html>Slow down</html>")
	}
}

func invalidBody(w http.ResponseWriter, _ *http.Request) {
	w.WriteHeader(http.StatusBadRequest)
	_, _ = io.WriteString(w, `{"code": 50035, "errors": {"data": {"flags": {"_errors": [{"code": "BAD_FLAGS"}]}}}}`)
}

func TestWhatNobodySawDidNotHappen(t *testing.T) {
	t.Parallel()
	type failures = []http.HandlerFunc
	refuse, hangUp := discordtest.Refuse, discordtest.HangUp
	for name, c := range map[string]struct {
		failures failures
		want     delivery
		logged   string
	}{
		"unknown interaction": {failures{refuse(404, 10062)}, unseen, "code 10062"},
		"an invalid body":     {failures{invalidBody}, unseen, "code 50035, at data.flags BAD_FLAGS"},
		"throttled too long":  {failures{throttle("3600")}, unseen, "status 429"},
		"throttled briefly":   {failures{throttle("0.01")}, seen, "status 429"},
		"a second copy":       {failures{refuse(400, 40060)}, unconfirmed, "a second copy is running"},
		"lost, then taken":    {failures{hangUp, refuse(429, 0)}, seen, "try=2"},
		"lost, but seen":      {failures{hangUp, refuse(400, 40060)}, seen, "try=1"},
		"never confirmed":     {failures{hangUp, refuse(502, 0), refuse(500, 0)}, unconfirmed, "try=3"},
	} {
		t.Run(name, func(t *testing.T) {
			r, l := startChase(t)
			advance := r.Slash("Dana", "/chase advance dice:8")
			l.Deliver(advance, c.failures...)
			r.awaitLog(c.logged)
			if err := r.stop(); err != nil { // which waits for the advance to be settled
				t.Fatal(err)
			}
			ask := func(path string) string {
				var req engine.Request
				req.Place = engine.Place{Server: "1", Channel: engine.ChannelID(fmt.Sprint(advance["channel_id"]))}
				req.Route.Path = path
				return fmt.Sprint(r.connection.bot.Handle(t.Context(), req).Lines)
			}
			status, history, stands := ask("chase status"), ask("history"), c.want != unseen
			if strings.Contains(status, "Round 1") != stands {
				t.Errorf("the chase is %s", status)
			}
			marked := strings.Contains(history, "undelivered")
			if strings.Contains(history, "round 1") != stands || marked != (c.want == unconfirmed) {
				t.Errorf("the history is %s", history)
			}
			if strings.Contains(r.log.String(), "second copy") != (name == "a second copy") {
				t.Errorf("the log is %s", &r.log)
			}
		})
	}
}

func TestSlowWorkIsNotBegunIfItsDeferralWasRefused(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	l.Deliver(r.Slash("Dana", "/campaign export"), discordtest.Refuse(404, 10062), forbid(t, "the export was sent"))
	r.awaitLog("code 10062")
}

func TestNoTryBeginsAfterTheDeadline(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		x := &exchange{responder: newResponder(nil, nil, slog.New(slog.DiscardHandler))}
		tries, deadline := 0, time.Now().Add(time.Second)
		failSlowly := func(context.Context, rest.Call) error {
			tries++
			time.Sleep(2 * time.Second)
			return io.EOF
		}
		first, second := x.send(failSlowly, nil, deadline), x.send(failSlowly, nil, deadline)
		if tries != 1 || first != unconfirmed || second != unseen {
			t.Errorf("%d tries, with outcomes %d and %d", tries, first, second)
		}
	})
}

func TestARejectedReplyIsFollowedByAPlainCard(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	tooLarge, chase := discordtest.Refuse(413, 40005), r.chaseScreen(l)
	wantPlain := func(i discordtest.Interaction, failures ...http.HandlerFunc) {
		t.Helper()
		if got := l.Deliver(i, failures...).Reply(); !got.Private() || !strings.Contains(got.Text(), "would not take") {
			t.Errorf("it was followed by %+v", got)
		}
	}
	wantPlain(r.Slash("Dana", "/chase edit safe-in:4"), invalidBody)
	wantPlain(r.Slash("Dana", "/campaign export"), letThrough, tooLarge)
	wantPlain(r.Pick("Dana", chase, "Safe in", "3"), letThrough, invalidBody)
	r.want(l.Say("Dana", "/chase status"), "No time limit")
	l.Deliver(r.Slash("Dana", "/help"), invalidBody, discordtest.Refuse(400, 12345), forbid(t, "a third card was sent"))
	r.awaitLog("code 12345")
}

// chaseScreen opens the DM's screen of the running chase, which has a menu.
func (r *rig) chaseScreen(l *discordtest.Link) discordtest.Message {
	return l.Deliver(r.Press("Dana", l.Say("Dana", "/chase status"), "Peek")).Reply()
}

func TestAMenuThatAnswersWithANewMessageIsRedrawn(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	chase := r.chaseScreen(l)
	for _, c := range []struct{ user, want string }{{"Ann", "That is for the DM"}, {"Dana", "gets away in 3 rounds"}} {
		x := l.Deliver(r.Pick(c.user, chase, "Safe in", "3"))
		r.want(x.Reply(), c.want)
		if got := x.Redrawn(); !reflect.DeepEqual(got.Components, chase.Components) || got.Embeds != nil {
			t.Errorf("the card was redrawn as %+v", got)
		}
	}
}

func TestAPickIsNotAnsweredTwice(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	pick := r.Pick("Dana", r.chaseScreen(l), "Safe in", "3")
	l.Deliver(pick, discordtest.Refuse(400, 40060), forbid(t, "a second copy's answer was followed up"))
	r.awaitLog("a second copy is running")
}

func TestAnInteractionThatIsTooOldIsDroppedWithAWarning(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	l.Deliver(r.Slash("Dana", "/help").MadeAt(time.Now().Add(-time.Minute)), forbid(t, "it was answered"))
	r.awaitLog(`level=WARN msg="turned away`)
}

func TestARefusalOfAnyLengthKeepsItsCode(t *testing.T) {
	t.Parallel()
	long := `"errors": {"code": "` + strings.Repeat("x", 200_000) + `"}`
	r, l := startChase(t)
	for code, format := range map[int]string{50001: `{"code": %d, ` + long + `}`, 50002: `{` + long + `, "code": %d}`} {
		l.Deliver(r.Slash("Dana", "/help"), func(w http.ResponseWriter, _ *http.Request) {
			w.WriteHeader(http.StatusForbidden)
			_, _ = fmt.Fprintf(w, format, code)
		})
		r.awaitLog(fmt.Sprint("code ", code))
	}
}

func TestOnlyAnIDThatDiscordTakesIsPinged(t *testing.T) {
	for id, pinged := range map[engine.UserID]bool{
		"9223372036854775807": true, "9223372036854775808": false, "0": false, "-7": false, "+7": false, "ann": false,
	} {
		if m, _ := newMessage(card.Card{Ping: id}); (m.data.Content != "") != pinged {
			t.Errorf("%s gives %q", id, m.data.Content)
		}
	}
}
