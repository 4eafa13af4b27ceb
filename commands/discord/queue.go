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

	mu      sync.Mutex
	running int
	servers roundRobin[engine.ServerID, serverJobs]
	idle    []chan *job // workers are kept, since a new goroutine would have to grow its stack
}

type serverJobs struct {
	running int
	users   roundRobin[engine.UserID, userJobs]
}

type userJobs struct {
	running int
	waiting []*job
}

type job struct {
	server engine.ServerID
	user   engine.UserID
	run    func()
}

// add never blocks. A running job may call it, even while the queue drains.
func (q *queue) add(server engine.ServerID, user engine.UserID, run func()) {
	q.unfinished.Add(1)
	q.mu.Lock()
	defer q.mu.Unlock()
	own := q.servers.join(server).users.join(user)
	own.waiting = append(own.waiting, &job{server, user, run})

	next := q.take()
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
		q.release(j)
		if next := q.take(); next != nil {
			inbox <- next
		} else {
			q.idle = append(q.idle, inbox)
		}
		q.mu.Unlock()
		q.unfinished.Done()
	}
}

// take returns the job whose turn it is, now counted as running, or nil if none may start.
func (q *queue) take() *job {
	if q.running == q.limits.total {
		return nil
	}
	var user *userJobs
	server := q.servers.next(func(s *serverJobs) bool {
		if s.running < q.limits.perServer {
			user = s.users.next(func(u *userJobs) bool { return len(u.waiting) > 0 && u.running < q.limits.perUser })
		}
		return user != nil
	})
	if server == nil {
		return nil
	}
	q.running++
	server.running++
	user.running++
	j := user.waiting[0]
	user.waiting[0], user.waiting = nil, user.waiting[1:]
	return j
}

// release counts a job as over, and forgets a user or a server that has no others.
func (q *queue) release(j *job) {
	server := q.servers.members[j.server]
	user := server.users.members[j.user]
	q.running--
	server.running--
	user.running--
	if user.running == 0 && len(user.waiting) == 0 {
		server.users.leave(j.user)
	}
	if len(server.users.members) == 0 {
		q.servers.leave(j.server)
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

// A roundRobin is the order in which some servers, or some users, take turns.
type roundRobin[ID comparable, Member any] struct {
	members map[ID]*Member
	order   []*Member
}

// join returns a member, which is added at the back if it is new.
func (r *roundRobin[ID, Member]) join(id ID) *Member {
	if r.members == nil {
		r.members = map[ID]*Member{}
	}
	if r.members[id] == nil {
		r.members[id] = new(Member)
		r.order = append(r.order, r.members[id])
	}
	return r.members[id]
}

func (r *roundRobin[ID, Member]) leave(id ID) {
	at := slices.Index(r.order, r.members[id])
	r.order = slices.Delete(r.order, at, at+1)
	delete(r.members, id)
}

// next returns the first member that is ready, and moves it to the back. It returns nil if none is.
func (r *roundRobin[ID, Member]) next(ready func(*Member) bool) *Member {
	at := slices.IndexFunc(r.order, ready)
	if at < 0 {
		return nil
	}
	member := r.order[at]
	r.order = append(slices.Delete(r.order, at, at+1), member)
	return member
}
