package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/engine"
)

// An ageMeter tells how much of Discord's 3 seconds an interaction has used before it arrives,
// which is most of them when it is replayed after a reconnect.
//
// Its ID holds the time when Discord made it, but this machine's clock may be wrong.
// So its age is its lag, less the smallest lag seen lately, which is taken to be the clock's error.
type ageMeter struct {
	leastLag time.Duration
	seenAt   time.Time
}

func (a *ageMeter) of(id engine.InteractionID, now time.Time) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(string(id))
	if err != nil {
		return 0
	}
	lag := now.Sub(made)
	// The smallest lag moves with the clock when that is set, and grows by 1 ms a second in case it drifts.
	elapsed := now.Sub(a.seenAt)
	stepped := now.Round(0).Sub(a.seenAt.Round(0)) - elapsed
	a.leastLag = min(lag, a.leastLag+stepped+elapsed/1000)
	if a.seenAt.IsZero() {
		a.leastLag = lag
	}
	a.seenAt = now
	return max(min(lag, lag-a.leastLag), 0)
}
