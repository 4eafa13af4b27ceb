package store

import "context"

// turns is the writer's lock, which requests get in the order that they asked. It need not tell
// servers apart, since a connector lets only a few requests of each come this far.
type turns struct {
	free     chan struct{} // has a token while nobody has the turn
	handover chan struct{} // unbuffered, so a send works only if a request is waiting
}

func newTurns() turns {
	t := turns{make(chan struct{}, 1), make(chan struct{})}
	t.release()
	return t
}

// take waits for a turn, and reports whether it came before ctx ended.
func (t turns) take(ctx context.Context) bool {
	select {
	case <-t.free:
	case <-t.handover:
	case <-ctx.Done():
		return false
	}
	return true
}

// passOn gives the turn to the next request. If none is waiting it reports false, and the caller keeps the turn.
func (t turns) passOn() bool {
	select {
	case t.handover <- struct{}{}:
		return true
	default:
		return false
	}
}

func (t turns) release() { t.free <- struct{}{} }
