package discord

import (
	"io"
	"net/http"
	"slices"
	"strings"
	"testing"

	"spoor/commands"
	"spoor/commands/discord/discordtest"
)

// restartWith registers the commands, and then runs a second bot whose tries to register all meet the failure.
func restartWith(t *testing.T, failure http.HandlerFunc) (*rig, *link) {
	first := start(t)
	old := first.Link(0, nil)
	if err := first.stop(); err != nil {
		t.Fatal(err)
	}
	r := newRig(t, commands.New)
	r.Server = first.Server
	config := r.connection.config
	config.APIURL = first.connection.config.APIURL
	r.connection = New(config, r.connection.bot)
	r.Set(func(s *discordtest.State) { s.RegistrationFailures = slices.Repeat([]http.HandlerFunc{failure}, 100) })
	return r, r.run().Link(0, old)
}

func wantLinkedCommands(r *rig, l *link) {
	r.t.Helper()
	r.want(l.Say("Ann", "/help topic:start"), ":"+discordtest.CommandID("track")+">")
}

func TestEarlierCommandsAreServedWhileRegistrationIsRetried(t *testing.T) {
	t.Parallel()
	for name, failure := range map[string]http.HandlerFunc{
		"the daily limit": discordtest.Refuse(400, 30034),
		"throttling":      discordtest.Refuse(429, 0),
		"an outage":       discordtest.Refuse(503, 0),
		"an entry point":  discordtest.Refuse(400, 50240),
		"an invalid list": invalidBody,
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r, l := restartWith(t, failure)
			r.wantToPlay(l)
			wantLinkedCommands(r, l)
			r.awaitLog("those that an earlier start registered still work")
			r.Set(func(s *discordtest.State) { s.RegistrationFailures = nil })
			r.awaitLog(`msg="registered the commands"`)
			if got := strings.Count(r.log.String(), "invite Spoor"); got != 1 {
				t.Errorf("the invite link was logged %d times", got)
			}
		})
	}
}

func TestARegistrationThatHangsDoesNotKeepTheBotOffline(t *testing.T) {
	t.Parallel()
	r, l := restartWith(t, func(_ http.ResponseWriter, req *http.Request) {
		_, _ = io.Copy(io.Discard, req.Body) // until then the server does not notice the bot hang up
		<-req.Context().Done()
	})
	r.wantToPlay(l)
	if strings.Contains(r.log.String(), "could not register") {
		t.Errorf("it connected only once the call had timed out:\n%s", &r.log)
	}
}

func TestAFirstStartSaysThatItHasNoCommandsAndKeepsTrying(t *testing.T) {
	t.Parallel()
	for _, failure := range []http.HandlerFunc{discordtest.Refuse(400, 30034), discordtest.Refuse(503, 0)} {
		r := registering(t, "", slices.Repeat([]http.HandlerFunc{failure}, 100)...)
		l := r.Link(0, nil)
		r.awaitLog("Spoor has no commands until")
		r.Set(func(s *discordtest.State) { s.RegistrationFailures = nil })
		r.awaitLog(`msg="registered the commands"`)
		wantLinkedCommands(r, l)
	}
}

func TestAFirstStartThatCanNeverRegisterOpensNoSession(t *testing.T) {
	t.Parallel()
	r := registering(t, "", invalidBody)
	<-r.ended
	if got := r.State().Identifies; r.stop() == nil || len(got) > 0 {
		t.Errorf("it ended with %v after %d sessions", r.stop(), len(got))
	}
}
