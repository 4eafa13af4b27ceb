package store

import "context"

// A queueLock guards the writing connection. Requests get it in the order in which they asked. It need not be fair
// between servers, because the Discord connector admits only a few requests from each server at a time.
type queueLock struct {
	// free holds a token while the lock is not held.
	free chan struct{}
	// handover is unbuffered, so a send succeeds only if a request is waiting.
	handover chan struct{}
}

func newQueueLock() queueLock {
	t := queueLock{make(chan struct{}, 1), make(chan struct{})}
	t.release()
	return t
}

// take waits for the lock. It returns false if ctx ends first.
func (t queueLock) take(ctx context.Context) bool {
	select {
	case <-t.free:
	case <-t.handover:
	case <-ctx.Done():
		return false
	}
	return true
}

// passOn gives the lock to the next request. If none is waiting it returns false, and the caller keeps the lock.
func (t queueLock) passOn() bool {
	select {
	case t.handover <- struct{}{}:
		return true
	default:
		return false
	}
}

func (t queueLock) release() { t.free <- struct{}{} }
