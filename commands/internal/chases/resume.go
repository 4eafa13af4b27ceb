package chases

import (
	"spoor/commands/internal/card"
	"spoor/rules/names"
	"spoor/store"
)

// Resume returns a public one-line summary of a running chase, and a button that posts the chase's card. The button
// works only in the chase's own channel.
func Resume(ch store.Chase) (card.Text, card.Button) {
	const nameInLabel = 24
	return card.F("**%s** · Round %d · Next die %s", ch.Name, ch.Played, ch.Die),
		card.ButtonFor("Chase: "+names.Clip(ch.Name, nameInLabel), "chase status", ch.ID)
}
