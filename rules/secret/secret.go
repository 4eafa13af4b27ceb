// Package secret wraps what only a DM may see, so that every read of it is recorded.
//
// A handler can get at a hidden value only through Open, which tells a Witness.
// The request's context is that witness, and the whole reply is then shown only to the DM.
package secret

import (
	"fmt"
	"io"
)

// A Witness is told each time that a hidden value is read.
type Witness interface {
	SawSecret()
}

// Kept holds a value that is hidden unless Shown. It prints as "[secret]", and
// its value is left out of JSON, so it cannot reach a log by accident.
type Kept[T any] struct {
	Shown bool
	value T
}

// Hide wraps a value that only a DM may see.
func Hide[T any](value T) Kept[T] { return Kept[T]{value: value} }

// HideIf wraps a value that is hidden only if the DM asked for that.
func HideIf[T any](hidden bool, value T) Kept[T] { return Kept[T]{Shown: !hidden, value: value} }

// Open returns the value, and tells the witness if it is hidden.
func (k Kept[T]) Open(w Witness) T {
	if !k.Shown {
		w.SawSecret()
	}
	return k.value
}

// Public returns the value only if anyone may see it.
func (k Kept[T]) Public() (value T, ok bool) {
	if k.Shown {
		value = k.value
	}
	return value, k.Shown
}

// Format implements fmt.Formatter.
func (Kept[T]) Format(f fmt.State, _ rune) { _, _ = io.WriteString(f, "[secret]") }

// Inside returns a pointer to the value without telling a Witness. Only the rules and the store may call it, and a test
// checks that no command does.
func Inside[T any](k *Kept[T]) *T { return &k.value }
