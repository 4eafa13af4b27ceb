package main

import (
	"net/http"
	"strings"
	"testing"

	"golang.org/x/sys/unix"
)

// limitFiles lets the running bot write no further into any file than this, as a full disk or quota would.
func (h *host) limitFiles(bytes uint64) {
	limit := unix.Rlimit{Cur: bytes, Max: unix.RLIM_INFINITY}
	h.must(unix.Prlimit(h.bot.Process.Pid, unix.RLIMIT_FSIZE, &limit, nil))
}

func TestHealthIsSteadyWhileThereIsNoRoomAndThenReturns(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env = append(h.env, healthSetting, "LOG_LEVEL=info")
	h.start()
	h.awaitHealth(http.StatusOK)
	h.limitFiles(64 << 10)
	for refused, rolls := 0, 0; refused < 2; rolls++ {
		if strings.Contains(h.link.Say("Ann", "/roll expression:d6").Text(), "free space") {
			refused++
		} else if rolls > 100 {
			t.Fatal("the rolls never ran out of room")
		}
	}
	for range 20 {
		if status, report := h.health(); status != http.StatusServiceUnavailable {
			t.Fatalf("got %d %s", status, report)
		}
	}
	h.limitFiles(unix.RLIM_INFINITY)
	h.awaitHealth(http.StatusOK)
	h.want(h.link.Say("Ann", "/roll expression:d1").Text(), "Total 1")
}
