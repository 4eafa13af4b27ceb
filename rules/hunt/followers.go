package hunt

import (
	"cmp"

	"spoor/rules/clock"
	"spoor/rules/dice"
	"spoor/rules/secret"
	"spoor/rules/tracking"
)

// A Follower is a tracker with their one roll, which is 0 if they have not made it.
type Follower struct {
	tracking.Tracker
	Roll int
}

// A Party is the one band that follows a trail.
type Party struct {
	Followers []Follower
	Guess     bool          // it goes by a road or a guide, and needs neither roll nor light
	For       clock.Minutes // 0 for until dusk or dawn
}

// A Hunter is the DM's own tracker. A trail without one has no Name here.
type Hunter struct {
	Name string
	Follower
	Travels Travels
	Waiting bool // it has caught up, and stays put until it is sent on
}

// ByScent reports whether the hunter has no figure to roll on, and so needs no roll and no light.
func (h Hunter) ByScent() bool {
	return !h.Has(tracking.Level) && !h.Has(tracking.Wisdom) && !h.Has(tracking.Survival)
}

// Send sets the hunter going. It rolls only if it has no roll yet.
func (h *Hunter) Send(e *tracking.Edition, r dice.Roller) {
	h.Waiting = false
	if h.Roll == 0 && !h.ByScent() {
		h.Roll, _ = e.Roll("", r)
	}
}

// ChangeEdition has a hunter roll again, since a roll belongs to its edition.
// It reports whether there is a hunter that rolls, and whether that has the figure which the edition needs.
func (h *Hunt) ChangeEdition(e *tracking.Edition, r dice.Roller) (rolled, able bool) {
	hunter := &secret.Inside(&h.Truth).Hunter
	if hunter.Roll != 0 {
		hunter.Roll, _ = e.Roll("", r)
	}
	return hunter.Roll != 0, hunter.Has(e.Needs)
}

// fastest is how far the followers go in a minute, which is 0 if no roll holds. A move of 0 is each one's own.
func fastest(followers []Follower, move int, e *tracking.Edition, c tracking.Conditions) (best Distance) {
	for _, f := range followers {
		if assessed := e.Assess(c, f.Tracker); assessed.Holds(f.Roll) {
			best = max(best, perMinute(cmp.Or(move, f.Move), assessed.Share))
		}
	}
	return best
}

// Move is the party's move on a guess: the one given, or else that of its fastest tracker.
func (p Party) Move(given int) int {
	best := 0
	for _, f := range p.Followers {
		best = max(best, f.Move)
	}
	return cmp.Or(given, best, tracking.DefaultMove)
}
