// Package seeded runs property tests on the same cases every time, so that a failure comes from the change under test.
// The flag -rapid.seed=0 tries fresh ones.
package seeded

import (
	"flag"

	"pgregory.net/rapid"
)

func init() { Default("rapid.seed", "1") }

// Default changes the default of one of rapid's flags. Call it before the flags are parsed.
func Default(name, value string) {
	if err := flag.Set(name, value); err != nil {
		panic(err)
	}
}

// Check is rapid.Check, with the fixed seed.
func Check(t rapid.TB, property func(*rapid.T)) {
	t.Helper()
	rapid.Check(t, property)
}
