package discord

import (
	"time"

	"github.com/bwmarrin/discordgo"

	"spoor/commands/internal/engine"
)

// ages tells how much of Discord's 3 seconds an interaction has used before it arrives,
// which is most of them when it is replayed after a reconnect.
//
// Its ID holds the time when Discord made it, but this machine's clock may be wrong.
// So an interaction counts as old only by how much later it is than the promptest of late.
type ages struct {
	promptest time.Duration
	seenAt    time.Time
}

func (a *ages) of(id engine.InteractionID, now time.Time) time.Duration {
	made, err := discordgo.SnowflakeTimestamp(string(id))
	if err != nil {
		return 0
	}
	lag := now.Sub(made)
	// Clocks drift, and are set: the record fades by the size of any step, and by 1 ms a second.
	elapsed := now.Sub(a.seenAt)
	stepped := now.Round(0).Sub(a.seenAt.Round(0)) - elapsed
	if faded := a.promptest + stepped + elapsed/1000; a.seenAt.IsZero() || lag < faded {
		a.promptest = lag
	} else {
		a.promptest = faded
	}
	a.seenAt = now
	return max(min(lag, lag-a.promptest), 0)
}
