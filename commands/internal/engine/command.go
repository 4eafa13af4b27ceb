package engine

import (
	"context"
	"slices"
	"strings"

	"spoor/commands/internal/card"
	"spoor/store"
)

// A Command declares one slash command or button. Registration, parsing, autocomplete, help and
// the command reference are all derived from it.
type Command struct {
	Path    string // "track", or "chase start"
	Summary string // at most 100 characters
	Example string // sample options, which help shows after the path
	Access  Access
	Options []Declared
	Run     Handler
	Form    *Form // if set, a button can ask for some of the options

	// Stake, if set, lets a DM ask a player to make the roll, with the option Ask. It describes the roll for the
	// player, and must change nothing.
	Stake func(*Context) (Stake, error)

	// Upload takes the place of Run for a command with a File option. It checks the
	// file, outside any transaction.
	Upload func(file []byte) (Upload, error)

	// Erase, if set, does a Slow command's work on all of a server's campaigns, and opens its own transactions. In a
	// direct message the ServerID is empty, which means every server. Run is called afterwards to draw the reply.
	Erase func(*store.DB, context.Context, ServerID, UserID) error

	ReadOnly   bool // it writes nothing, so it does not wait for SQLite's one writer
	Private    bool // its reply is always private
	Anywhere   bool // it works in a direct message too, where nothing is stored
	Slow       bool // it may need more than 3 seconds; its reply is private
	ButtonOnly bool // it is not registered, and cannot be typed
}

// A Handler does a command's work and returns the card to show. It neither commits nor sends anything. If
// it returns an error, all that it wrote is rolled back.
type Handler func(*Context) (card.Card, error)

// A Group is the commands under one top-level name.
type Group struct {
	Name     string
	Summary  string // needed only if the commands are subcommands
	Commands []*Command
	Undo     UndoHooks

	// FindSecrets, if set, checks text that a DM typed before a public reply shows it. It is called for the free-text
	// options of every command. It calls NamesSecret if the text names one of the group's secrets.
	FindSecrets func(c *Context, text string)
}

// UndoHooks let a group take part in every undo and redo, whichever command is undone. Both functions are optional, and
// run after the rows have been restored. Context.Campaign still has the values from before the undo.
type UndoHooks struct {
	// Holds reports whether the restored rows obey the group's rules. If they do not, the undo or redo is refused.
	Holds func(*Context, store.Effect) bool
	// Offers returns buttons to add to the public card of the undo or redo. It is not called for a secret change.
	Offers func(*Context, store.Effect) []card.Button
}

// WithUndo returns a copy of the group that has these hooks.
func (g Group) WithUndo(u UndoHooks) Group {
	g.Undo = u
	return g
}

// WithSecrets returns a copy of the group whose FindSecrets is find.
func (g Group) WithSecrets(find func(c *Context, text string)) Group {
	g.FindSecrets = find
	return g
}

// Standalone returns the group for a command that has no subcommands, and for its buttons.
func Standalone(command *Command, buttons ...*Command) Group {
	return NewGroup(command.Path, command.Summary, append([]*Command{command}, buttons...)...)
}

// NewGroup returns a group of subcommands. It adds the option Ask to each that declares a Stake.
func NewGroup(name, summary string, commands ...*Command) Group {
	for _, command := range commands {
		if command.Stake != nil {
			command.Options = append(slices.Clip(command.Options), Ask)
		}
	}
	return Group{Name: name, Summary: summary, Commands: commands}
}

// Typed lists the group's slash commands. It leaves out the commands that only buttons run.
func (g Group) Typed() []*Command {
	return slices.DeleteFunc(slices.Clone(g.Commands), func(c *Command) bool { return c.ButtonOnly })
}

// Usage returns a sample command line: a slash, the path and the example's options.
func (c *Command) Usage() string { return strings.TrimSpace("/" + c.Path + " " + c.Example) }

// Option finds one of the command's options by name.
func (c *Command) Option(name string) (*Spec, bool) {
	for _, option := range c.Options {
		if spec := option.Spec(); spec.Name == name {
			return spec, true
		}
	}
	return nil, false
}
