package main

import (
	"fmt"
	"slices"
	"strings"
	"sync"
	"time"
)

// A crowd sends rolls without waiting for their replies, and notes how each one fares.
type crowd struct {
	*host
	pending sync.WaitGroup

	mu       sync.Mutex
	waits    []time.Duration // of the rolls that were served within Discord's 3 seconds
	unserved int
}

func (c *crowd) roll(user, server string) {
	sent := time.Now()
	exchange := c.link.Deliver(c.Slash(user, "/roll expression:d20").OnServer(server))
	c.pending.Go(func() {
		served := false
		select {
		case <-exchange.Answered():
			served = strings.Contains(exchange.Reply().Text(), "Total")
		case <-time.After(time.Until(sent.Add(3 * time.Second))):
		}
		c.mu.Lock()
		defer c.mu.Unlock()
		if served {
			c.waits = append(c.waits, time.Since(sent))
		} else {
			c.unserved++
		}
	})
}

func (c *crowd) longest() time.Duration { return slices.Max(c.waits) }

// burst sends rolls all at once, each from another user, and waits for them.
func (h *host) burst(rolls, servers int) *crowd {
	c := &crowd{host: h}
	for n := range rolls {
		c.roll(fmt.Sprint("Player", n), fmt.Sprint("server", n%servers))
	}
	c.pending.Wait()
	return c
}

// othersUntil sends 20 rolls a second, from 50 servers in turn, and waits for them.
func (h *host) othersUntil(done <-chan struct{}) *crowd {
	c := &crowd{host: h}
	for n := 0; ; n++ {
		c.roll("Other", fmt.Sprint("other", n%50))
		select {
		case <-time.After(50 * time.Millisecond):
		case <-done:
			c.pending.Wait()
			return c
		}
	}
}

func median(waits []time.Duration) time.Duration {
	return slices.Sorted(slices.Values(waits))[len(waits)/2]
}

func milliseconds(d time.Duration) float64 { return d.Seconds() * 1000 }
