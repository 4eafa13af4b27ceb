package huntcards

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/rules/hunt"
)

const retryAdvice = "A DM can allow a fresh try, with `retry` on `/trail update`."

var refusalsToMove = []struct {
	err    error
	title  string
	advice card.Text
}{
	{hunt.ErrExhausted, "The party is exhausted", "A DM can waive the rest: `/party set rested:true`."},
	{hunt.ErrCaught, "They have caught up already", "A chase decides whether the quarry gets away."},
	{hunt.ErrEnded, "That hunt has ended", "A DM can reopen it with `/undo`, or with a `lead` on `/trail update`."},
	{hunt.ErrUntried, "Nobody has picked up the trail", "Someone in the party must press Track, or type `/track`."},
	{hunt.ErrTooDark, "Too dark to track", "Camp until dawn, or go by torchlight: `/trail follow torches:true`."},
	{hunt.ErrLost, "The trail is lost", retryAdvice},
	{hunt.ErrHeld, "Someone can still follow it", "Casting about is for when everyone has lost it."},
	{hunt.ErrSearched, "They have searched here already", retryAdvice},
	{hunt.ErrHopeless, "There is nothing to find", "No roll could pick up the trail here, as things stand."},
}

// CannotGo returns a card that says why the party cannot move or search, with buttons for what it can do. on is the
// party's trail, or nil. known is false if err is not one of those reasons.
func (t Table) CannotGo(err error, on *hunt.View, toDM bool) (_ card.Card, known bool) {
	for _, reason := range refusalsToMove {
		if !errors.Is(err, reason.err) {
			continue
		}
		refusal := card.New(card.Muted, "", reason.title, reason.advice)
		if on == nil {
			t.addPartyChoices(nil, &refusal)
			return refusal, true
		}
		if refusal.Subject = on.Name(); !on.IsHere() {
			return refusal, true
		}
		if toDM && on.CheckCanFollow(hunt.Order{}) != nil && on.CheckCanFollow(hunt.Order{Guess: true}) == nil {
			refusal.Add("To go by a road or a guide: `/trail follow guess:true`.")
		}
		if errors.Is(err, hunt.ErrUntried) {
			refusal.Offer(card.PrimaryFor("Track", "track", on.ID()))
		}
		t.addStepsAndPeek(on, &refusal)
		return refusal, true
	}
	return card.Card{}, false
}
