package discord

import (
	"slices"
	"sync"

	"spoor/commands/internal/engine"
)

// limits says how many jobs may run at once.
type limits struct{ total, perServer, perUser int }

// A queue runs jobs within its limits. When they must wait, servers take turns, and so
// do the users of each server. So a flood delays mainly its sender.
type queue struct {
	limits     limits
	unfinished sync.WaitGroup

	mu   sync.Mutex
	all  group
	idle []chan *job // workers are kept, since a new goroutine would have to grow its stack
}

type job struct {
	user *group
	run  func()
}

func newQueue(within limits) *queue { return &queue{limits: within, all: group{limit: within.total}} }

// add never blocks. A running job may call it, even while the queue drains.
func (q *queue) add(server engine.ServerID, user engine.UserID, run func()) {
	q.unfinished.Add(1)
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.all.join(groupID(server), q.limits.perServer).join(groupID(user), q.limits.perUser)
	own.waiting = append(own.waiting, &job{own, run})
	q.startNext()
}

// startNext gives the job whose turn it is, if any may start, to the worker that ran last.
func (q *queue) startNext() {
	next := q.all.take()
	if next == nil {
		return
	}
	if len(q.idle) == 0 {
		go q.work(next)
		return
	}
	latest := len(q.idle) - 1
	q.idle[latest] <- next
	q.idle = q.idle[:latest]
}

func (q *queue) work(first *job) {
	inbox := make(chan *job, 1)
	for j := first; j != nil; j = <-inbox {
		j.run()
		q.mu.Lock()
		j.user.release()
		q.idle = append(q.idle, inbox)
		q.startNext()
		q.mu.Unlock()
		q.unfinished.Done()
	}
}

// drain waits for every job, and then ends the workers.
func (q *queue) drain() {
	q.unfinished.Wait()
	q.mu.Lock()
	defer q.mu.Unlock()
	for _, inbox := range q.idle {
		close(inbox)
	}
	q.idle = nil
}

// A groupID is a server's or a user's.
type groupID string

// A group is the jobs of one user, of one server, or of all. The last two have members, which take turns.
type group struct {
	id      groupID
	parent  *group
	limit   int
	running int

	waiting []*job // only a user has any
	members map[groupID]*group
	order   []*group
}

// join returns a member, which is added at the back if it is new.
func (g *group) join(id groupID, limit int) *group {
	if g.members == nil {
		g.members = map[groupID]*group{}
	}
	if g.members[id] == nil {
		g.members[id] = &group{id: id, parent: g, limit: limit}
		g.order = append(g.order, g.members[id])
	}
	return g.members[id]
}

// take returns the job whose turn it is, now counted as running, or nil if none may start.
// The member that had it goes to the back.
func (g *group) take() (j *job) {
	if g.running == g.limit {
		return nil
	}
	if len(g.waiting) > 0 {
		g.running++
		j, g.waiting[0], g.waiting = g.waiting[0], nil, g.waiting[1:]
		return j
	}
	for at, member := range g.order {
		if j = member.take(); j != nil {
			g.running++
			g.order = append(slices.Delete(g.order, at, at+1), member)
			return j
		}
	}
	return nil
}

// release counts a job as over, and forgets a user or a server that has no others.
func (g *group) release() {
	g.running--
	if g.parent == nil {
		return
	}
	if g.running+len(g.waiting)+len(g.members) == 0 {
		at := slices.Index(g.parent.order, g)
		g.parent.order = slices.Delete(g.parent.order, at, at+1)
		delete(g.parent.members, g.id)
	}
	g.parent.release()
}
