package store

import (
	"context"
	"slices"
	"sync"
)

// turns is a lock that goes round the servers that want it, one request from each.
// A server's own requests get it in the order that they asked.
type turns struct {
	mu      sync.Mutex
	taken   bool
	servers []ServerID                   // those with a request waiting; the first is next
	waiting map[ServerID][]chan struct{} // a channel is closed when its turn comes
}

// take waits for a turn, and reports whether it came before ctx ended.
func (t *turns) take(ctx context.Context, server ServerID) bool {
	t.mu.Lock()
	if !t.taken {
		t.taken = true
		t.mu.Unlock()
		return true
	}
	granted := make(chan struct{})
	if t.waiting == nil {
		t.waiting = map[ServerID][]chan struct{}{}
	}
	if len(t.waiting[server]) == 0 {
		t.servers = append(t.servers, server)
	}
	t.waiting[server] = append(t.waiting[server], granted)
	t.mu.Unlock()

	select {
	case <-granted:
		return true
	case <-ctx.Done():
		return !t.withdraw(server, granted)
	}
}

// withdraw leaves the line. It reports false if the turn has come meanwhile, and so must be used.
func (t *turns) withdraw(server ServerID, granted chan struct{}) bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	line := t.waiting[server]
	place := slices.Index(line, granted)
	if place < 0 {
		return false
	}
	t.waiting[server] = slices.Delete(line, place, place+1)
	if len(line) == 1 {
		delete(t.waiting, server)
		t.servers = slices.DeleteFunc(t.servers, func(s ServerID) bool { return s == server })
	}
	return true
}

// passOn gives the turn to the next request. If none is waiting it reports false, and the caller keeps the turn.
func (t *turns) passOn() bool {
	t.mu.Lock()
	defer t.mu.Unlock()
	return t.grantNext()
}

// release gives up the turn.
func (t *turns) release() {
	t.mu.Lock()
	defer t.mu.Unlock()
	t.taken = t.grantNext()
}

func (t *turns) grantNext() bool {
	if len(t.servers) == 0 {
		return false
	}
	server := t.servers[0]
	t.servers = t.servers[1:]
	line := t.waiting[server]
	close(line[0])
	if len(line) == 1 {
		delete(t.waiting, server)
	} else {
		t.waiting[server] = line[1:]
		t.servers = append(t.servers, server)
	}
	return true
}
