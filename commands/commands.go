// Package commands assembles the bot from its groups of commands.
//
// The engine and each group are in packages under internal. The packages discord and terminal pass requests to the bot,
// and deliver its replies.
package commands

import (
	"log/slog"
	"math/rand/v2"
	"time"

	"spoor/commands/internal/campaigns"
	"spoor/commands/internal/characters"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/creatures"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/help"
	"spoor/commands/internal/history"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/mounts"
	"spoor/commands/internal/rangers"
	"spoor/commands/internal/rolls"
	"spoor/rules/dice"
	"spoor/store"
)

// New returns the bot, with real dice and the real clock. privacyURL is empty if the host has no privacy policy.
func New(db *store.DB, log *slog.Logger, privacyURL string) *engine.Bot {
	config := engine.Config{DB: db, Log: log, Dice: dice.Fair(systemSource{}), Now: time.Now, PrivacyURL: privacyURL}
	return engine.New(config, groups()...)
}

func groups() []engine.Group {
	all := []engine.Group{
		hunts.Track, hunts.Trail, hunts.Party, hunts.Time,
		rangers.Group, chases.Group, mounts.Group, characters.Group,
		creatures.Group,
		rolls.Group, history.Undo, history.Redo, history.Group, campaigns.Group, campaigns.ForgetMe,
	}
	return append(all, help.Group(all))
}

// systemSource draws from math/rand/v2's global ChaCha8 generator. The system seeds it, and it is safe for concurrent
// use.
type systemSource struct{}

func (systemSource) Uint64() uint64 { return rand.Uint64() }
