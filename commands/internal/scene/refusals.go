package scene

import (
	"errors"

	"spoor/commands/internal/card"
	"spoor/commands/internal/engine"
	"spoor/rules/party"
)

// ErrHunted refuses the party a trail that has a hunter on it.
var ErrHunted = engine.Refuse("A hunter is on that trail", "A trail has the party or one hunter on it, never both.",
	"The hunter moves whenever time passes. To call it off: `/trail hunter` with `remove:true`.")

var reasons = []struct {
	err    error
	title  string
	advice card.Text
}{
	{party.ErrExhausted, "The party is exhausted", "A DM can waive the rest: `/party set rested:true`."},
	{party.ErrCaught, "They have caught up already", "If the quarry gets away: `/trail update lead:2`."},
	{party.ErrUntried, "Nobody holds the trail", "Someone in the party must `/track` first."},
	{party.ErrTooDark, "Too dark to track", "Camp until dawn, or go by torchlight: `/trail follow torches:true`."},
	{party.ErrLost, "Nobody holds the trail", "A DM can allow a fresh try, with `retry` on `/trail update`."},
	{party.ErrHeld, "Someone holds the trail", "Casting about is for when everyone has lost it."},
	{party.ErrSearched, "They have searched here already", "A DM can allow a fresh try, with `retry` on `/trail update`."},
	{party.ErrHopeless, "There is nothing to find", "No roll could pick up the trail here, as things stand."},
}

// refuse words why the party cannot do as it was told, on a trail or with nil off one, and offers what it can do.
// Any other error passes through.
func (s *Scene) refuse(err error, on *Hunt) error {
	if errors.Is(err, party.ErrHunted) {
		return ErrHunted
	}
	for _, reason := range reasons {
		if !errors.Is(err, reason.err) {
			continue
		}
		refusal := card.New(card.Muted, "", reason.title, reason.advice)
		if on == nil {
			s.Offer(nil, &refusal)
			return engine.RefuseWith(refusal)
		}
		refusal.Subject = on.Name
		if s.c.IsDM() && s.Journey().MayGo(on.Trail(), party.Order{}) != nil &&
			s.Journey().MayGo(on.Trail(), party.Order{Guess: true}) == nil {
			refusal.Add("To go by a road or a guide: `/trail follow guess:true`.")
		}
		on.Offer(&refusal)
		return engine.RefuseWith(refusal)
	}
	return err
}
