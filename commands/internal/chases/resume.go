package chases

import (
	"spoor/commands/internal/card"
	"spoor/rules/names"
	"spoor/store"
)

// Resume returns a line that says how a running chase stands, with no secret in it,
// and a button that posts its card. The button works only where the chase lives.
func Resume(ch store.Chase) (card.Text, card.Button) {
	const nameInLabel = 24
	return card.F("**%s** · Round %d · Next die %s", ch.Name, ch.Played, ch.Die),
		card.ButtonFor("Chase: "+names.Clip(ch.Name, nameInLabel), "chase status", ch.ID)
}
