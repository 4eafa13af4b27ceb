package gateway

import (
	"strings"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
)

func TestAGatewayThatNeverGreetsIsDroppedWithoutWaitingForReady(t *testing.T) {
	t.Parallel()
	for name, handshake := range map[string]func(*link){
		"silence":     func(*link) {},
		"only an ack": func(l *link) { l.Send(11, nil) },
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			r := newRig(t)
			r.config.Timing.Ready = time.Hour // so that only the limit on the greeting can end the link
			r.Set(func(s *discordtest.State) { s.Handshakes = []func(*link){handshake} })
			r.run()
			r.wantToReceive(r.Link(0, nil))
			if !strings.Contains(r.log.String(), errNoHello.Error()) {
				t.Errorf("the log does not say why:\n%s", &r.log)
			}
		})
	}
}
