// Package migrations holds the database's numbered, forward-only SQL.
// A released file is never edited: a change is a new file.
package migrations

import "embed"

// Files holds the migrations in goose's format.
//
//go:embed *.sql
var Files embed.FS
