package discord

import (
	"bytes"
	"fmt"
	"image/png"
	"net/http"
	"runtime"
	"strings"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
	"spoor/store"
)

func startChase(t testing.TB) (*rig, *link) {
	r := start(t)
	l := r.Link(0, nil)
	l.Say("Dana", "/campaign dm")
	l.Say("Dana", "/chase start quarry:stag safe-in:0")
	return r, l
}

func TestEveryKindOfInteraction(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	r.want(l.Say("Dana", "/campaign dm user:@Bob"), "Bob is now the DM, along with Dana")
	got := l.Say("Ann", "/chase status chase:ST…")
	if got.Callback != 8 || len(got.Choices) != 1 || got.Choices[0].Value != "stag" {
		t.Errorf("it suggested %+v", got.Choices)
	}
	if got := l.Say("Ann", "/chase status chase:zzzzzz…"); got.Choices == nil || len(got.Choices) > 0 {
		t.Errorf("with nothing to suggest, it sent %#v", got.Choices)
	}
	inThread := r.Slash("Ann", "/campaign show").In("scouting", "general")
	r.want(l.Deliver(inThread).Reply(), "DM: Dana, Bob", "1 chase running in other")
	r.want(l.Deliver(r.Slash("Ann", "/campaign show").In("tavern", "")).Reply(), "No DM yet")

	direct := r.Slash("Ann", "/mount list")
	delete(direct, "guild_id")
	delete(direct, "member")
	direct["user"] = map[string]string{"id": "7", "username": "ann"}
	r.want(l.Deliver(direct).Reply(), "needs a server")

	for range 16 {
		l.Say("Bob", "/chase advance dice:8")
	}
	ended := l.Say("Bob", "/chase end")
	if _, err := png.Decode(bytes.NewReader(ended.Files["picture.png"])); err != nil {
		t.Errorf("the picture: %v", err)
	}
	turned := l.Deliver(r.Press("Ann", l.Deliver(r.Press("Ann", ended, "Log")).Reply(), "Next")).Reply()
	r.want(turned, "Page 2 of 2")
	if turned.Callback != 7 || turned.Attachments == nil || len(turned.Files) != 1 {
		t.Errorf("the page came as %+v", turned)
	}

	exported := l.Say("Dana", "/campaign export")
	uploaded := r.Upload(exported.Files["spoor-campaign.json"])
	for file, want := range map[string]string{"404": "status 404", uploaded: "Campaign imported"} {
		offer := l.Deliver(r.Slash("Dana", "/campaign import file:"+file).In(file, "")).Reply()
		done := l.Deliver(r.Press("Dana", offer, "I am the DM").In(file, "")).Reply()
		r.want(done, want)
		if done.Callback != 5 || !done.Private() || !exported.Private() {
			t.Errorf("it came as %+v", done)
		}
	}
}

func TestARollTooLongForACardComesAsAFileToo(t *testing.T) {
	t.Parallel()
	r := start(t)
	got := r.Link(0, nil).Say("Ann", "/roll expression:1000d10000kh1")
	r.want(got, "the file has all of it")
	if bytes.Count(got.Files["card.txt"], []byte("~~")) != 2*999 {
		t.Errorf("the file has %d bytes", len(got.Files["card.txt"]))
	}
}

func TestAStrangePayloadDoesNoHarm(t *testing.T) {
	t.Parallel()
	r := start(t)
	l := r.Link(0, nil)
	for field, value := range map[string]any{"data": nil, "member": 5, "type": 99, "channel": nil, "id": "x"} {
		strange := r.Slash("Ann", "/help")
		strange[field] = value
		l.Deliver(strange)
	}
	r.wantToPlay(l)
}

// hold is a failure that keeps a reply on the wire until it is let go.
func hold(arrived chan<- struct{}, release <-chan struct{}) http.HandlerFunc {
	return func(http.ResponseWriter, *http.Request) {
		arrived <- struct{}{}
		<-release
	}
}

func TestAFloodWaitsBehindItself(t *testing.T) {
	t.Parallel()
	r := start(t)
	l := r.Link(0, nil)
	arrived, release := make(chan struct{}, 200), make(chan struct{})
	for range 200 {
		l.Deliver(r.Slash("Flo", "/roll expression:d6").In("flooded", ""), hold(arrived, release))
	}
	r.wantToPlay(l)
	if len(arrived) > 4 {
		t.Errorf("%d of the flood were under way at once", len(arrived))
	}
	close(release)
}

func TestAnExportDoesNotWaitForTheWriterNorHoldIt(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	arrived, release := make(chan struct{}, 1), make(chan struct{})
	var export *discordtest.Exchange
	err := r.db.Write(t.Context(), func(*store.Tx) error {
		export = l.Deliver(r.Slash("Dana", "/campaign export"), letThrough, hold(arrived, release))
		<-arrived
		return nil
	})
	r.want(l.Say("Dana", "/chase advance dice:8"), "Round 1")
	close(release)
	r.want(export.Reply(), "Campaign exported")
	if err != nil {
		t.Error(err)
	}
}

func TestWorkThatCannotBeAnsweredInTimeIsTurnedAway(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	l.Deliver(r.Slash("Dana", "/chase advance dice:8").MadeAt(time.Now().Add(-10 * time.Second)))
	err := r.db.Write(t.Context(), func(*store.Tx) error {
		r.want(l.Say("Dana", "/chase advance dice:8"), "Too busy")
		return nil
	})
	r.want(l.Say("Ann", "/chase status"), "Round 0")
	if err != nil {
		t.Error(err)
	}
}

func TestStoppingFinishesWhatIsInFlight(t *testing.T) {
	t.Parallel()
	r, l := startChase(t)
	arrived, release := make(chan struct{}, 1), make(chan struct{})
	inFlight := l.Deliver(r.Slash("Dana", "/campaign export"), hold(arrived, release))
	<-arrived
	go func() {
		for r.connection.Up() {
			runtime.Gosched()
		}
		close(release)
	}()
	if err := r.stop(); err != nil {
		t.Error(err)
	}
	select {
	case <-inFlight.Answered():
	default:
		t.Error("it stopped before the export was sent")
	}
}

// BenchmarkMemoryOver200000Interactions reports the live heap early and late, the loopback server's included.
func BenchmarkMemoryOver200000Interactions(b *testing.B) {
	_, l := startChase(b)
	lines := []string{"/roll expression:2d6", "/chase advance dice:8", "/chase status chase:s…", "/history"}
	heapAfter := func(interactions int) float64 {
		for i := range interactions {
			line, user := lines[i%len(lines)], fmt.Sprint("Player", i)
			if strings.HasPrefix(line, "/chase advance") {
				user = "Dana"
			}
			l.Say(user, line)
		}
		runtime.GC()
		runtime.GC() // the first only empties the pools
		var stats runtime.MemStats
		runtime.ReadMemStats(&stats)
		return float64(stats.HeapAlloc) / 1024
	}
	for b.Loop() {
		b.ReportMetric(heapAfter(20_000), "KiB-after-20k")
		b.ReportMetric(heapAfter(180_000), "KiB-after-200k")
	}
}
