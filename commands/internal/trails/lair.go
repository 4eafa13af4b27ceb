package trails

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/commands/internal/hunts"
	"spoor/commands/internal/values"
	"spoor/rules/hunt"
	"spoor/rules/tracking"
	"spoor/store"
)

var lairChance = engine.Int("chance", "The percent chance in lair (the creature's own)", values.Percent)

func rollLair(c *engine.Call) (card.Card, error) {
	isFollowed := func(stored store.Hunt) bool { // night halts a trail, and takes nothing away
		trail := hunts.Load(c, stored)
		trail.Restand(trail.Daylit(hunts.World(c)))
		return trail.Held()
	}
	trail, err := hunts.Pick(c, isFollowed)
	if err != nil {
		return card.Card{}, err
	}
	truth := trail.Truth.Open(c)
	chance := lairChance.Or(c, truth.Kind.Lair)
	switch {
	case !isFollowed(trail):
		return card.Card{}, engine.Refuse("Nobody is on that trail", "The lair roll is earned by a successful `/track`.")
	case truth.Ground.Indoors():
		return card.Card{}, engine.Refuse("That trail is indoors",
			"The lair roll is for trails outdoors. To roll all the same: `/roll expression:d%`.")
	case chance == 0:
		return card.Card{}, engine.Refuse("What is the chance?",
			"I have no chance in lair for this quarry. Give one: `/trail lair chance:20`.")
	}
	roll, found := tracking.RollLair(chance, c.Dice)
	shown := lairCard(trail, found, card.F("🎲 **%d** against **%d%%** in lair", roll, chance))
	shown.Add(card.If(found, card.F("To put it on the trail: `/trail leg mile:%s lair:true`", truth.Mile+hunt.Mile)))
	c.Summarize(fmt.Sprintf("Lair roll on %s: %s, %d against %d%%", trail.Name, shown.Title, roll, chance))
	if trail.Posted {
		shown.Offer(engine.Next("Post", "trail lair-news", trail.ID).With(inLair.Spec().Name, fmt.Sprint(found)))
	}
	return shown, nil
}

func postLair(c *engine.Call) (card.Card, error) {
	trail, err := hunts.Pick(c)
	return lairCard(trail, inLair.Get(c), ""), err
}

func lairCard(trail store.Hunt, found bool, roll card.Text) card.Card {
	if found {
		return card.New(card.Good, trail.Name, "In lair", roll, "The trail leads to a lair, a mile away.")
	}
	return card.New(card.Mixed, trail.Name, "No lair", roll, "The trail leads to no lair nearby.")
}
