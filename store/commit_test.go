package store

import (
	"context"
	"errors"
	"fmt"
	"runtime"
	"slices"
	"strings"
	"sync"
	"testing"
	"time"
)

var errRefused = errors.New("refused")

// A request is one write of a test. It has ctx if that is not nil.
type request struct {
	ctx context.Context
	fn  func(*Tx) error
}

// queued counts the goroutines that wait for a turn.
func queued() (n int) {
	stacks := make([]byte, 1<<20)
	for stack := range strings.SplitSeq(string(stacks[:runtime.Stack(stacks, true)]), "\n\n") {
		has := func(text string) bool { return strings.Contains(stack, text) }
		if has("[select") && has("queueLock.take") && has("together") {
			n++
		}
	}
	return n
}

// together lines the requests up behind a held turn, then lets them go, and returns their errors.
// However slow the machine is, a group's time does not run out unless a request sees to that.
func together(t *testing.T, db *DB, requests ...request) []error {
	errs := make([]error, len(requests))
	var running sync.WaitGroup
	db.withWriteLock(func() {
		for i, r := range requests {
			running.Go(func() {
				defer func() {
					if thrown := recover(); thrown != nil {
						errs[i] = fmt.Errorf("panic: %v", thrown)
					}
				}()
				if r.ctx == nil {
					r.ctx = t.Context()
				}
				errs[i] = db.Write(r.ctx, func(tx *Tx) error {
					db.group.closesAt = time.Now().Add(time.Hour)
					return r.fn(tx)
				})
			})
			for queued() <= i {
				time.Sleep(100 * time.Microsecond)
			}
		}
	})
	running.Wait()
	return errs
}

func wantNames(t *testing.T, db *DB, want ...string) {
	t.Helper()
	var got []string
	must(t, db.Read(t.Context(), func(tx *Tx) error {
		for _, c := range tx.Characters(1) {
			got = append(got, c.Name)
		}
		return nil
	}))
	if !slices.Equal(slices.Sorted(slices.Values(got)), want) {
		t.Errorf("the characters are %v, want %v", got, want)
	}
}

// addThen adds a character, and then goes on with fn.
func addThen(name string, fn func(*Tx) error) request {
	return request{fn: func(tx *Tx) error { return errors.Join(addCharacter(name)(tx), fn(tx)) }}
}

func refuse(*Tx) error { return errRefused }

func TestAFailedRequestHarmsNoOtherInItsGroup(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	ctx, expire := context.WithCancel(t.Context())
	late := addThen("Late", func(*Tx) error { expire(); return nil })
	late.ctx = ctx
	errs := together(t, db,
		addThen("First", refuse),
		request{fn: addCharacter("Ann")},
		addThen("Refused", refuse),
		addThen("Panicked", func(*Tx) error { panic("oops") }),
		addThen("Faulty", addCharacter("ANN")),
		late,
		addThen("Bob", func(*Tx) error { wantNames(t, db, "Ilse"); return nil }), // Ann is not on disk yet
	)
	for i, want := range []string{"refused", "<nil>", "refused", "panic: oops", "UNIQUE", "in time", "<nil>"} {
		if !strings.Contains(fmt.Sprint(errs[i]), want) {
			t.Errorf("request %d: got %v, want %s", i, errs[i], want)
		}
	}
	wantNames(t, db, "Ann", "Bob", "Ilse")
	must(t, db.Close())
}

func TestNobodyIsAnsweredFromAGroupThatIsLost(t *testing.T) {
	for want, spoil := range map[string]func(*Tx) error{
		"UNIQUE": func(tx *Tx) error { // SQLite rolls everything back
			tx.exec("UPDATE OR ROLLBACK characters SET name_key='same'")
			return nil
		},
		"FOREIGN KEY": func(tx *Tx) error { // the commit fails
			tx.exec("PRAGMA defer_foreign_keys=on")
			tx.SaveCharacter(&Character{Campaign: 99, Name: "Stray", Level: 1, Move: 12})
			return nil
		},
	} {
		db, _ := withRows(t, "spoor.db")
		for i, err := range together(t, db, request{fn: addCharacter("Ann")}, request{fn: refuse}, request{fn: spoil}) {
			if !strings.Contains(fmt.Sprint(err), want) {
				t.Errorf("request %d: got %v, want %s", i, err, want)
			}
		}
		must(t, db.Write(t.Context(), addCharacter("Bob")))
		wantNames(t, db, "Bob", "Ilse")
		must(t, db.Close())
	}
}

