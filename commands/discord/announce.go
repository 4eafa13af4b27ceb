package discord

import "spoor/commands/internal/engine"

// announce posts the public messages that follow a private reply. It posts nothing if the request was rolled back
// because its reply was rejected.
func (x *exchange) announce(reply engine.Reply, outcome delivery) {
	if outcome == unseen && reply.Recorded {
		return
	}
	for _, announcement := range reply.Announcements {
		if x.sendAfter(x.draw(announcement).followUp) != seen {
			x.log.Warn("a new DM could not be announced", "interaction", x.ID)
		}
	}
}
