package commands

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"spoor/commands/internal/engine"
)

// settle gives a campaign its DM, character, mount, chase and a page of history.
func (tb *table) settle(campaign int) {
	tb.place.Channel = engine.ChannelID(fmt.Sprint("channel", campaign))
	tb.play("Dana> /campaign dm", "Dana> /character set name:Ilse level:7", "Dana> /mount add name:Rex kind:mule",
		"Dana> /chase start quarry:stag safe-in:0")
}

const manyCampaigns = 10_000

// crowd makes 10,000 campaigns through the commands, then copies a chase's round in each until the
// journal has a million entries.
func (tb *table) crowd() {
	for campaign := range manyCampaigns {
		tb.settle(campaign)
		tb.play("Dana> /chase advance dice:8")
	}
	tb.exec(`PRAGMA cache_size = -500000;
		WITH RECURSIVE n(i) AS (SELECT 1 UNION ALL SELECT i + 1 FROM n WHERE i < 96)
		INSERT INTO journal SELECT NULL, campaign_id, place_id, '0' || (1000000 + i * 10000 + campaign_id), at, user_id,
		user_name, command, summary,
			summary_shown, roller_only, thread_only, cover, rolled, table_dice, iif(i % 3, NULL, campaign_id), character_id,
				concerns, undoable, 0, 0, NULL, changes, mount_ids, channel_id, old_format
		FROM n CROSS JOIN (SELECT * FROM journal WHERE command = 'chase advance')`)
}

// compare times a step on two tables by turns, so that both meet the same disk and the same noise.
func compare(b *testing.B, small, large *table, step func(*table) time.Duration) {
	var spent [2]time.Duration
	for first := 0; b.Loop(); first = 1 - first {
		for _, i := range []int{first, 1 - first} {
			spent[i] += step([]*table{small, large}[i])
		}
	}
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(float64(spent[0].Microseconds())/float64(b.N), "µs-small")
	b.ReportMetric(float64(spent[1].Microseconds())/float64(b.N), "µs-large")
	b.ReportMetric(float64(spent[1])/float64(spent[0]), "ratio")
}

// timed times a line, after any lines that lead up to it.
func timed(line string, before ...string) func(*table) time.Duration {
	return func(tb *table) time.Duration {
		tb.play(before...)
		began := time.Now()
		tb.play(line)
		return time.Since(began)
	}
}

func BenchmarkAMillionActions(b *testing.B) {
	empty, crowded := newTable(b), newTable(b)
	crowded.crowd()
	// SQLite plans a statement anew whenever it is given an ID of 1, which would flatter the ratio.
	empty.settle(0)
	empty.settle(1)
	for range 10 {
		empty.play("Dana> /chase advance dice:8")
	}
	for _, tb := range []*table{empty, crowded} {
		tb.exec("PRAGMA wal_checkpoint(TRUNCATE)")
	}
	random := rand.New(rand.NewPCG(1, 1))
	run := func(name string, step func(*table) time.Duration) {
		// Another campaign each time. With all of them playing, SQLite's cache is no help.
		for _, playing := range []int{100, manyCampaigns} {
			b.Run(fmt.Sprint(name, "/", playing, " playing"), func(b *testing.B) {
				compare(b, empty, crowded, func(tb *table) time.Duration {
					crowded.place.Channel = engine.ChannelID(fmt.Sprint("channel", random.IntN(playing)*(manyCampaigns/playing)))
					return step(tb)
				})
			})
		}
	}
	run("history", timed("Dana> /history"))
	run("autocomplete", func(tb *table) time.Duration {
		began := time.Now()
		tb.suggest("Dana", "/mount show", "mount", "r")
		return time.Since(began)
	})
	run("chase advance", timed("Dana> /chase advance dice:8"))
	run("mount morale", timed("Dana> /mount morale"))
	run("undo", timed("Dana> /undo", "Dana> /chase advance dice:8"))
}

func BenchmarkRound1000(b *testing.B) {
	second, thousandth := newTable(b), newTable(b)
	for tb, played := range map[*table]int{second: 1, thousandth: 999} {
		tb.settle(0)
		for range played + 1 {
			tb.play("Dana> /chase advance dice:8")
		}
	}
	compare(b, second, thousandth, timed("Dana> /chase advance dice:8", "Dana> /undo"))
}
