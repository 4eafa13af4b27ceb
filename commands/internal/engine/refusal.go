package engine

import (
	"spoor/commands/internal/card"
	"spoor/rules/names"
)

// A Refusal is an error that the user should read. Its card is private, and says what was wrong and what to type. Any
// other error is an internal error, which is logged and answered with an apology.
type Refusal struct {
	Card      card.Card
	questions []Question
}

// Error returns only the card's title, which never contains text that a user typed.
func (r *Refusal) Error() string { return "refused: " + r.Card.Title }

// Refuse returns a Refusal whose card has this title and these lines.
func Refuse(title string, lines ...card.Text) error {
	return RefuseWith(card.New(card.Muted, "", title, lines...))
}

// RefuseWith returns a Refusal that shows a whole card.
func RefuseWith(c card.Card) error { return RefuseAsking(c) }

// RefuseOutdated refuses a press on an outdated button. The argument is a card that shows the present state.
func RefuseOutdated(now card.Card) error {
	now.Footer = "That card was out of date, so nothing has changed"
	return RefuseWith(now)
}

// Echo quotes what a user typed, cut to 80 characters.
func Echo(typed string) card.Text { return card.Quote(names.Clip(names.Tidy(typed), 80)) }

// DidYouMean suggests the known name that is most like the typed one. It returns "" if no name is similar.
func DidYouMean(typed string, known []string) card.Text {
	nearest, ok := names.Nearest(typed, known)
	return card.If(ok, card.F("Did you mean **%s**?", nearest))
}
