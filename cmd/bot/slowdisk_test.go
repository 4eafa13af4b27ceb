package main

import (
	"context"
	"database/sql"
	"fmt"
	"log/slog"
	"net/url"
	"path/filepath"
	"sync/atomic"
	"testing"
	"time"

	"github.com/mattn/go-sqlite3"

	"spoor/commands"
	"spoor/commands/discord"
	"spoor/commands/discord/discordtest"
	"spoor/store"
)

// startOnSlowDisk runs the bot in this process, where a hook can make each commit wait as if for the disk.
func startOnSlowDisk(b *testing.B, syncTime time.Duration) (h *host, commits *atomic.Int64) {
	h, commits = newHost(b), new(atomic.Int64)
	pool, err := sql.Open("sqlite3", "") // only to reach the registered driver
	h.must(err)
	driver := pool.Driver().(*sqlite3.SQLiteDriver)
	driver.ConnectHook = func(conn *sqlite3.SQLiteConn) error {
		conn.RegisterCommitHook(func() int {
			commits.Add(1)
			time.Sleep(syncTime)
			return 0
		})
		return nil
	}
	db, err := store.Open(filepath.Join(h.folder, "spoor.db"), store.Options{})
	h.must(err)
	api, err := url.Parse(h.URL)
	h.must(err)

	log := slog.New(slog.DiscardHandler)
	connection := discord.New(discord.Config{Token: discordtest.Token, APIURL: api, Log: log}, commands.New(db, log, ""))
	ctx, stop := context.WithCancel(context.Background())
	stopped := make(chan error)
	go func() { stopped <- connection.Run(ctx) }()
	b.Cleanup(func() {
		stop()
		h.must(<-stopped)
		h.must(db.Close())
		driver.ConnectHook = nil
	})
	h.link = h.Link(0, nil)
	return h, commits
}

// BenchmarkSlowDisk adds 20 ms to every commit, as a cheap host's network disk would.
func BenchmarkSlowDisk(b *testing.B) {
	h, commits := startOnSlowDisk(b, 20*time.Millisecond)

	b.Run("one roll", func(b *testing.B) {
		for b.Loop() {
			h.want(h.link.Say("Ann", "/roll expression:d20").Text(), "Total")
		}
	})
	b.Run("1000 at once", func(b *testing.B) {
		for b.Loop() {
			commits.Store(0)
			all := h.burst(1000, 200)
			b.ReportMetric(float64(all.unserved), "unserved")
			b.ReportMetric(float64(commits.Load()), "commits")
		}
	})
	b.Run("one loud server", func(b *testing.B) {
		for b.Loop() {
			loud, flooded := &crowd{host: h}, make(chan struct{})
			go func() {
				defer close(flooded)
				for n := range 2000 {
					loud.roll(fmt.Sprint("Loud", n%150), "loud")
					time.Sleep(2 * time.Millisecond)
				}
			}()
			others := h.othersUntil(flooded)
			loud.pending.Wait()
			b.ReportMetric(milliseconds(median(others.waits)), "ms-others-median")
			b.ReportMetric(float64(others.unserved), "others-unserved")
		}
		b.ReportMetric(0, "ns/op")
	})
}
