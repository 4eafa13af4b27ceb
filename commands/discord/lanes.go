package discord

import (
	"sync"
	"time"

	"spoor/commands/internal/engine"
)

// lanes gives each user their own line, with a few jobs under way at once. Whoever
// floods the bot waits behind themselves, and has only those few in anyone else's way.
type lanes struct {
	width int

	mu     sync.Mutex
	byUser map[engine.UserID]*lane
	busy   sync.WaitGroup
	idle   chan func()
}

type lane struct {
	waiting []func()
	working int
}

func newLanes(width int) *lanes {
	return &lanes{width: width, byUser: map[engine.UserID]*lane{}, idle: make(chan func())}
}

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
	l.busy.Add(1)
	turn := func() {
		defer l.busy.Done()
		for ; job != nil; job = l.next(user, own) {
			job()
		}
	}
	select {
	case l.idle <- turn:
	default:
		go l.work(turn)
	}
}

// work lingers for another turn, which then finds its stack grown already.
func (l *lanes) work(turn func()) {
	for {
		turn()
		select {
		case turn = <-l.idle:
		case <-time.After(time.Second):
			return
		}
	}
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
func (l *lanes) drain() { l.busy.Wait() }
