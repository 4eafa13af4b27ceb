package commands

import (
	"context"
	"fmt"
	"strings"
	"testing"
	"time"

	"github.com/google/go-cmp/cmp"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/store"
)

// longCampaign is an export with so many lines of history by Xyzzy, and ended chases of eight rounds.
func longCampaign(lines, chases int, moreLines ...string) []byte {
	repeated := func(item string, n int) string { return strings.TrimPrefix(strings.Repeat(","+item, n), ",") }
	xyzzy := fmt.Sprintf(`{"id": %q, "name": "Xyzzy"}`, person("Xyzzy").ID)
	round := `{"die": 10, "kept": 5, "note": "` + strings.Repeat("over the hill ", 12) + `and away"}`
	chase := `{"name": "stag", "quarry": "stag", "die": 10, "morale": 7, "ending": "called-off", "rounds": [` +
		repeated(round, 8) + `]}`
	line := `{"at": "2026-01-31T20:00:00Z", "by": ` + xyzzy + `, "command": "roll", "rolled": true, "summary": "` +
		strings.Repeat("dice ", 40) + `rolled"}`
	return gzipped(fmt.Appendf(nil, `{"format": "spoor-campaign", "version": 2,
		"characters": [{"name": "Ilse", "player": %s, "level": 3, "move": 12}], "chases": [%s], "history": [%s]}`,
		xyzzy, repeated(chase, chases),
		strings.Join(append([]string{repeated(line, lines)}, moreLines...), ",")))
}

func TestLongWorkIsWholeByItsReply(t *testing.T) {
	tb := newTable(t)
	file := longCampaign(2500, 150)
	tb.want(tb.importing(file), "150 chases", "2500 lines")
	tb.play("Xyzzy> /forget-me", "Xyzzy> [Delete]")
	if marker.MatchString(tb.onDisk()) {
		t.Error("the forgotten user is still on disk")
	}
	tb.play("Dana> /campaign delete", "Dana> [Delete]")
	if strings.Contains(tb.onDisk(), "over the hill") {
		t.Error("the deleted campaign is still on disk")
	}

	// An undo answers at once, and the next command waits for the rest of its work.
	tb.importing(file)
	tb.play("Dana> /undo")
	tb.want(tb.onceOpen("Dana", "/campaign export"), "0 characters", "0 chases", "1 line")
}

// onceOpen allows for a machine so slow that one wait for a closed campaign is not enough.
func (tb *table) onceOpen(user, line string) (reply engine.Reply) {
	for range 5 {
		reply = tb.say(user, line)
		if reply.Title != "This campaign is busy" {
			break
		}
	}
	return reply
}

func TestAnErrorAtTheEndOfALongFileLeavesNothing(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm")
	before := tb.dumpAll()
	tb.upload = longCampaign(2500, 150, "{}")
	tb.want(tb.say("Dana", "/campaign import file:it"), `history\[2500\].at is wrong`)
	if diff := cmp.Diff(before, tb.dumpAll()); diff != "" {
		t.Errorf("%.500s", diff)
	}
}

func TestAnImportThatIsCutOffSaysWhy(t *testing.T) {
	for _, linesAfter := range []int{0, 1000} { // it finds out at its end, or at its next slice
		var tb *table
		upload := engine.Upload{
			Source: store.Source{Amounts: []store.Amount{{Kind: new(store.Entry), Count: 1000}}},
			Admit:  func(*engine.Context) error { return nil },
			Records: func(add func(store.Numbered) error) error {
				play, err := store.Open(tb.path, store.Options{})
				tb.must(err)
				err = play.Close()
				for n := 1; n <= linesAfter && err == nil; n++ {
					err = add(store.Numbered{Record: new(store.Entry), Number: n})
				}
				return err
			},
		}
		tb = newTable(t, engine.Standalone(&engine.Command{
			Path: "load", Slow: true, Options: []engine.Declared{engine.File("file", "", 1)},
			Upload: func([]byte) (engine.Upload, error) { return upload, nil },
		}))
		tb.want(tb.say("Dana", "/load file:it"), "cut off", "bot play")
	}
}

func TestAClosedCampaignShowsNothingAndOthersPlayOn(t *testing.T) {
	tb := newTable(t)
	tb.play("Dana> /campaign dm", "Ann> /mount add name:Rex kind:mule")
	tb.exec(`UPDATE campaigns SET chores='[{"import": 1, "held_until": 99999999999}]'`)
	tb.want(tb.say("Ann", "/mount list"), "This campaign is busy")
	if got := tb.suggest("Ann", "/mount show", "mount", ""); len(got) > 0 {
		t.Errorf("suggested %s", got)
	}
	tb.place.Channel = "other"
	tb.play("Ann> /roll expression:d6")
	tb.want(tb.say("Dana", "/campaign link channel:general"), "This campaign is busy")
}

func TestOnlyALargeExportWaitsBehindALargeOne(t *testing.T) {
	started, finish := make(chan struct{}), make(chan struct{})
	tb := newTable(t, engine.Standalone(&engine.Command{
		Path: "endless", ReadOnly: true, Slow: true,
		Run: func(*engine.Context) (card.Card, error) {
			close(started)
			<-finish
			return card.Card{}, nil
		},
	}))
	export := func(limit time.Duration) engine.Reply {
		ctx, cancel := context.WithTimeout(t.Context(), limit)
		defer cancel()
		return tb.bot.Handle(t.Context(), tb.request("Dana", routeOf("/campaign export"))).Later(ctx)
	}
	tb.importing(longCampaign(0, 150))
	go tb.handle(tb.request("Dana", routeOf("/endless")))
	<-started
	defer close(finish)
	tb.want(export(time.Second), "Too busy")

	tb.importing(longCampaign(100, 10))
	tb.want(export(10*time.Second), "Campaign exported")
}

func TestThereIsNothingToDeleteInANewDatabase(t *testing.T) {
	tb := newTable(t)
	req := tb.request("Dana", routeOf("/campaign delete"))
	req.Host = true
	tb.want(tb.handle(req), "Nothing to delete")
}

// BenchmarkTheLargestFile times each kind of long work on 200,000 lines of history and 24,000 chases.
func BenchmarkTheLargestFile(b *testing.B) {
	tb, file := newTable(b), longCampaign(200_000, 24_000)
	measure := func(unit string, lines ...string) {
		began := time.Now()
		tb.play(lines...)
		b.ReportMetric(time.Since(began).Seconds(), unit)
	}
	for b.Loop() {
		tb.upload = file
		measure("s-import", "Dana> /campaign dm", "Dana> /campaign import file:it")
		measure("s-export", "Dana> /campaign export")
		measure("s-forget", "Xyzzy> /forget-me", "Xyzzy> [Delete]")
		measure("s-delete", "Dana> /campaign delete", "Dana> [Delete]")
	}
}
