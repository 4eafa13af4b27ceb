package huntcards

import (
	"fmt"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
)

// LairRolled returns the DM's card for a roll on whether a trail leads to a lair.
func LairRolled(v *hunt.View, roll hunt.LairRoll) card.Card {
	shown := lairCard(v, roll.Found(), card.F("🎲 **%d** against **%d%%** in lair", roll.Roll, roll.Chance))
	shown.Add(card.If(roll.Found(), card.F("The lair is now at mile %s, and the quarry is in it.", v.Mile()+hunt.Mile)))
	if v.IsPosted() {
		shown.Offer(card.PrimaryFor("Post", "trail lair-news", v.ID()).With("in-lair", fmt.Sprint(roll.Found())))
	}
	return shown
}

// LairNews returns the public card that says whether a lair was found. It omits the roll and the chance.
func LairNews(v *hunt.View, found bool) card.Card { return lairCard(v, found, "") }

func lairCard(v *hunt.View, found bool, roll card.Text) card.Card {
	if found {
		return card.New(card.Good, v.Name(), "In lair", roll, "The trail leads to a lair, a mile away.")
	}
	return card.New(card.Mixed, v.Name(), "No lair", roll, "The trail leads to no lair nearby.")
}
