package hunts

import (
	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunters"
	"spoor/commands/internal/scene"
	"spoor/rules/tracking"
)

func setHunter(c *engine.Call) (card.Card, error) {
	isUnposted := func(h *scene.Hunt) bool { return !h.Posted }
	h, err := scene.Pick(c, isUnposted, func(h *scene.Hunt) bool { return hunters.IsNamed(c, h) })
	if err != nil {
		return card.Card{}, err
	}
	truth := h.Truth.Open(c)
	switch {
	case hunters.Remove.Get(c):
		return hunters.CallOffByName(c, h)
	case h.Posted || h.Rolled():
		return card.Card{}, engine.Refuse("The party has that trail",
			"This is for one non-player after another, on a trail that is not posted.",
			"To hunt the party itself: `/party hunter name:wolves`.")
	case truth.Hunter.Name != "" && !hunters.IsNamed(c, h):
		return card.Card{}, engine.Refuse("That trail has a hunter",
			card.F("**%s** is on it, and a trail has only one.", truth.Hunter.Name),
			"Call it off with `remove:true`, or lay another trail for this one.")
	case truth.Ground.Indoors():
		return card.Card{}, engine.Refuse("That trail is indoors",
			"A hunter follows by the mile, so it needs a trail outdoors.",
			"Type `/trail update ground:soft`, or play it out with `/chase start`.")
	}
	if err := h.RoomToRun(); err != nil {
		return card.Card{}, err
	}
	changes := hunters.Describe(c, &truth.Hunter, tracking.DefaultMove)
	return hunters.Send(c, h, truth, changes), nil
}
