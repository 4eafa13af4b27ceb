package main

import (
	"bytes"
	"compress/gzip"
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"spoor/commands/discord/discordtest"
)

// cpuTime is what the running bot has used so far, in all its threads.
func (h *host) cpuTime() (total time.Duration) {
	threads, err := filepath.Glob(fmt.Sprintf("/proc/%d/task/*/schedstat", h.bot.Process.Pid))
	h.must(err)
	for _, thread := range threads {
		total += time.Duration(h.numberAfter("", thread))
	}
	return total
}

// peakMemory is the most that the running bot has had resident, in MiB. It includes SQLite's.
func (h *host) peakMemory() float64 {
	return float64(h.numberAfter("VmHWM:", fmt.Sprintf("/proc/%d/status", h.bot.Process.Pid))) / 1024
}

func (h *host) numberAfter(label, file string) (n int64) {
	text, err := os.ReadFile(file)
	h.must(err)
	_, rest, _ := strings.Cut(string(text), label)
	_, err = fmt.Sscan(rest, &n)
	h.must(err)
	return n
}

func startMeasuredHost(b *testing.B) *host {
	h := newHost(b)
	h.env = append(h.env, "LOG_LEVEL=info")
	h.start()
	return h
}

// BenchmarkCommand sends the real program one command at a time, from each of 100 servers in turn.
func BenchmarkCommand(b *testing.B) {
	const servers = 100
	h := startMeasuredHost(b)
	from := func(n int, line string) discordtest.Interaction {
		return h.Slash("Dana", line).OnServer(fmt.Sprint("server", n%servers))
	}
	for n := range servers {
		for _, line := range []string{
			"/campaign dm", "/chase start quarry:stag safe-in:0", "/mount add name:Rex kind:war dog",
		} {
			h.link.Deliver(from(n, line)).Reply()
		}
	}
	for _, command := range []struct{ name, options string }{
		{"roll", "expression:2d6+1"},
		{"track", "ground:soft level:6"},
		{"chase advance", "dice:6"},
		{"mount morale", "reason:thunder"},
	} {
		b.Run(command.name, func(b *testing.B) {
			var waits []time.Duration
			cpuBefore := h.cpuTime()
			for b.Loop() {
				next := from(len(waits), "/"+command.name+" "+command.options)
				sent := time.Now()
				reply := h.link.Deliver(next).Reply()
				waits = append(waits, time.Since(sent))
				if reply.Private() {
					b.Fatalf("it was refused: %s", reply.Text())
				}
			}
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(milliseconds(median(waits)), "ms-median")
			b.ReportMetric(milliseconds(h.cpuTime()-cpuBefore)/float64(b.N), "ms-CPU")
		})
	}
}

// BenchmarkPeakMemory reports the real program's peak after each of three loads, from the lightest to the heaviest.
func BenchmarkPeakMemory(b *testing.B) {
	file := largestExport(b)
	for b.Loop() {
		h := startMeasuredHost(b)
		h.link.Say("Dana", "/campaign dm")
		b.ReportMetric(h.peakMemory(), "MiB-started")

		h.burst(1000, 200)
		b.ReportMetric(h.peakMemory(), "MiB-burst")

		moved := make(chan struct{})
		go func() {
			defer close(moved)
			h.want(h.awaitLong("/campaign import file:"+h.Upload(file)).Text(), "imported")
			if exported := h.awaitLong("/campaign export"); len(exported.Files) == 0 {
				b.Errorf("there was no file: %s", exported.Text())
			}
		}()
		others := h.othersUntil(moved)
		b.ReportMetric(h.peakMemory(), "MiB-largest-file")
		b.ReportMetric(milliseconds(others.longest()), "ms-others-longest")
		b.ReportMetric(float64(others.unserved), "others-unserved")
	}
	b.ReportMetric(0, "ns/op")
}

// awaitLong is Say for the DM, without its time limit.
func (h *host) awaitLong(line string) discordtest.Message {
	exchange := h.link.Deliver(h.Slash("Dana", line))
	<-exchange.Answered()
	return exchange.Reply()
}

// largestExport is near every limit of an import: 200,000 lines of history, and 24,000 chases of eight rounds.
func largestExport(b *testing.B) []byte {
	list := func(item string, n int) string { return item + strings.Repeat(","+item, n-1) }
	round := fmt.Sprintf(`{"die": 10, "kept": 5, "note": %q}`, strings.Repeat("over the hill ", 12))
	chase := fmt.Sprintf(`{"name": "stag", "quarry": "stag", "die": 10, "morale": 7, "ending": "called-off",
		"rounds": [%s]}`, list(round, 8))
	line := fmt.Sprintf(`{"at": "2026-01-31T20:00:00Z", "by": {"id": "100000000000000001", "name": "Ann"},
		"command": "roll", "rolled": true, "summary": %q}`, strings.Repeat("dice ", 40))

	var file bytes.Buffer
	packer := gzip.NewWriter(&file)
	_, err := fmt.Fprintf(packer, `{"format": "spoor-campaign", "version": 1, "chases": [%s], "history": [%s]}`,
		list(chase, 24_000), list(line, 200_000))
	if err != nil || packer.Close() != nil {
		b.Fatal("the file could not be packed")
	}
	return file.Bytes()
}
