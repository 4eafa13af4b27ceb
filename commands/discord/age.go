package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/engine"
)

// An ageMeter estimates how old an interaction is when it arrives. One that is replayed after a reconnect may have used
// up most of Discord's 3 seconds.
//
// An interaction's ID contains the time when Discord created it, but this machine's clock may be wrong. The meter takes
// the smallest recent lag to be the clock's error, and subtracts that from each interaction's lag.
type ageMeter struct {
	leastLag time.Duration
	seenAt   time.Time
}

func (a *ageMeter) measure(id engine.InteractionID, now time.Time) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(string(id))
	if err != nil {
		return 0
	}
	lag := now.Sub(made)
	// If the system clock was set, leastLag shifts by the same amount. It also grows by 1 ms a second, to allow for
	// drift.
	elapsed := now.Sub(a.seenAt)
	clockJump := now.Round(0).Sub(a.seenAt.Round(0)) - elapsed
	a.leastLag = min(lag, a.leastLag+clockJump+elapsed/1000)
	if a.seenAt.IsZero() {
		a.leastLag = lag
	}
	a.seenAt = now
	return max(min(lag, lag-a.leastLag), 0)
}
