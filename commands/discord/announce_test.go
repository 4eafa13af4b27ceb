package discord

import "testing"

func TestANewDMIsAnnouncedInPublicAfterAPrivateReply(t *testing.T) {
	t.Parallel()
	for _, line := range []string{"/trail set name:Ford ground:soft", "/campaign export"} {
		r := start(t)
		l := r.Link(0, nil)
		x := l.Deliver(r.Press("Dana", l.Say("Dana", line), "I am the DM"))
		reply, announcement := x.Reply(), x.Aside()
		if r.want(announcement, "now the DM"); !reply.Private() || announcement.Private() {
			t.Errorf("%s: the reply is %+v, and the announcement %+v", line, reply, announcement)
		}
	}
}
