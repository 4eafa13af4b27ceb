package engine

import (
	"cmp"
	"slices"

	"spoor/commands/internal/card"
)

// Note keeps a line on how the options were understood. Dispatch ends the card with it.
func (c *Context) Note(line card.Text) {
	if !slices.Contains(c.notes, line) {
		c.notes = append(c.notes, line)
	}
}

// NoteRead is Note for one option, unless there is nothing to say.
func (c *Context) NoteRead(option Declared, how string) {
	c.Note(card.If(how != "", card.F("For `%s`, %s.", option.Spec().Name, how)))
}

// Reject refuses an option's value. The handler may carry on without it, since dispatch takes back all that it does.
func (c *Context) Reject(title string, lines ...card.Text) {
	c.rejected = cmp.Or(c.rejected, Refuse(title, append(lines, c.notes...)...))
}
