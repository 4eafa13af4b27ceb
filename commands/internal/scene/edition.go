package scene

import "spoor/commands/internal/card"

// ChangeEdition forgets every roll on the campaign's trails, since a roll belongs to its edition.
// Hunters roll again at once. The aside names any that lack the figure for it.
func (s *Scene) ChangeEdition() (aside *card.Card) {
	c := s.c
	var unfit []*Hunt
	for _, h := range s.running() {
		rolled, able := h.ChangeEdition(c.Edition(), c.FairDice())
		if rolled {
			c.Tx.SaveHunt(&h.Hunt)
		}
		if rolled && !able {
			unfit = append(unfit, h)
		}
		for _, a := range h.Attempts() {
			h.Forget(a)
		}
	}
	if unfit == nil {
		return nil
	}
	return c.Aside(func() card.Card {
		shown := card.New(card.Mixed, "", "A hunter lacks a figure", s.hunterLines(unfit, "cannot follow")...)
		shown.Add(card.F("Send each again with its `%s`.", c.Edition().Needs))
		return shown
	})
}
