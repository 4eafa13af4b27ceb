package engine

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
)

// Note adds a line that explains how an option was understood. Dispatch puts these lines at the end of the card.
func (c *Context) Note(line card.Text) {
	if !slices.Contains(c.notes, line) {
		c.notes = append(c.notes, line)
	}
}

// NoteRead adds a Note about how one option was read. It does nothing if how is empty.
func (c *Context) NoteRead(option Declared, how string) {
	c.Note(card.If(how != "", card.F("For `%s`, %s.", option.Spec().Name, how)))
}

// Reject records that an option's value is invalid. The handler may continue, because dispatch rolls
// back its work and replies with the first rejection.
func (c *Context) Reject(title string, lines ...card.Text) {
	c.rejected = cmp.Or(c.rejected, Refuse(title, append(lines, c.notes...)...))
}
