package discord

import (
	"strings"
	"testing"
)

func TestOnlyManageServerLetsAPlayerNameADM(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	if got := l.Say("Ann", "/campaign dm"); !got.Private() {
		t.Errorf("a player got %s", got.Text())
	}
	asManager := r.Slash("Bob", "/campaign dm").WithPermissions("1267650600228229401496703205408")
	r.want(l.Deliver(asManager).Reply(), "Bob is now the DM, along with Dana")
}

func TestAPrivateThreadsHistoryStaysInIt(t *testing.T) {
	t.Parallel()
	r, l := startDemo(t)
	sentIn := func(thread, line string) string {
		return l.Deliver(r.Slash("Ann", line).InPrivateThread(thread, "general")).Reply().Text()
	}
	sentIn("plotting", "/demo whisper")
	if got := sentIn("plotting", "/history"); !strings.Contains(got, "Whispered") {
		t.Errorf("in the thread, the history is %s", got)
	}
	if got := l.Say("Bob", "/history").Text(); strings.Contains(got, "Whispered") {
		t.Errorf("outside it, the history is %s", got)
	}
	l.Deliver(r.Slash("Ann", "/demo whisper").In("scouting", "general")).Reply()
	r.want(l.Say("Bob", "/history"), "Whispered")
}

// A card keeps its privacy when it is replaced, so only a reply of the same privacy may replace it.
func TestAReplyReachesThoseItIsFor(t *testing.T) {
	t.Parallel()
	const newMessage, followUp, replacement = 4, 6, 7
	r, l := startDemo(t)
	public, private := l.Say("Ann", "/demo look"), l.Say("Ann", "/demo peek")
	if public.Private() || !private.Private() {
		t.Fatalf("the public card is %+v, and the private one %+v", public, private)
	}
	if got := l.Deliver(r.Press("Ann", public, "Peek")).Reply(); got.Callback != newMessage || !got.Private() {
		t.Errorf("a private reply to a public card came as %+v", got)
	}
	if got := l.Deliver(r.Press("Ann", private, "Peek")).Reply(); got.Callback != replacement {
		t.Errorf("a private reply to a private card came as %+v", got)
	}
	got := l.Deliver(r.Pick("Ann", private, "Ground", "hard")).Reply()
	if got.Callback != followUp || got.Private() {
		t.Errorf("a public reply to a private card came as %+v", got)
	}
}
