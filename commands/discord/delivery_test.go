package discord

import (
	"context"
	"fmt"
	"io"
	"log/slog"
	"net/http"
	"strings"
	"testing"
	"testing/synctest"
	"time"

	"spoor/commands/discord/discordtest"
	"spoor/commands/discord/internal/rest"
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
	type faults = []http.HandlerFunc
	refuse, hangUp := discordtest.Refuse, discordtest.HangUp
	for name, c := range map[string]struct {
		faults faults
		want   delivery
		logged string
	}{
		"unknown interaction": {faults{refuse(404, 10062)}, unseen, "code 10062"},
		"an invalid body":     {faults{invalidBody}, unseen, "code 50035, at data.flags BAD_FLAGS"},
		"throttled too long":  {faults{throttle("3600")}, unseen, "status 429"},
		"throttled briefly":   {faults{throttle("0.01")}, seen, "status 429"},
		"a second copy":       {faults{refuse(400, 40060)}, unconfirmed, "a second copy is running"},
		"lost, then taken":    {faults{hangUp, refuse(429, 0)}, seen, "try=2"},
		"lost, but seen":      {faults{hangUp, refuse(400, 40060)}, seen, "try=1"},
		"never confirmed":     {faults{hangUp, refuse(502, 0), refuse(500, 0)}, unconfirmed, "try=3"},
	} {
		t.Run(name, func(t *testing.T) {
			r, l := startChase(t)
			advance := r.Slash("Dana", "/chase advance dice:8")
			l.Deliver(advance, c.faults...)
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
