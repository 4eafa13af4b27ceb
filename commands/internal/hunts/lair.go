package hunts

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/scene"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
)

var lairChance = engine.Int("chance", "The percent chance in lair (the creature's own)", values.Percent)

func rollLair(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	truth := h.Truth.Open(c)
	chance := lairChance.Or(c, truth.Kind.Lair)
	switch {
	case !h.Held():
		return card.Card{}, engine.Refuse("Nobody is on that trail", "The lair roll is earned by a successful `/track`.")
	case truth.Ground.Indoors():
		return card.Card{}, engine.Refuse("That trail is indoors",
			"The lair roll is for trails outdoors. To roll all the same: `/roll expression:d%`.")
	case chance == 0:
		return card.Card{}, engine.Refuse("What is the chance?",
			"I have no chance in lair for this quarry. Give one: `/trail lair chance:20`.")
	}
	roll, found := tracking.RollLair(chance, c.Dice)
	shown := lairCard(h, found, card.F("🎲 **%d** against **%d%%** in lair", roll, chance))
	shown.Add(card.If(found, card.F("To put it on the trail: `/trail leg mile:%s lair:true`", truth.Mile+hunt.Mile)))
	c.Summarize(fmt.Sprintf("Lair roll on %s: %s, %d against %d%%", h.Name, shown.Title, roll, chance))
	if h.Posted {
		shown.Offer(engine.Next("Post", "trail lair-news", h.ID).With(inLair.Spec().Name, fmt.Sprint(found)))
	}
	return shown, nil
}

func postLair(c *engine.Call, h *scene.Hunt) (card.Card, error) {
	return lairCard(h, inLair.Get(c), ""), nil
}

func lairCard(h *scene.Hunt, found bool, roll card.Text) card.Card {
	if found {
		return card.New(card.Good, h.Name, "In lair", roll, "The trail leads to a lair, a mile away.")
	}
	return card.New(card.Mixed, h.Name, "No lair", roll, "The trail leads to no lair nearby.")
}
