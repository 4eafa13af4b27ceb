//go:build !cgo

package store

import "errors"

// Go leaves cgo out silently when it finds no C compiler, and the build still succeeds.
var errNoDriver = errors.New("this Spoor was built without cgo, which SQLite needs: " +
	"install a C compiler, and build again with CGO_ENABLED=1")

func explain(err error) error { return err }

func breaksConstraint(error) bool { return false }
