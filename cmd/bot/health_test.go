package main

import (
	"io"
	"net/http"
	"regexp"
	"testing"

	"spoor/commands/discord/discordtest"
)

const healthSetting = "HEALTH_ADDR=127.0.0.1:0"

func (h *host) health() (status int, report string) {
	h.t.Helper()
	resp, err := http.Get("http://" + regexp.MustCompile(`address=(\S+)`).FindStringSubmatch(h.log())[1] + "/healthz")
	h.must(err)
	body, err := io.ReadAll(resp.Body)
	h.must(err)
	h.must(resp.Body.Close())
	return resp.StatusCode, string(body)
}

func (h *host) awaitHealth(want int) {
	h.t.Helper()
	discordtest.Await(h.t, http.StatusText(want), func() bool {
		status, _ := h.health()
		return status == want
	})
}

func TestHealth(t *testing.T) {
	t.Parallel()
	h := newHost(t)
	h.env = append(h.env, healthSetting)
	h.start()
	h.awaitHealth(http.StatusOK)
	h.link.Drop()
	h.awaitHealth(http.StatusServiceUnavailable)
	h.awaitHealth(http.StatusOK)

	other := h.database()
	lock, err := other.Begin()
	h.must(err)
	h.want(h.Link(0, h.link).Say("Ann", "/roll expression:d6").Text(), "has it locked")
	h.awaitHealth(http.StatusServiceUnavailable)
	h.must(lock.Rollback())
	h.awaitHealth(http.StatusOK)
	h.must(other.Close())
}
