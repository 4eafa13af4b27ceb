package engine

import (
	"cmp"
	"log/slog"
	"maps"
	"slices"
	"sync"
	"time"

	"spoor/rules/dice"
	"spoor/store"
)

// A Bot answers requests. It is safe for concurrent use.
type Bot struct {
	db       *store.DB
	log      *slog.Logger
	dice     dice.Roller
	now      func() time.Time
	groups   []Group
	commands map[string]*Command

	privacyURL string

	uploadSlot, largeReadSlot semaphore
	activity                  sync.Map // maps a ServerID to its *serverActivity
}

// Config holds a Bot's dependencies and settings. Dice must be safe for concurrent use.
type Config struct {
	DB   *store.DB
	Log  *slog.Logger
	Dice dice.Roller
	Now  func() time.Time

	PrivacyURL string // the address of the host's privacy policy, if there is one
}

// New returns a Bot that knows the groups' commands.
func New(config Config, groups ...Group) *Bot {
	b := &Bot{
		db: config.DB, log: config.Log, dice: config.Dice, now: config.Now, privacyURL: config.PrivacyURL,
		groups: groups, commands: map[string]*Command{},
		uploadSlot: make(semaphore, 1), largeReadSlot: make(semaphore, 1),
	}
	for _, group := range append([]Group{engineButtons}, groups...) {
		for _, command := range group.Commands {
			b.commands[command.Path] = command
		}
	}
	return b
}

// engineButtons are the buttons of hidden rolls and asked rolls. The engine handles them, whichever command made the
// roll.
var engineButtons = NewGroup("", "",
	&Command{Path: "blind peek", Access: DM, ButtonOnly: true, ReadOnly: true, Private: true, Run: blindRoll.Then(peek)},
	&Command{Path: "blind post", Access: DM, ButtonOnly: true, ReadOnly: true, Run: blindRoll.Then(postBlind)},
	&Command{Path: "blind reveal", Access: DM, ButtonOnly: true, Run: blindRoll.Then(reveal)},
	&Command{
		Path: "private reveal", Access: Only("the roller", isRoller), ButtonOnly: true,
		Run: privateRoll.Then(reveal),
	},
	&Command{Path: "asked post", Access: DM, ButtonOnly: true, Run: postAsked},
)

// Commands lists every command, including those that only buttons run, sorted by path.
func (b *Bot) Commands() []*Command {
	return slices.SortedFunc(maps.Values(b.commands), func(x, y *Command) int { return cmp.Compare(x.Path, y.Path) })
}

// Groups lists the command groups, for Discord's registration and the terminal's completion.
func (b *Bot) Groups() []Group { return b.groups }

// Groups lists the bot's command groups.
func (c *Context) Groups() []Group { return c.bot.groups }

// PrivacyURL is the address of the host's privacy policy, or empty.
func (c *Context) PrivacyURL() string { return c.bot.privacyURL }

// Command looks up a slash command by its path. It reports false for a command that only buttons run.
func (b *Bot) Command(path string) (*Command, bool) {
	command, ok := b.commands[path]
	return command, ok && !command.ButtonOnly
}
