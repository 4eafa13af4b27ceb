package discord

import (
	"slices"
	"sync"

	"spoor/commands/internal/engine"
)

// limits says how many jobs may run at once.
type limits struct{ total, perServer, perUser int }

// A queue runs jobs within its limits. When jobs must wait, servers take turns, and so do the users of each server. A
// flood of requests therefore delays mainly its sender.
type queue struct {
	limits     limits
	unfinished sync.WaitGroup

	mu  sync.Mutex
	all group
	// idle has the inbox of each idle worker. Workers are reused, because a new goroutine would have to grow its stack.
	idle []chan *job
}

type job struct {
	user *group
	run  func()
}

func newQueue(within limits) *queue { return &queue{limits: within, all: group{limit: within.total}} }

// add queues a job, and never blocks. A running job may call it, even while the queue drains.
func (q *queue) add(server engine.ServerID, user engine.UserID, run func()) {
	q.unfinished.Add(1)
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.all.join(groupID(server), q.limits.perServer).join(groupID(user), q.limits.perUser)
	own.waiting = append(own.waiting, &job{own, run})
	q.startNext()
}

// startNext starts the next job, if the limits allow one. It prefers the worker that most recently became idle.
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

// A groupID is the ID of a server or of a user.
type groupID string

// A group is a node in the queue's tree. The root's members are servers, a server's members are users, and a user has
// jobs. The members of a group take turns.
type group struct {
	id      groupID
	parent  *group
	limit   int
	running int

	waiting []*job // only a user's group has waiting jobs
	members map[groupID]*group
	order   []*group
}

// join returns the member with this ID. A new member is created, and gets the last turn.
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

// take removes the next job and counts it as running. It returns nil if no job may start. The member that the job came
// from moves to the end of the order.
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

// release counts a job as finished. It removes the group of a user or a server that has no jobs left.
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
