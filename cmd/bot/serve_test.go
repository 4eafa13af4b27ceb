package main

import (
	"database/sql"
	"flag"
	"fmt"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
)

func TestAnEveningThroughARestart(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	offer := h.link.Say("Dana", "/chase start quarry:stag die:d6")
	posted := h.link.Deliver(h.Press("Dana", offer, "I am the DM")).Reply()
	h.link.Say("Dana", "/trail set name:Ford ground:soft quarry:xyzzy")
	h.link.Say("Ann", "/mount add name:Rex kind:war dog")
	h.want(h.link.Say("Ann", "/mount morale dice:6 6").Text(), "Morale 9 → 8")
	if status := h.stop(syscall.SIGTERM); status != 0 {
		t.Errorf("SIGTERM gave status %d", status)
	}

	h.env = append(h.env, "DISCORD_GUILD_ID=1")
	h.start()
	for _, private := range []bool{false, true} {
		got := h.link.Deliver(h.Press("Dana", posted, "Roll")).Reply()
		h.want(got.Text(), "Round 1")
		if got.Private() != private {
			t.Errorf("a click gave %+v", got)
		}
	}
	h.want(h.link.Say("Ann", "/mount show").Text(), "Morale 8")
	if got := h.State().Registrations; len(got) != 2 || !strings.HasSuffix(got[1], "/guilds/1/commands") {
		t.Errorf("it registered at %v", got)
	}
	h.want(h.log(), "oauth2/authorize?client_id=")
	if regexp.MustCompile(`xyzzy|secret|token-that`).MatchString(h.log()) {
		t.Errorf("the log has a secret:\n%s", h.log())
	}
}

func TestABadTokenIsOneSentence(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env = append(h.env, "LOG_LEVEL=warn")
	h.Set(func(s *discordtest.State) { s.Token = "another" })
	_, said, status := h.run("")
	h.want(said, "refused the token")
	if status != 1 || strings.Count(said, "\n") != 1 {
		t.Errorf("status %d: %s", status, said)
	}
}

func TestASecondCopyStopsButPlayAndBackupWork(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.start()
	h.must(os.Symlink("spoor.db", filepath.Join(h.folder, "alias.db")))
	for _, name := range []string{"spoor.db", "alias.db"} {
		h.env = append(h.env, "DATABASE_PATH="+name)
		_, said, status := h.run("")
		h.want(said, "already running")
		if status != 1 || strings.Count(said, "\n") != 1 {
			t.Errorf("status %d: %s", status, said)
		}
	}
	played, _, _ := h.run("/roll d1", "play")
	copied, _, _ := h.run("", "backup", "copy.db")
	h.want(played+copied, "Total 1", "Backed up")
	h.want(h.link.Say("Ann", "/roll expression:d1").Text(), "Total 1")
}

func (h *host) database() *sql.DB {
	db, err := sql.Open("sqlite3", filepath.Join(h.folder, "spoor.db")+"?_txlock=immediate")
	h.must(err)
	return db
}

var kills = flag.Int("kills", 8, "how many times to kill the bot under load")

func TestAShownResultSurvivesSIGKILL(t *testing.T) {
	t.Parallel()
	const tables = 8
	h, random := newHost(t), rand.New(rand.NewPCG(9, 9))
	h.start()
	at := func(table int, line string) discordtest.Interaction {
		return h.Slash(fmt.Sprint("Dana", table), line).In(fmt.Sprint("table", table), "")
	}
	for table := range tables {
		h.link.Deliver(at(table, "/campaign dm")).Reply()
		h.link.Deliver(at(table, "/chase start quarry:stag safe-in:0")).Reply()
	}
	round := func(m discordtest.Message) (n int) {
		_, after, _ := strings.Cut(m.Text(), "Round ")
		_, _ = fmt.Sscan(after, &n) // 0 for a card with no round
		return n
	}

	var shown [tables]int
	for range *kills {
		killed := make(chan struct{})
		var players sync.WaitGroup
		for table := range tables {
			players.Go(func() {
				for {
					x := h.link.Deliver(at(table, "/chase advance dice:8"))
					select {
					case <-x.Answered():
						shown[table] = max(shown[table], round(x.Reply()))
					case <-killed:
						return
					}
				}
			})
		}
		time.Sleep(time.Duration(random.IntN(150_000)) * time.Microsecond)
		h.stop(syscall.SIGKILL)
		close(killed)
		players.Wait()

		h.start() // on the files just as the kill left them
		db := h.database()
		var verdict string
		var torn int
		h.must(db.QueryRow(`SELECT (SELECT * FROM pragma_integrity_check),
			(SELECT sum(played) FROM chases) * 2 - (SELECT count(*) FROM rounds)
			- (SELECT count(*) FROM journal WHERE rolled)`).Scan(&verdict, &torn))
		h.must(db.Close())
		if verdict != "ok" || torn != 0 {
			t.Fatalf("integrity: %s; rounds out of step: %d", verdict, torn)
		}
		for table := range tables {
			if kept := round(h.link.Deliver(at(table, "/chase status")).Reply()); kept < shown[table] {
				t.Fatalf("table %d saw round %d, but %d was kept", table, shown[table], kept)
			}
		}
	}
	t.Logf("%d kills; rounds shown: %v", *kills, shown)
	if shown == [tables]int{} {
		t.Error("there was no load")
	}
}