func TestAGroupIsCommittedWhenItsTimeIsUp(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	must(t, db.Write(t.Context(), func(*Tx) error {
		if left := time.Until(db.group.closesAt); left > maxGroupDuration {
			t.Errorf("the group is open for %s", left)
		}
		return nil
	}))
	must(t, errors.Join(together(t, db,
		addThen("Ann", func(*Tx) error { db.group.closesAt = time.Now(); return nil }),
		addThen("Bob", func(*Tx) error { wantNames(t, db, "Ann", "Ilse"); return nil }),
	)...))
	must(t, db.Close())
}

func TestRequestsWriteInTheOrderThatTheyAsked(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	var order []string
	var requests []request
	for _, name := range strings.Fields("a1 a2 a3 a4 b1 b2 c1") {
		requests = append(requests, request{fn: func(*Tx) error {
			order = append(order, name)
			return nil
		}})
	}
	must(t, errors.Join(together(t, db, requests...)...))
	if got := strings.Join(order, " "); got != "a1 a2 a3 a4 b1 b2 c1" {
		t.Errorf("they ran as %s", got)
	}
	must(t, db.Close())
}

func TestRequestsThatGiveUpLeaveNoGroupOpen(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	errs := make([]error, 300)
	var running sync.WaitGroup
	for i := range errs {
		running.Go(func() {
			ctx, cancel := context.WithTimeout(t.Context(), time.Duration(i)*50*time.Microsecond)
			defer cancel()
			errs[i] = db.Write(ctx, addCharacter(fmt.Sprint("Hunter ", i)))
		})
	}
	running.Wait()
	served := slices.DeleteFunc(errs, func(err error) bool { return errors.Is(err, ErrLate) })
	must(t, errors.Join(served...))
	wantCharacters(t, db, 1+len(served))
	must(t, db.Close())
}

func TestEveryRequestInALongLineIsToldOfALock(t *testing.T) {
	db, path := withRows(t, "spoor.db")
	other := outside(t, path, "BEGIN IMMEDIATE")
	ctx, cancel := context.WithTimeout(t.Context(), 30*lockTimeout) // too short for each to wait its own
	defer cancel()
	for _, err := range together(t, db, slices.Repeat([]request{{ctx: ctx, fn: refuse}}, 50)...) {
		if !errors.Is(err, errLocked) {
			t.Fatalf("got %v", err)
		}
	}
	must(t, other.Close())
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		if tx.number("PRAGMA busy_timeout") == 0 {
			t.Error("it no longer waits for a brief lock")
		}
		return nil
	}))
	must(t, db.Close())
}

func TestTryTakesBackOnlyItsOwnWrites(t *testing.T) {
	db, _ := withRows(t, "spoor.db")
	must(t, db.Write(t.Context(), func(tx *Tx) error {
		if err := tx.Try(func() error { return addThen("Ann", refuse).fn(tx) }); err == nil || tx.Changed() {
			t.Errorf("got %v; changes are pending: %t", err, tx.Changed())
		}
		return tx.Try(func() error {
			must(t, addCharacter("Bob")(tx))
			_ = tx.Try(func() error { return addThen("Cai", refuse).fn(tx) })
			if len(tx.changes) != 1 {
				t.Errorf("the pending changes are %v", tx.changes)
			}
			return nil
		})
	}))
	wantNames(t, db, "Bob", "Ilse")
	must(t, db.Close())
}
