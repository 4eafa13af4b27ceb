package hunts

import (
	"cmp"
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/chases"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

const theParty, fromCloseBehind = "the party", "from close behind"

func chaseAlongTracks(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	t, err := pressedTracker(c, h)
	switch {
	case err != nil:
		return card.Card{}, err
	case h.Progress().Caught:
		return chaseFromCatch(c)
	case !t.Holds():
		return card.Card{}, engine.Refuse("Nobody to lead the chase", card.F("**%s** %s.", t.Name, t.Verb(false)),
			"To start one all the same: `/chase start`.")
	}
	clarity := t.Standing.Speed.Tracks
	why := fmt.Sprintf("for %s tracks", cmp.Or(clarity, "these"))
	return partyGivesChase(c, h, chases.Pursuit{Die: clarity.StartingDie()}, why)
}

// chaseFromCatch looks in the whole campaign, since a hunter can stop the clock from another channel.
// By pressing, the DM tells the table the hunter's name, and which side is much the faster.
func chaseFromCatch(c *engine.Call) (card.Card, error) {
	s := scene.Of(c)
	h := s.WithID(store.HuntID(c.Route.Target))
	if h == nil {
		return card.Card{}, scene.Noun.Gone()
	}
	truth := h.Truth.Open(c.Telling())
	if !truth.InReach() {
		return card.Card{}, engine.Refuse("They have moved on", "They are no longer in reach. Peek has their lead.",
			"To start a chase all the same: `/chase start`.")
	}
	on := h
	if truth.OfParty {
		on = s.Followed()
	}
	edge := s.Journey().Edge(&h.Hunt.Hunt, on.Trail())
	pursuit := chases.Pursuit{Die: hunt.CaughtDie, Edge: edge, EdgeReason: "much the faster"}
	if truth.Hunter.Name == "" {
		return partyGivesChase(c, h, pursuit, fromCloseBehind)
	}
	pursuit.Name, pursuit.Pursuers, pursuit.Quarry = truth.Hunter.Name, truth.Hunter.Name, cmp.Or(truth.Quarry, theParty)
	if truth.OfParty {
		pursuit.Haven = c.Campaign.Party.Haven()
	}
	if h.HaltsTheParty() {
		h.Settle()
		c.Tx.SaveHunt(&h.Hunt)
	}
	return pursue(c, pursuit, fromCloseBehind)
}

// partyGivesChase names the quarry only as far as the trackers have learned it.
func partyGivesChase(c *engine.Call, h *scene.Hunt, pursuit chases.Pursuit, why string) (card.Card, error) {
	if !h.Posted {
		return card.Card{}, engine.Refuse("That trail is not posted", "A chase is public. Press Post in `/trail show` first.")
	}
	pursuit.Name, pursuit.Pursuers = h.Name, theParty
	pursuit.Quarry = cmp.Or(h.Learned().Learned[tracking.What], "the quarry")
	return pursue(c, pursuit, why)
}

func pursue(c *engine.Call, pursuit chases.Pursuit, why string) (card.Card, error) {
	shown, err := chases.Pursue(c, pursuit)
	shown.Footer = fmt.Sprintf("Starts on the %s %s (a house ruling)", pursuit.Die, why)
	return shown, err
}
