package huntcards

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
)

// LairRolled shows a DM whether a trail leads to a lair.
func LairRolled(v *hunt.View, roll hunt.LairRoll) card.Card {
	shown := lairCard(v, roll.Found(), card.F("🎲 **%d** against **%d%%** in lair", roll.Roll, roll.Chance))
	shown.Add(card.If(roll.Found(), card.F("The lair is now at mile %s, and the quarry is in it.", v.Mile()+hunt.Mile)))
	if v.IsPosted() {
		shown.Offer(card.PrimaryFor("Post", "trail lair-news", v.ID()).With("in-lair", fmt.Sprint(roll.Found())))
	}
	return shown
}

// LairNews tells the table the outcome of a lair roll, without its stats.
func LairNews(v *hunt.View, found bool) card.Card { return lairCard(v, found, "") }

func lairCard(v *hunt.View, found bool, roll card.Text) card.Card {
	if found {
		return card.New(card.Good, v.Name(), "In lair", roll, "The trail leads to a lair, a mile away.")
	}
	return card.New(card.Mixed, v.Name(), "No lair", roll, "The trail leads to no lair nearby.")
}
