package discord

import (
	"sync"

	"spoor/commands/internal/engine"
)

// lanes gives each user their own line, with a few jobs under way at once. Whoever
// floods the bot waits behind themselves, and has only those few in anyone else's way.
type lanes struct {
	width int

	mu      sync.Mutex
	byUser  map[engine.UserID]*lane
	workers sync.WaitGroup
}

type lane struct {
	waiting []func()
	working int
}

func newLanes(width int) *lanes { return &lanes{width: width, byUser: map[engine.UserID]*lane{}} }

// add never blocks.
func (l *lanes) add(user engine.UserID, job func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	own := l.byUser[user]
	if own == nil {
		own = &lane{}
		l.byUser[user] = own
	}
	if own.working == l.width {
		own.waiting = append(own.waiting, job)
		return
	}
	own.working++
	l.workers.Go(func() {
		for ; job != nil; job = l.next(user, own) {
			job()
		}
	})
}

func (l *lanes) next(user engine.UserID, own *lane) (job func()) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if len(own.waiting) > 0 {
		job, own.waiting[0], own.waiting = own.waiting[0], nil, own.waiting[1:]
	} else if own.working--; own.working == 0 {
		delete(l.byUser, user)
	}
	return job
}

// drain waits for every job. Nothing may be added meanwhile.
func (l *lanes) drain() { l.workers.Wait() }
